import java.util.Random;
import java.util.Scanner;

public class Matador {
    private static final String[] NAMES = {"Player", "Computer"};
    private final Scanner keyboard = new Scanner(System.in);
    private final Die first = new Die(), second = new Die();
    private final int[] scores = new int[2];

    public static void main(String[] args) {
        Matador game = new Matador();
        int side = 0;
        while (!game.winsInTurn(side)) side = 1 - side;
        System.out.println(NAMES[side] + " wins!");
    }

    private int choose(int side) {
        if (side == 0) {
            System.out.print("Choose a number (2-6): ");
            return keyboard.nextInt();
        }
        int number = new Random().nextInt(5) + 2;
        System.out.println("Computer chooses " + number);
        return number;
    }

    private boolean winsInTurn(int side) {
        int number = choose(side);
        while (true) {
            first.roll();
            second.roll();
            int a = first.getValue(), b = second.getValue();
            if (a == 1 && b == 1) scores[side] = 0;
            else if (a != 1 && b != 1) scores[side] += a + b;
            System.out.println(NAMES[side] + " rolled " + a + " and " + b);
            System.out.println("Player: " + scores[0] + ", Computer: " + scores[1]);
            if (a == number && b == number || scores[side] >= 121) return true;
            if (a == 1 || b == 1 || a != number && b != number) return false;
        }
    }
}
