public class Mage extends Character implements Attackable, Healable {
    private final int intelligence;
    private final int mana;

    public Mage(String name, int maxHealth, int level, int intelligence, int mana) {
        super(name, maxHealth, level);
        this.intelligence = intelligence;
        this.mana = mana;
    }

    @Override
    public String getCharacterClass() {
        return "Mage";
    }

    @Override
    public DamageType getDamageType() {
        return DamageType.MAGICAL;
    }

    @Override
    public String attack(Character target) {
        return strike(target, getDamageType(), 2 * intelligence);
    }

    @Override
    public String heal(int amount) {
        setHealth(getHealth() + amount);
        return getName() + " channels healing magic! " + describeHealth();
    }
}
