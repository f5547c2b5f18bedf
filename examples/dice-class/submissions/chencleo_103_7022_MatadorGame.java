package dice;

import java.util.Scanner;

public class MatadorGame {
    private static class Side {
        final String name;
        int total;

        Side(String name) { this.name = name; }

        boolean play(int lucky) {
            int red = new Die().roll().pips(), blue = new Die().roll().pips();
            boolean hasOne = Math.min(red, blue) == 1;
            if (!hasOne) total += red + blue;
            if (red + blue == 2) total = 0;
            System.out.printf("%s rolls a %d and a %d. %s's total is %d.%n", name, red, blue, name, total);
            if (total >= 121 || red == lucky && blue == lucky) {
                System.out.println(name + " is the winner!");
                return true;
            }
            return !hasOne && (red == lucky || blue == lucky) && play(lucky);
        }
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Side player = new Side("Player"), computer = new Side("Computer");
        while (true) {
            System.out.print("Your number, between 2 and 6? ");
            if (player.play(input.nextInt())) return;
            int lucky = 2 + (int) (5 * Math.random());
            System.out.println("Computer picks " + lucky + ".");
            if (computer.play(lucky)) return;
        }
    }
}
