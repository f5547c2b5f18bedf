import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;

public class Main {
    private static final PrintWriter OUT = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));

    private static final Map<String, Character> characters = new LinkedHashMap<>();

    public static void main(String[] args) throws IOException {
        String line = new BufferedReader(new InputStreamReader(System.in)).readLine();
        for (String command : line.split(",")) {
            run(command.split(":"));
        }
        OUT.println("--- Battle Summary ---");
        for (Character character : characters.values()) {
            OUT.println(character.getStatus());
        }
        OUT.flush();
    }

    private static void run(String[] parts) {
        switch (parts[0]) {
            case "CREATE_WARRIOR":
                join(new Warrior(parts[1], number(parts[2]), number(parts[3]), number(parts[4])));
                break;
            case "CREATE_MAGE":
                join(new Mage(parts[1], number(parts[2]), number(parts[3]), number(parts[4]), number(parts[5])));
                break;
            case "ATTACK":
                attack(characters.get(parts[1]), characters.get(parts[2]));
                break;
            case "HEAL":
                heal(characters.get(parts[1]), number(parts[2]));
                break;
            case "STATUS":
                OUT.println(characters.get(parts[1]).getStatus());
                break;
            default:
                break;
        }
    }

    private static void join(Character character) {
        characters.put(character.getName(), character);
        OUT.println(character.getName() + " the " + character.getCharacterClass() + " joins the battle!");
    }

    private static void attack(Character attacker, Character target) {
        OUT.println(((Attackable) attacker).attack(target));
    }

    private static void heal(Character character, int amount) {
        if (character instanceof Healable) {
            OUT.println(((Healable) character).heal(amount));
        } else {
            OUT.println(character.getName() + " cannot heal");
        }
    }

    private static int number(String text) {
        return Integer.parseInt(text);
    }
}
