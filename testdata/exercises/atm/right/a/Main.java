import java.util.Scanner;

public class Main {
    static void say(String text) {
        System.out.println(text);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] pin = {4321, 1111, 9070};
        int[] money = {500, 1200, 60};
        int[] tries = {3, 3, 3};
        int[] allowed = {300, 300, 300};
        String[][] recent = {{"", "", ""}, {"", "", ""}, {"", "", ""}};
        int big = 4, small = 20, who = -1;
        say("1 Insert card, 2 Withdraw, 3 Deposit, 4 Statement, 5 Change PIN, 6 Return card, 0 Quit");
        for (int choice = in.nextInt(); choice != 0; choice = in.nextInt()) {
            int x = choice <= 3 || choice == 5 ? in.nextInt() : 0;
            int y = choice == 1 || choice == 3 || choice == 5 ? in.nextInt() : 0;
            if (choice > 6) say("Invalid choice");
            else if (choice == 1) {
                int c = x - 1001;
                if (who >= 0) say("Card already inserted");
                else if (c < 0 || c > 2) say("Unknown card");
                else if (tries[c] == 0) say("Card blocked");
                else if (y == pin[c]) {
                    who = c;
                    tries[c] = 3;
                    say("Hello " + x);
                } else if (--tries[c] == 0) say("Card blocked");
                else say("Wrong PIN, " + tries[c] + " left");
            } else if (who < 0) say("No card");
            else if (choice == 2) {
                int cost = x >= 50 ? x : x + 2;
                int b = 0;
                while (b <= small && 20 * b <= x && ((x - 20 * b) % 50 != 0 || (x - 20 * b) / 50 > big)) b++;
                if (x > allowed[who]) say("Daily limit");
                else if (cost > money[who]) say("Insufficient funds");
                else if (b > small || 20 * b > x) say("Cannot make " + x);
                else {
                    int a = (x - 20 * b) / 50;
                    big -= a;
                    small -= b;
                    money[who] -= cost;
                    allowed[who] -= x;
                    recent[who] = new String[] {"-" + cost, recent[who][0], recent[who][1]};
                    say("Paid " + a + " x 50, " + b + " x 20, balance " + money[who]);
                }
            } else if (choice == 3) {
                if (x == 0 && y == 0) say("No notes");
                else if (x + y > 10) say("Too many notes");
                else {
                    int sum = x * 50 + y * 20;
                    big += x;
                    small += y;
                    money[who] += sum;
                    recent[who] = new String[] {"+" + sum, recent[who][0], recent[who][1]};
                    say("Deposited " + sum + ", balance " + money[who]);
                }
            } else if (choice == 4) {
                for (String line : recent[who]) {
                    if (!line.isEmpty()) say(line);
                }
                say("Balance " + money[who]);
            } else if (choice == 5) {
                if (x != y) say("PINs differ");
                else if (x == pin[who]) say("PIN unchanged");
                else if (x % 1111 == 0) say("PIN too simple");
                else {
                    pin[who] = x;
                    say("PIN changed");
                }
            } else {
                say("Goodbye " + (1001 + who));
                who = -1;
            }
        }
        if (who >= 0) say("Goodbye " + (1001 + who));
        say("Notes left: " + big + " x 50, " + small + " x 20");
    }
}
