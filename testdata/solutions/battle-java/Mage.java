public class Mage extends GameCharacter implements Healable {
    private final int intelligence;
    private final int mana;

    public Mage(String name, int maxHealth, int level, int intelligence, int mana) {
        super(name, maxHealth, level);
        this.intelligence = intelligence;
        this.mana = mana;
    }

    public int getMana() {
        return mana;
    }

    @Override
    public String getCharacterClass() {
        return "Mage";
    }

    @Override
    protected DamageType getDamageType() {
        return DamageType.MAGICAL;
    }

    @Override
    protected int getDamage() {
        return 2 * intelligence;
    }

    @Override
    public void heal(int amount) {
        changeHealth(amount);
        Main.OUT.println(getName() + " channels healing magic! " + describeHealth());
    }
}
