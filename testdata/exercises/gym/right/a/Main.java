import java.util.*;

public class Main {
    static Map<String, Integer> credits = new TreeMap<>(), visits = new HashMap<>();
    static Map<String, Integer> hour = new HashMap<>(), places = new HashMap<>();
    static Set<String> premium = new HashSet<>();
    // One line of people for each class: those at the front have the places, the rest are waiting.
    static Map<String, List<String>> lines = new TreeMap<>();

    static int cost(String c) {
        return hour.get(c) >= 17 && hour.get(c) <= 19 ? 3 : 2;
    }

    static String drop(String m, String c) {
        List<String> line = lines.get(c);
        int at = line.indexOf(m), n = places.get(c);
        line.remove(m);
        return at >= 0 && at < n && line.size() >= n ? "\n" + line.get(n - 1) + " moves into " + c : "";
    }

    static String book(String m, String c) {
        List<String> line = lines.get(c);
        if (line.contains(m)) return m + " already holds " + c;
        int held = 0, n = places.get(c), at = line.size();
        for (String other : lines.keySet()) {
            if (!lines.get(other).contains(m)) continue;
            if (hour.get(other).equals(hour.get(c))) return m + " is busy";
            held++;
        }
        if (held == (premium.contains(m) ? 3 : 2)) return m + " holds too many";
        if (credits.get(m) < cost(c)) return m + " needs more credits";
        if (at == n + 3) return c + " is full";
        credits.merge(m, -cost(c), Integer::sum);
        while (premium.contains(m) && at > n && !premium.contains(line.get(at - 1))) at--;
        line.add(at, m);
        return at < n ? m + " booked " + c : m + " waits for " + c + " at position " + (at - n + 1);
    }

    static String names(Collection<String> people) {
        return people.isEmpty() ? "-" : String.join(" ", people);
    }

    static String act(String[] f) {
        String op = f[0], m = f[1], c = f[f.length - 1];
        if (op.equals("join")) {
            if (credits.containsKey(m)) return m + " is already a member";
            if (f[2].equals("P")) premium.add(m);
            credits.put(m, f[2].equals("P") ? 10 : 5);
            visits.put(m, 0);
            return "Welcome " + m + ", " + credits.get(m) + " credits";
        }
        if (op.equals("class")) {
            if (lines.containsKey(f[1])) return f[1] + " already exists";
            lines.put(f[1], new ArrayList<>());
            hour.put(f[1], Integer.parseInt(f[2]));
            places.put(f[1], Integer.parseInt(f[3]));
            return String.format("Added %s at %02d:00", f[1], hour.get(f[1]));
        }
        if (!op.equals("run") && !op.equals("show") && !credits.containsKey(m)) return "No member " + m;
        if (op.equals("buy")) {
            return m + " has " + credits.merge(m, Integer.parseInt(f[2]) * 11 / 10, Integer::sum) + " credits";
        }
        if (op.equals("leave")) {
            String text = "Goodbye " + m;
            for (String each : lines.keySet()) text += drop(m, each);
            credits.remove(m);
            premium.remove(m);
            return text;
        }
        if (!lines.containsKey(c)) return "No class " + c;
        if (op.equals("book")) return book(m, c);
        List<String> line = lines.get(c);
        int n = Math.min(places.get(c), line.size());
        List<String> in = line.subList(0, n), out = line.subList(n, line.size());
        if (op.equals("show")) return c + ": " + names(new TreeSet<>(in)) + "; waiting: " + names(out);
        if (op.equals("run")) {
            for (String p : in) visits.merge(p, 1, Integer::sum);
            for (String p : out) credits.merge(p, cost(c), Integer::sum);
            lines.remove(c);
            return c + " ran with " + n + ", turned away " + out.size();
        }
        if (!line.contains(m)) return m + " does not hold " + c;
        int back = cost(c) - (in.contains(m) && !premium.contains(m) ? 1 : 0);
        credits.merge(m, back, Integer::sum);
        return m + " cancelled " + c + ", refund " + back + drop(m, c);
    }

    public static void main(String[] args) {
        for (String command : new Scanner(System.in).next().split(",")) System.out.println(act(command.split(":")));
        List<String> all = new ArrayList<>(credits.keySet());
        all.sort((x, y) -> visits.get(y) - visits.get(x));
        System.out.println("Members: " + all.size());
        for (String m : all) {
            String plan = premium.contains(m) ? " P" : " B";
            System.out.println(m + plan + " visits " + visits.get(m) + " credits " + credits.get(m));
        }
    }
}
