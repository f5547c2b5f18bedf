import java.util.HashMap;
import java.util.Scanner;

public class Main {
    String name;
    boolean mage;
    long health, max, level, damage;

    public String toString() {
        return String.format("%s (%s) - Level %d - Health: %d/%d - %s", name, mage ? "Mage" : "Warrior", level, health, max, health > 0 ? "Alive" : "Defeated");
    }

    public static void main(String[] args) {
        HashMap<String, Main> heroes = new HashMap<>();
        for (String command : new Scanner(System.in).nextLine().split(",")) {
            String[] words = command.split(":");
            Main hero = heroes.get(words[1]);
            if (hero == null) {
                hero = new Main();
                hero.name = words[1];
                hero.mage = words[0].equals("CREATE_MAGE");
                hero.health = hero.max = Long.parseLong(words[2]);
                hero.level = Long.parseLong(words[3]);
                hero.damage = hero.mage ? 2 * Long.parseLong(words[4]) : Long.parseLong(words[4]) + hero.level;
                heroes.put(hero.name, hero);
                System.out.printf("%s the %s joins the battle!%n", hero.name, hero.mage ? "Mage" : "Warrior");
            } else if (words[0].equals("STATUS")) {
                System.out.println(hero);
            } else if (words[0].equals("ATTACK")) {
                Main enemy = heroes.get(words[2]);
                enemy.health = Math.max(0, enemy.health - hero.damage);
                System.out.printf("%s strikes with %s for %d damage!%n", hero.name, hero.mage ? "arcane energy" : "brute force", hero.damage);
                System.out.printf("%s takes %d damage! Health: %d/%d%n", enemy.name, hero.damage, enemy.health, enemy.max);
            } else if (hero.mage) {
                hero.health = Math.min(hero.max, hero.health + Long.parseLong(words[2]));
                System.out.printf("%s channels healing magic! Health: %d/%d%n", hero.name, hero.health, hero.max);
            } else {
                System.out.println(hero.name + " cannot heal");
            }
        }
        System.out.println("--- Battle Summary ---");
        heroes.values().forEach(System.out::println);
    }
}
