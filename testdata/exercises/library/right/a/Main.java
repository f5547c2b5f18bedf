import java.util.*;

public class Main {
    static Scanner in = new Scanner(System.in);
    static Map<String, Integer> shelf = new HashMap<>(), owes = new HashMap<>(), hits = new TreeMap<>();
    static Map<String, TreeMap<String, int[]>> held = new HashMap<>();
    static Set<String> kids = new HashSet<>();
    static int day, out;

    static String loan(String op, String m, String b) {
        if (!shelf.containsKey(b)) return "Unknown book " + b;
        int[] l = held.get(m).get(b);
        if (op.equals("BORROW")) {
            if (owes.get(m) > 199) return "Blocked";
            if (l != null) return "Already borrowed";
            if (held.get(m).size() == (kids.contains(m) ? 2 : 3)) return "Too many loans";
            if (shelf.get(b) < 1) return "No copies";
            held.get(m).put(b, new int[] {day + 14, 0});
            shelf.merge(b, -1, Integer::sum);
            hits.merge(b, 1, Integer::sum);
            out++;
            return "Due on day " + (day + 14);
        }
        if (l == null) return "Not borrowed";
        if (op.equals("RENEW")) {
            if (day > l[0]) return "Overdue";
            if (l[1] == 2) return "Renewal limit";
            l[1]++;
            l[0] += 7;
            return "Due on day " + l[0];
        }
        held.get(m).remove(b);
        shelf.merge(b, 1, Integer::sum);
        out--;
        if (day <= l[0]) return "Returned";
        int fine = Math.min(300, (day - l[0]) * (kids.contains(m) ? 5 : 20));
        owes.put(m, owes.get(m) + fine);
        return "Returned late, fine " + fine;
    }

    static String answer(String[] w) {
        String m = w[1];
        if (w[0].equals("WAIT")) return "Day " + (day += Integer.parseInt(m));
        if (w[0].equals("ADD")) return m + ": " + shelf.merge(m, Integer.parseInt(w[2]), Integer::sum) + " on shelf";
        if (w[0].equals("JOIN")) {
            if (owes.containsKey(m)) return "Already a member";
            owes.put(m, 0);
            held.put(m, new TreeMap<>());
            if (w[2].equals("child")) kids.add(m);
            return "Welcome " + m;
        }
        if (!owes.containsKey(m)) return "Unknown member " + m;
        if (w[0].equals("PAY")) {
            int left = owes.get(m) - Integer.parseInt(w[2]);
            owes.put(m, Math.max(left, 0));
            return "Owes " + Math.max(left, 0) + ", change " + Math.max(-left, 0);
        }
        if (!w[0].equals("STATUS")) return loan(w[0], m, w[2]);
        List<String> books = new ArrayList<>(held.get(m).keySet());
        books.sort(Comparator.comparingInt(b -> held.get(m).get(b)[0]));
        String s = m + " owes " + owes.get(m);
        for (String b : books) {
            int due = held.get(m).get(b)[0];
            s += "\n- " + b + " due " + due + (due < day ? " LATE" : "");
        }
        return s;
    }

    public static void main(String[] args) {
        for (String s = in.nextLine(); !s.equals("QUIT"); s = in.nextLine()) System.out.println(answer(s.split(" ")));
        System.out.println("Loans out: " + out);
        String top = null;
        for (String b : hits.keySet()) if (top == null || hits.get(b) > hits.get(top)) top = b;
        System.out.println(top == null ? "Nothing borrowed" : "Most borrowed: " + top + " (" + hits.get(top) + ")");
    }
}
