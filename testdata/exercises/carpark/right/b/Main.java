import java.util.*;

public class Main {
    static int minutes(String t) {
        return Integer.parseInt(t.substring(0, 2)) * 60 + Integer.parseInt(t.substring(3));
    }

    static String split(int n, int unit, String mark) {
        return n / unit + mark + n % unit / 10 + n % unit % 10;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String[] bays = new String[in.nextInt()];
        int rate = in.nextInt(), cap = in.nextInt(), total = 0, refused = 0, record = -1;
        List<String> spaces = Arrays.asList(bays);
        Deque<String> line = new ArrayDeque<>();
        Map<String, String> entered = new HashMap<>();
        Map<String, Integer> exited = new HashMap<>();
        Set<String> permits = new HashSet<>();
        String recordText = "No finished stays";
        while (in.hasNext()) {
            String time = in.next(), event = in.next(), car = event.equals("STATUS") ? "" : in.next(), say;
            int now = minutes(time);
            if (event.equals("STATUS")) {
                say = "Free " + Collections.frequency(spaces, null) + ", waiting " + line.size();
            } else if (event.equals("PERMIT")) {
                say = car + (permits.add(car) ? " gets a permit" : " already has a permit");
            } else if (event.equals("IN")) {
                if (now < 360 || now >= 1320) say = "Closed";
                else if (spaces.contains(car) || line.contains(car)) say = car + " is already here";
                else if (line.size() == 2) { refused++; say = car + " turned away"; }
                else { line.add(car); say = spaces.contains(null) ? null : car + " waits at position " + line.size(); }
            } else if (line.remove(car)) {
                say = car + " leaves the queue";
            } else if (spaces.contains(car)) {
                int start = minutes(entered.get(car)), stay = now - start;
                boolean back = exited.containsKey(car) && start - exited.get(car) <= 30;
                int hours = Math.max(1, (int) Math.ceil(stay / 60.0));
                if (start >= 18 * 60) hours = Math.min(2, hours);
                if (stay < 16 && !back) hours = 0;
                double share = permits.contains(car) ? 0.5 : 1;
                int fee = (int) Math.ceil(Math.min(cap, hours * rate) * share);
                total += fee;
                exited.put(car, now);
                bays[spaces.indexOf(car)] = null;
                if (stay > record) { record = stay; recordText = "Longest stay: " + car + " " + split(stay, 60, "h"); }
                say = car + " pays " + split(fee, 100, ".") + " for " + split(stay, 60, "h");
            } else {
                say = car + " is not here";
            }
            if (say != null) System.out.println(time + " " + say);
            // Every car gets to its bay through the queue, even if it does not have to wait.
            int free = spaces.indexOf(null);
            if (free >= 0 && !line.isEmpty()) {
                bays[free] = line.poll();
                entered.put(bays[free], time);
                System.out.println(time + " " + bays[free] + " parks in bay " + (free + 1));
            }
        }
        for (int i = 0; i < bays.length; i++) {
            if (bays[i] == null) continue;
            System.out.println("Bay " + (i + 1) + ": " + bays[i] + " since " + entered.get(bays[i]));
        }
        System.out.println(recordText);
        System.out.println("Takings " + split(total, 100, ".") + ", turned away " + refused);
    }
}
