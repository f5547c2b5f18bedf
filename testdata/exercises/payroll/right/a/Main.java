import java.util.*;

public class Main {
    static class Worker {
        String id, name, grade;
        long rate, minutes, sunday, nights, gross;
        BitSet busy = new BitSet();
    }

    static int clock(String s) {
        return Integer.parseInt(s.substring(0, 2)) * 60 + Integer.parseInt(s.substring(3));
    }

    static String hours(long m) {
        return String.format("%d:%02d", m / 60, m % 60);
    }

    static String cash(long p) {
        return String.format("%d.%02d", p / 100, p % 100);
    }

    static String shift(Worker w, String day, int from, int to) {
        int span = to > from ? to - from : to + 1440 - from;
        if (span > (w.grade.equals("trainee") ? 480 : 720)) return "Shift too long";
        if (span < 60) return "Shift too short";
        int at = "MonTueWedThuFriSatSun".indexOf(day) / 3 * 1440 + from;
        if (!w.busy.get(at, at + span).isEmpty()) return "Overlapping shift";
        w.busy.set(at, at + span);
        int paid = (span > 360 ? span - 30 : span) / 15 * 15;
        w.minutes += paid;
        if (day.equals("Sun")) w.sunday += paid;
        if (from >= 1320 || from < 300) w.nights++;
        return w.name + ": " + day + " " + hours(paid);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Map<String, Worker> all = new LinkedHashMap<>();
        for (int n = Integer.parseInt(in.nextLine()); n > 0; n--) {
            String[] f = in.nextLine().split(",");
            Worker w = new Worker();
            w.id = f[0];
            w.name = f[1];
            w.grade = f[2];
            w.rate = Math.round(Double.parseDouble(f[3]) * 100);
            all.put(w.id, w);
        }
        for (String id = in.next(); !id.equals("END"); id = in.next()) {
            String day = in.next();
            int from = clock(in.next()), to = clock(in.next());
            System.out.println(all.containsKey(id) ? shift(all.get(id), day, from, to) : "Unknown employee " + id);
        }
        List<Worker> paid = new ArrayList<>();
        for (Worker w : all.values()) {
            w.gross = Math.round(w.minutes * w.rate / 60.0) + Math.round(w.sunday * w.rate / 240.0) + 800 * w.nights;
            if (w.minutes > 2100 && !w.grade.equals("manager")) {
                w.gross += Math.round((w.minutes - 2100) * w.rate / 120.0);
            }
            if (w.minutes > 0) paid.add(w);
        }
        paid.sort(Comparator.<Worker>comparingLong(w -> -w.gross).thenComparing(w -> Integer.parseInt(w.id)));
        long allGross = 0, allTax = 0;
        for (Worker w : paid) {
            long tax = 0;
            if (w.gross > 60000) tax = 8000 + (w.gross - 60000) * 2 / 5;
            else if (w.gross > 20000) tax = (w.gross - 20000) / 5;
            allGross += w.gross;
            allTax += tax;
            System.out.println(w.id + " " + w.name + ": " + hours(w.minutes) + ", gross " + cash(w.gross)
                    + ", tax " + cash(tax) + ", net " + cash(w.gross - tax));
        }
        for (Worker w : all.values()) {
            if (w.minutes == 0) System.out.println(w.id + " " + w.name + ": no shifts");
        }
        System.out.println("Total gross " + cash(allGross) + ", tax " + cash(allTax));
    }
}
