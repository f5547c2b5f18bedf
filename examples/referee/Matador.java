import java.util.Random;
import java.util.Scanner;

/** A made-up solution of Matador with one bug: a single 1 still scores. */
public class Matador {
    static Random random = new Random();

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        String[] names = {"You", "The computer"};
        int[] scores = {0, 0};
        for (int side = 0; ; side = 1 - side) {
            int number;
            if (side == 0) {
                System.out.print("Pick a number from 2 to 6: ");
                number = keyboard.nextInt();
            } else {
                number = random.nextInt(5) + 2;
                System.out.println("The computer picks " + number + ".");
            }
            boolean again = true;
            while (again) {
                int a = random.nextInt(6) + 1, b = random.nextInt(6) + 1;
                scores[side] = a + b == 2 ? 0 : scores[side] + a + b;
                System.out.println(names[side] + " rolled " + a + " and " + b + ". Score: " + scores[side]);
                if (a == number && b == number || scores[side] >= 121) {
                    System.out.println(names[side] + " won!");
                    return;
                }
                again = a != 1 && b != 1 && (a == number || b == number);
            }
        }
    }
}
