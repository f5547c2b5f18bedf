import java.util.*;

abstract class Fighter {
    final String name;
    final int maxHealth, level;
    int health;

    Fighter(String name, int maxHealth, int level) {
        this.name = name;
        this.maxHealth = this.health = maxHealth;
        this.level = level;
    }

    abstract int damage();

    abstract String weapon();

    void heal(int amount) {
        System.out.println(name + " cannot heal");
    }

    void attack(Fighter target) {
        target.health = Math.max(0, target.health - damage());
        System.out.println(name + " strikes with " + weapon() + " for " + damage() + " damage!");
        System.out.println(target.name + " takes " + damage() + " damage! " + target.bar());
    }

    String bar() {
        return "Health: " + health + "/" + maxHealth;
    }

    String status() {
        return name + " (" + getClass().getName() + ") - Level " + level + " - " + bar() + (health > 0 ? " - Alive" : " - Defeated");
    }
}

class Warrior extends Fighter {
    private final int strength;

    Warrior(String name, int maxHealth, int level, int strength) {
        super(name, maxHealth, level);
        this.strength = strength;
    }

    int damage() { return strength + level; }

    String weapon() { return "brute force"; }
}

class Mage extends Fighter {
    private final int intelligence;

    Mage(String name, int maxHealth, int level, int intelligence) {
        super(name, maxHealth, level);
        this.intelligence = intelligence;
    }

    int damage() { return 2 * intelligence; }

    String weapon() { return "arcane energy"; }

    void heal(int amount) {
        health = (int) Math.min(maxHealth, (long) health + amount);
        System.out.println(name + " channels healing magic! " + bar());
    }
}

public class Main {
    public static void main(String[] args) {
        Map<String, Fighter> all = new HashMap<>();
        for (String command : new Scanner(System.in).nextLine().split(",")) {
            String[] f = command.split(":");
            if (f[0].startsWith("CREATE")) {
                int health = Integer.parseInt(f[2]), level = Integer.parseInt(f[3]), power = Integer.parseInt(f[4]);
                Fighter made = f[0].equals("CREATE_MAGE") ? new Mage(f[1], health, level, power) : new Warrior(f[1], health, level, power);
                all.put(f[1], made);
                System.out.println(f[1] + " the " + made.getClass().getName() + " joins the battle!");
            } else if (f[0].equals("ATTACK")) {
                all.get(f[1]).attack(all.get(f[2]));
            } else if (f[0].equals("HEAL")) {
                all.get(f[1]).heal(Integer.parseInt(f[2]));
            } else {
                System.out.println(all.get(f[1]).status());
            }
        }
        System.out.println("--- Battle Summary ---");
        for (Fighter fighter : all.values()) System.out.println(fighter.status());
    }
}
