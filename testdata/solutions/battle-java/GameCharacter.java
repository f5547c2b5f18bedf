public abstract class GameCharacter implements Attackable {
    private final String name;
    private final int maxHealth;
    private final int level;
    private int health;

    protected GameCharacter(String name, int maxHealth, int level) {
        this.name = name;
        this.maxHealth = maxHealth;
        this.level = level;
        this.health = maxHealth;
    }

    public abstract String getCharacterClass();

    protected abstract DamageType getDamageType();

    protected abstract int getDamage();

    public String getName() {
        return name;
    }

    public int getLevel() {
        return level;
    }

    public boolean isAlive() {
        return health > 0;
    }

    protected void changeHealth(int change) {
        health = Math.max(0, Math.min(maxHealth, health + change));
    }

    protected String describeHealth() {
        return "Health: " + health + "/" + maxHealth;
    }

    @Override
    public void attack(GameCharacter target) {
        int damage = getDamage();
        Main.OUT.println(name + " strikes with " + getDamageType().getDescription() + " for " + damage + " damage!");
        target.takeDamage(damage);
    }

    @Override
    public void takeDamage(int damage) {
        changeHealth(-damage);
        Main.OUT.println(name + " takes " + damage + " damage! " + describeHealth());
    }

    public String getStatus() {
        String state = isAlive() ? "Alive" : "Defeated";
        return name + " (" + getCharacterClass() + ") - Level " + level + " - " + describeHealth() + " - " + state;
    }
}
