import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

public class Main {
    static final int BAG_SIZE = 3;

    static class Refused extends Exception {
        Refused(String message) {
            super(message);
        }
    }

    static class Item {
        String kind;
        int value;

        Item(String kind, int value) {
            this.kind = kind;
            this.value = value;
        }
    }

    static class Monster {
        int health;
        int power;
        int reward;

        Monster(int health, int power) {
            this.health = health;
            this.power = power;
            this.reward = health + power;
        }
    }

    static class Hero {
        String name;
        boolean mage;
        int level = 1;
        int experience;
        int full;
        int health;
        int strength;
        Map<String, Item> bag = new LinkedHashMap<>();

        Hero(String name, boolean mage) {
            this.name = name;
            this.mage = mage;
            full = mage ? 20 : 30;
            strength = mage ? 8 : 5;
            health = full;
        }

        int best(String kind) {
            int best = 0;
            for (Item item : bag.values()) {
                if (item.kind.equals(kind)) {
                    best = Math.max(best, item.value);
                }
            }
            return best;
        }

        Item item(String itemName) throws Refused {
            require(bag.containsKey(itemName), name + " has no " + itemName);
            return bag.get(itemName);
        }

        void take(String itemName, Item item) throws Refused {
            require(!bag.containsKey(itemName), name + " already has " + itemName);
            require(bag.size() < BAG_SIZE, "Bag full");
            bag.put(itemName, item);
            System.out.println(name + " takes " + itemName);
        }

        void drink(String itemName) throws Refused {
            Item potion = item(itemName);
            require(potion.kind.equals("potion"), "Cannot drink " + itemName);
            bag.remove(itemName);
            health = Math.min(full, health + potion.value);
            System.out.println(name + " has " + health + " health");
        }

        void gain(int points) {
            experience += points;
            while (experience >= 20 * level) {
                experience -= 20 * level;
                level++;
                full += 5;
                strength += 2;
                health = full;
                System.out.println(name + " reaches level " + level);
            }
        }
    }

    static final Map<String, Hero> heroes = new LinkedHashMap<>();
    static final Map<String, Monster> monsters = new HashMap<>();

    static void require(boolean condition, String message) throws Refused {
        if (!condition) {
            throw new Refused(message);
        }
    }

    static Hero standing(String name) throws Refused {
        Hero hero = heroes.get(name);
        require(hero != null, "No hero " + name);
        require(hero.health > 0, name + " has fallen");
        return hero;
    }

    static void give(Hero giver, String itemName, String other) throws Refused {
        Item item = giver.item(itemName);
        standing(other).take(itemName, item);
        giver.bag.remove(itemName);
    }

    static void attack(Hero hero, String name) throws Refused {
        Monster monster = monsters.get(name);
        require(monster != null, "No monster " + name);
        int weapon = hero.best("weapon");
        monster.health -= hero.strength + (hero.mage ? weapon / 2 : weapon);
        if (monster.health <= 0) {
            monsters.remove(name);
            System.out.println(hero.name + " slays " + name + ", +" + monster.reward + " xp");
            hero.gain(monster.reward);
            return;
        }
        int wound = Math.max(1, monster.power - hero.best("shield"));
        hero.health = Math.max(0, hero.health - wound);
        System.out.println(hero.name + " " + hero.health + ", " + name + " " + monster.health);
        if (hero.health == 0) {
            System.out.println(hero.name + " falls");
        }
    }

    static void carryOut(String[] f) throws Refused {
        switch (f[0]) {
            case "hero":
                require(!heroes.containsKey(f[1]), "Name taken: " + f[1]);
                heroes.put(f[1], new Hero(f[1], f[2].equals("mage")));
                System.out.println(f[1] + " joins");
                break;
            case "monster":
                require(!monsters.containsKey(f[1]), "Name taken: " + f[1]);
                monsters.put(f[1], new Monster(Integer.parseInt(f[2]), Integer.parseInt(f[3])));
                System.out.println(f[1] + " appears");
                break;
            case "take":
                standing(f[1]).take(f[2], new Item(f[3], Integer.parseInt(f[4])));
                break;
            case "give":
                give(standing(f[1]), f[2], f[3]);
                break;
            case "drink":
                standing(f[1]).drink(f[2]);
                break;
            case "attack":
                attack(standing(f[1]), f[2]);
                break;
            default:
                throw new IllegalArgumentException("Unknown command: " + f[0]);
        }
    }

    public static void main(String[] args) {
        for (String command : new Scanner(System.in).nextLine().trim().split(",")) {
            try {
                carryOut(command.split(":"));
            } catch (Refused refusal) {
                System.out.println(refusal.getMessage());
            }
        }
        List<Hero> ranking = new ArrayList<>(heroes.values());
        ranking.sort((a, b) -> a.level != b.level ? b.level - a.level : b.experience - a.experience);
        for (Hero h : ranking) {
            System.out.println(h.name + " level " + h.level + ", xp " + h.experience
                    + ", health " + h.health + "/" + h.full);
        }
        System.out.println("Monsters left: " + monsters.size());
    }
}
