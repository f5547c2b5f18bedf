public abstract class Character {
    private final String name;
    private final int maxHealth;
    private final int level;
    private int health;

    public Character(String name, int maxHealth, int level) {
        this.name = name;
        this.maxHealth = maxHealth;
        this.level = level;
        this.health = maxHealth;
    }

    public abstract String getCharacterClass();

    public String getName() {
        return name;
    }

    public int getHealth() {
        return health;
    }

    public int getMaxHealth() {
        return maxHealth;
    }

    public int getLevel() {
        return level;
    }

    public boolean isAlive() {
        return health > 0;
    }

    protected void setHealth(int wanted) {
        health = Math.max(0, Math.min(maxHealth, wanted));
    }

    public String takeDamage(int damage) {
        setHealth(health - damage);
        return name + " takes " + damage + " damage! " + describeHealth();
    }

    protected String strike(Character target, DamageType type, int damage) {
        String line = name + " strikes with " + type.getDescription() + " for " + damage + " damage!";
        return line + "\n" + target.takeDamage(damage);
    }

    protected String describeHealth() {
        return "Health: " + health + "/" + maxHealth;
    }

    public String getStatus() {
        String state = isAlive() ? "Alive" : "Defeated";
        return name + " (" + getCharacterClass() + ") - Level " + level + " - " + describeHealth() + " - " + state;
    }
}
