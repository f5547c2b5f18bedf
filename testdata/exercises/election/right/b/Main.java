import java.util.*;

public class Main {
    static Map<String, List<Deque<String>>> piles = new LinkedHashMap<>();
    static int exhausted = 0;

    static String fault(List<String> names) {
        if (names.size() >= 5) return "too many choices";
        for (String s : names) if (!piles.containsKey(s)) return "unknown candidate " + s;
        Set<String> seen = new HashSet<>();
        for (String s : names) if (!seen.add(s)) return "repeated candidate " + s;
        return null;
    }

    static void place(Deque<String> paper) {
        while (!paper.isEmpty() && !piles.containsKey(paper.peek())) paper.pop();
        if (paper.isEmpty()) exhausted++;
        else piles.get(paper.peek()).add(paper);
    }

    static int votes(String name) {
        return piles.get(name).size();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int n = in.nextInt(); n > 0; n--) piles.put(in.next(), new ArrayList<>());
        int good = 0, bad = 0;
        for (String line = in.next(); !line.equals("END"); line = in.next()) {
            List<String> names = Arrays.asList(line.split(","));
            String why = fault(names);
            if (why == null) {
                good++;
                place(new ArrayDeque<>(names));
            } else {
                bad++;
                System.out.println("Ballot " + (good + bad) + ": " + why);
            }
        }
        System.out.println("Valid " + good + ", spoiled " + bad);
        if (good == 0) {
            System.out.println("No winner");
            return;
        }
        Map<String, Integer> first = new HashMap<>();
        for (String s : piles.keySet()) first.put(s, votes(s));
        for (int round = 1; ; round++) {
            int live = good - exhausted;
            List<String> order = new ArrayList<>(new TreeSet<>(piles.keySet()));
            order.sort((a, b) -> votes(b) - votes(a));
            System.out.println("Round " + round);
            for (String s : order) {
                System.out.println(s + " " + votes(s) + " (" + Math.round(100.0 * votes(s) / live) + "%)");
            }
            if (exhausted > 0) System.out.println("Exhausted " + exhausted);
            int most = votes(order.get(0)), least = votes(order.get(order.size() - 1));
            if (most > live / 2) {
                System.out.println("Winner: " + order.get(0));
                return;
            }
            if (most == least) {
                System.out.println("Tie: " + String.join(", ", order));
                return;
            }
            List<String> losers = new ArrayList<>();
            for (String s : piles.keySet()) if (votes(s) == least) losers.add(s);
            if (least > 0) {
                losers.sort((a, b) -> first.get(b) - first.get(a));
                losers = List.of(losers.get(losers.size() - 1));
            }
            for (String s : losers) {
                System.out.println("Eliminated: " + s);
                for (Deque<String> paper : piles.remove(s)) place(paper);
            }
        }
    }
}
