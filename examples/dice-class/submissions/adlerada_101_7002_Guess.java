import java.util.Scanner;

public class Guess {
    public static void main(String[] args) {
        Die first = new Die(), second = new Die();
        System.out.print("Guess the sum (2-12): ");
        int guess = new Scanner(System.in).nextInt();
        for (int i = 0; i < 3; i++) {
            first.roll();
            second.roll();
            System.out.println("You rolled " + first.getValue() + " and " + second.getValue());
            if (first.getValue() + second.getValue() == guess) {
                System.out.println("You win!");
                return;
            }
        }
        System.out.println("The computer wins.");
    }
}
