import java.util.Scanner;

public class Casino {
    static Scanner scanner = new Scanner(System.in);
    static Die left = new Die(), right = new Die();

    static void playGuess() {
        System.out.println("Guess a total from 2 to 12");
        int guess = scanner.nextInt();
        int rolls = 0;
        do {
            System.out.println("Dice: " + left.roll() + ", " + right.roll());
        } while (left.getNumber() + right.getNumber() != guess && ++rolls < 3);
        System.out.println(rolls < 3 ? "Human wins" : "Computer wins");
    }

    static void playMatador() {
        int[] points = {0, 0};
        for (int turn = 0; ; turn++) {
            int p = turn % 2;
            String who = p == 0 ? "Human" : "Computer";
            System.out.println("--- " + who + "'s turn ---");
            if (p == 0) System.out.println("Choose a number from 2 to 6");
            int n = p == 0 ? scanner.nextInt() : 2 + new java.util.Random().nextInt(5);
            System.out.println(who + " chose " + n);
            int matches;
            do {
                System.out.println("Dice: " + left.roll() + ", " + right.roll());
                int ones = count(1);
                matches = ones > 0 ? 0 : count(n);
                if (ones == 2) points[p] = 0;
                if (ones == 0) points[p] += left.getNumber() + right.getNumber();
                System.out.println(who + " has " + points[p] + " points");
                if (matches == 2 || points[p] >= 121) {
                    System.out.println(who + " wins");
                    return;
                }
            } while (matches == 1);
        }
    }

    static int count(int face) {
        return (left.getNumber() == face ? 1 : 0) + (right.getNumber() == face ? 1 : 0);
    }
}
