import java.util.*;

public class Main {
    // Every single unit is stored as {last day, number of its delivery, cost}.
    static Map<String, PriorityQueue<int[]>> shelf = new TreeMap<>();
    static Map<String, Integer> minimum = new HashMap<>();

    static void say(String text) {
        System.out.println(text);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int day = 1, used = 0, deliveries = 0, sales = 0, waste = 0;
        while (in.hasNextLine()) {
            String[] f = in.nextLine().split("\\|");
            if (f[0].equals("reorder")) {
                TreeMap<Integer, List<String>> orders = new TreeMap<>();
                for (String s : shelf.keySet()) {
                    int have = shelf.get(s).size(), size = 0;
                    if (have >= minimum.get(s)) continue;
                    while (have + size < 2 * minimum.get(s)) size += 10;
                    orders.computeIfAbsent(size, k -> new ArrayList<>()).add(s);
                }
                if (orders.isEmpty()) say("Nothing to order");
                for (int size : orders.descendingKeySet()) {
                    for (String s : orders.get(size)) say("Order " + size + " " + s);
                }
                continue;
            }
            if (f[0].equals("wait")) {
                day += Integer.parseInt(f[1]);
                int count = 0, lost = 0;
                for (PriorityQueue<int[]> q : shelf.values()) {
                    for (; !q.isEmpty() && q.peek()[0] < day; count++) lost += q.poll()[2];
                }
                used -= count;
                waste += lost;
                say("Day " + day + ": discarded " + count + " worth " + lost);
                continue;
            }
            String name = f[1];
            PriorityQueue<int[]> q = shelf.get(name);
            if (f[0].equals("item")) {
                if (q != null) say("Already listed: " + name);
                else {
                    shelf.put(name, new PriorityQueue<>((a, b) -> a[0] != b[0] ? a[0] - b[0] : a[1] - b[1]));
                    minimum.put(name, Integer.parseInt(f[2]));
                    say("Listed " + name);
                }
            } else if (q == null) say("Unknown item: " + name);
            else if (f[0].equals("receive")) {
                int n = Integer.parseInt(f[2]), last = Integer.parseInt(f[4]);
                if (last < day) say("Already expired");
                else if (used + n > 500) say("No space: only " + (500 - used) + " free");
                else {
                    int[] unit = {last, deliveries++, Integer.parseInt(f[3])};
                    for (int i = 0; i < n; i++) q.add(unit);
                    used += n;
                    say(name + ": " + q.size() + " in stock");
                }
            } else if (f[0].equals("ship")) {
                int n = Integer.parseInt(f[2]), before = q.size(), cost = 0;
                if (n > before) say("Not enough " + name + ": short by " + (n - before));
                else {
                    for (int i = 0; i < n; i++) cost += q.poll()[2];
                    int price = (cost * (n < 50 ? 12 : 11) + 9) / 10;
                    used -= n;
                    sales += price;
                    say("Shipped " + n + " " + name + " for " + price);
                    if (before >= minimum.get(name) && q.size() < minimum.get(name)) say("Low stock: " + name);
                }
            } else if (f[0].equals("rename")) {
                if (shelf.containsKey(f[2])) say("Already listed: " + f[2]);
                else {
                    shelf.put(f[2], shelf.remove(name));
                    minimum.put(f[2], minimum.get(name));
                    say("Renamed " + name + " to " + f[2]);
                }
            } else if (!q.isEmpty()) say("Still in stock: " + name);
            else {
                shelf.remove(name);
                say("Dropped " + name);
            }
        }
        shelf.forEach((s, q) -> say(s + ": " + q.size() + " units worth " + q.stream().mapToInt(u -> u[2]).sum()));
        say("Sales " + sales + ", waste " + waste);
    }
}
