import java.util.Scanner;

class Die {
    private int up;

    Die() { roll(); }

    void roll() { up = (int) (6 * Math.random()) + 1; }

    int getUp() { return up; }
}

// I ran out of time for Matador.
public class Guess {
    public static void main(String[] args) {
        System.out.println("Pick a number from 2 to 12:");
        int pick = new Scanner(System.in).nextInt();
        Die left = new Die(), right = new Die();
        int rolls = 0;
        do {
            left.roll();
            right.roll();
            System.out.println("The dice show " + left.getUp() + " and " + right.getUp());
        } while (left.getUp() + right.getUp() != pick && ++rolls < 3);
        System.out.println(rolls < 3 ? "You win" : "The computer wins");
    }
}
