import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Random;
import java.util.Scanner;

public class Main {
    private static final String[] NAMES = {"Player", "Computer"};
    private static final int[] scores = {0, 0};
    private static final Queue<Integer> loaded = new ArrayDeque<>();
    private static int target = 121;
    private static int penalty = 0;
    private static Random random;
    private static Die first;
    private static Die second;
    private static int turns = 0;
    private static boolean over = false;

    public static void main(String[] args) {
        for (String command : new Scanner(System.in).nextLine().split(",")) {
            run(command.split(":"));
        }
        if (!over) {
            System.out.println("Game not finished.");
        }
    }

    private static void run(String[] parts) {
        if (parts[0].equals("SEED")) {
            random = new Random(Long.parseLong(parts[1]));
            first = new Die(random, loaded);
            second = new Die(random, loaded);
        } else if (parts[0].equals("RULE") && parts[1].equals("target")) {
            target = Integer.parseInt(parts[2]);
        } else if (parts[0].equals("RULE")) {
            penalty = -Integer.parseInt(parts[2]);
        } else if (parts[0].equals("DICE")) {
            for (int i = 1; i < parts.length; i++) {
                loaded.add(Integer.parseInt(parts[i]));
            }
        } else if (parts[0].equals("CHOOSE")) {
            playRound(Integer.parseInt(parts[1]));
        } else {
            int count = parts.length > 1 ? Integer.parseInt(parts[1]) : Integer.MAX_VALUE;
            for (int i = 0; i < count && !over; i++) {
                playRound(2 + turns % 5);
            }
        }
    }

    private static void playRound(int choice) {
        playTurn(0, choice);
        turns++;
        if (!over) {
            playTurn(1, random.nextInt(5) + 2);
        }
    }

    private static void playTurn(int who, int choice) {
        System.out.println(NAMES[who] + "'s turn...");
        System.out.println(NAMES[who] + " has guessed " + choice);
        while (roll(who, choice)) {
            System.out.println(NAMES[who] + " rolls again.");
        }
    }

    // Returns whether the same side rolls again.
    private static boolean roll(int who, int choice) {
        first.roll();
        second.roll();
        int a = first.getValue();
        int b = second.getValue();
        System.out.println("Dice 1 = " + a + "\t\tDice 2 = " + b);
        if (a == 1 && b == 1) {
            scores[who] = penalty == 0 ? 0 : scores[who] - penalty;
            printScores();
            System.out.println(NAMES[who] + " rolled two 1s and " + (penalty == 0 ? "is back to 0." : "loses " + penalty + " points."));
            return false;
        }
        if (a == 1 || b == 1) {
            printScores();
            System.out.println(NAMES[who] + " rolled a 1 and scores nothing.");
            return false;
        }
        scores[who] += a + b;
        printScores();
        if (a == choice && b == choice) {
            System.out.println(NAMES[who] + " rolled two " + choice + "s!");
            over = true;
        }
        if (over || scores[who] >= target) {
            System.out.println(NAMES[who] + " has won!");
            over = true;
            return false;
        }
        return a == choice || b == choice;
    }

    private static void printScores() {
        System.out.println("Player Score = " + scores[0] + "\t\tComputer Score = " + scores[1]);
    }
}
