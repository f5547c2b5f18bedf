package dice;

import java.util.Scanner;
import java.util.stream.IntStream;

public class GuessGame {
    public static void main(String[] args) {
        System.out.print("What is your guess? ");
        int guess = new Scanner(System.in).nextInt();
        Die red = new Die(), blue = new Die();
        boolean won = IntStream.range(0, 3).anyMatch(i -> red.roll().pips() + blue.roll().pips() == guess);
        System.out.println(won ? "Congratulations, you win!" : "Sorry, you lose.");
    }
}
