import java.util.Scanner;

class Dice {
    private int face;

    Dice() { face = 1; }

    void toss() { face = (int) (Math.random() * 6) + 1; }

    int top() { return face; }
}

public class Main {
    static Scanner in = new Scanner(System.in);
    static Dice d1 = new Dice(), d2 = new Dice();

    public static void main(String[] args) {
        System.out.println("1. Guess");
        System.out.println("2. Matador");
        System.out.print("Which game? ");
        if (in.nextInt() == 1) guess(); else matador();
    }

    static void toss() {
        d1.toss();
        d2.toss();
        System.out.println("Die 1: " + d1.top() + "  Die 2: " + d2.top());
    }

    static void guess() {
        System.out.println("Enter your guess:");
        int guess = in.nextInt();
        boolean hit = false;
        for (int tries = 0; tries < 3 && !hit; tries++) {
            toss();
            hit = d1.top() + d2.top() == guess;
        }
        System.out.println(hit ? "You won" : "You lost");
    }

    static void matador() {
        int mine = 0, cpu = 0, pick = 0;
        boolean human = true, newTurn = true;
        while (true) {
            if (newTurn && human) {
                System.out.println("Your turn. Pick a number from 2 to 6:");
                pick = in.nextInt();
            } else if (newTurn) {
                pick = (int) (Math.random() * 5) + 2;
                System.out.println("CPU's turn. CPU picks " + pick);
            }
            toss();
            int a = d1.top(), b = d2.top();
            int score = a + b == 2 ? 0 : (human ? mine : cpu) + a + b;
            if (human) mine = score; else cpu = score;
            System.out.println("Your score: " + mine + "  CPU score: " + cpu);
            if (score >= 121 || a == pick && b == pick) break;
            newTurn = a == 1 || b == 1 || a != pick && b != pick;
            if (newTurn) human = !human;
        }
        System.out.println(human ? "You won" : "CPU won");
    }
}
