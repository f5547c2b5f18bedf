import java.util.*;

public class Main {
    record State(int cash, TreeMap<String, Integer> spent) {}

    static Scanner in = new Scanner(System.in);
    static Deque<State> earlier = new ArrayDeque<>();
    static TreeMap<String, Integer> spent = new TreeMap<>(), limits = new TreeMap<>();
    static int cash, savings, months;

    static int amount() {
        return Integer.parseInt(in.next().replace(".", ""));
    }

    static String money(int p) {
        return p / 100 + "." + p / 10 % 10 + p % 10;
    }

    static void remember() {
        earlier.push(new State(cash, new TreeMap<>(spent)));
    }

    static String add(int x) {
        if (cash + x > 50000) return "Wallet full";
        remember();
        cash += x;
        return "Balance " + money(cash);
    }

    static String spend(String on, int x) {
        int limit = limits.getOrDefault(on, 100000000), after = spent.getOrDefault(on, 0) + x;
        if (x > cash) return "Not enough money";
        if (after > limit) return "Over budget by " + money(after - limit);
        remember();
        int back = x < 5000 ? 0 : x / 50;
        cash = cash - x + back;
        spent.put(on, after);
        String warning = after * 5 >= limit * 4 ? "\nWarning: " + on : "";
        return "Balance " + money(cash) + ", cashback " + money(back) + warning;
    }

    static String budget(String on, int x) {
        if (spent.getOrDefault(on, 0) > x) return "Already spent " + money(spent.get(on));
        limits.put(on, x);
        return "Budget for " + on + " is " + money(x);
    }

    static String undo() {
        if (earlier.isEmpty()) return "Nothing to undo";
        cash = earlier.peek().cash;
        spent = earlier.pop().spent;
        return "Undone, balance " + money(cash);
    }

    static String report() {
        int sum = spent.values().stream().mapToInt(x -> x).sum();
        List<String> rows = new ArrayList<>(spent.keySet());
        rows.sort((x, y) -> spent.get(y) - spent.get(x));
        rows.replaceAll(c -> c + " " + money(spent.get(c)) + " " + Math.round(100.0 * spent.get(c) / sum) + "%");
        return rows.isEmpty() ? "No spending" : String.join("\n", rows);
    }

    static String newMonth() {
        int tenth = cash / 10;
        tenth -= tenth % 100;
        cash -= tenth;
        savings += tenth;
        spent.clear();
        earlier.clear();
        return "Month " + ++months + " closed, saved " + money(tenth);
    }

    public static void main(String[] args) {
        System.out.println("1 Add 2 Spend 3 Budget 4 Undo 5 Report 6 New month 0 Quit");
        for (int choice = in.nextInt(); choice != 0; choice = in.nextInt()) {
            System.out.println(switch (choice) {
                case 1 -> add(amount());
                case 2 -> spend(in.next(), amount());
                case 3 -> budget(in.next(), amount());
                case 4 -> undo();
                case 5 -> report();
                case 6 -> newMonth();
                default -> "Invalid choice";
            });
        }
        System.out.println("Goodbye: balance " + money(cash) + ", savings " + money(savings));
    }
}
