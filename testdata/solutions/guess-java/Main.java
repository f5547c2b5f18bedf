import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Random;
import java.util.Scanner;

public class Main {
    private static int rolls = 3;
    private static Die first;
    private static Die second;

    public static void main(String[] args) {
        Queue<Integer> loaded = new ArrayDeque<>();
        for (String command : new Scanner(System.in).nextLine().split(",")) {
            String[] parts = command.split(":");
            if (parts[0].equals("SEED")) {
                Random random = new Random(Long.parseLong(parts[1]));
                first = new Die(random, loaded);
                second = new Die(random, loaded);
            } else if (parts[0].equals("RULE")) {
                rolls = Integer.parseInt(parts[2]);
            } else if (parts[0].equals("DICE")) {
                for (int i = 1; i < parts.length; i++) {
                    loaded.add(Integer.parseInt(parts[i]));
                }
            } else {
                play(parts[0].equals("AUTO") ? 7 : Integer.parseInt(parts[1]));
                return;
            }
        }
        System.out.println("Game not finished.");
    }

    private static void play(int guess) {
        System.out.println("Player has guessed " + guess);
        boolean hit = false;
        int roll = 0;
        while (roll < rolls && !hit) {
            first.roll();
            second.roll();
            int sum = first.getValue() + second.getValue();
            System.out.println("The result of rolling the die is " + sum + "...");
            hit = hit || sum == guess;
            roll++;
        }
        System.out.println(hit ? "Player has won!" : "Computer has won!");
    }
}
