public class Warrior extends GameCharacter {
    private final int strength;

    public Warrior(String name, int maxHealth, int level, int strength) {
        super(name, maxHealth, level);
        this.strength = strength;
    }

    @Override
    public String getCharacterClass() {
        return "Warrior";
    }

    @Override
    protected DamageType getDamageType() {
        return DamageType.PHYSICAL;
    }

    @Override
    protected int getDamage() {
        return strength + getLevel();
    }
}
