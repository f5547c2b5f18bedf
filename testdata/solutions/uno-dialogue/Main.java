import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Scanner;

/** Uno against one or two AIs, as the exercise was set. */
public class Main {
    private static final Scanner INPUT = new Scanner(System.in);

    public static void main(String[] args) throws IOException {
        System.out.println("Welcome to Uno!");
        Path file = Path.of("uno-save.txt");
        Game game = new Game();
        if (Files.exists(file) && ask("Resume the saved game? (y/n) ").equalsIgnoreCase("y")) {
            game.load(file);
        } else {
            String name = ask("What is your name? ");
            int decks = askNumber("How many decks (1-3)? ", 1, 3);
            int ais = askNumber("How many AI players (1-2)? ", 1, 2);
            game.deal(name, decks, ais);
        }
        game.play(file);
    }

    static String ask(String question) {
        System.out.print(question);
        if (!INPUT.hasNextLine()) {
            System.exit(0);
        }
        return INPUT.nextLine().trim();
    }

    static int askNumber(String question, int least, int most) {
        while (true) {
            String answer = ask(question);
            if (answer.matches("\\d{1,4}") && Integer.parseInt(answer) >= least && Integer.parseInt(answer) <= most) {
                return Integer.parseInt(answer);
            }
            System.out.println("Please type a number from " + least + " to " + most + ".");
        }
    }
}
