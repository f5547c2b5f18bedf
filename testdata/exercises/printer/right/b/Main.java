import java.util.*;

public class Main {
    static class Job {
        String user;
        int id, sheets, level, arrived, started = -1;
    }

    static List<Job> all = new ArrayList<>();
    static TreeSet<Job> queue = new TreeSet<>((x, y) -> x.level != y.level ? y.level - x.level : x.id - y.id);
    static Map<String, Integer> left = new HashMap<>();
    static Job busy;
    static int clock, toGo, speed;

    static void say(String text) {
        System.out.println(clock + " " + text);
    }

    static void feed() {
        if (busy != null || queue.isEmpty()) return;
        busy = queue.pollFirst();
        busy.started = clock;
        toGo = busy.sheets;
        say("Job " + busy.id + " started");
    }

    static void tick() {
        clock++;
        toGo -= speed;
        if (busy != null && toGo <= 0) {
            say("Job " + busy.id + " done");
            busy = null;
            feed();
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        speed = in.nextInt();
        int slots = in.nextInt(), quota = in.nextInt();
        while (in.hasNext()) {
            int time = in.nextInt();
            while (clock < time) tick();
            String word = in.next();
            if (word.equals("print")) {
                Job j = new Job();
                j.user = in.next();
                int pages = in.nextInt(), sides = in.nextInt(), has = left.getOrDefault(j.user, quota);
                j.level = in.nextInt();
                j.sheets = (pages + sides - 1) / sides;
                j.arrived = clock;
                if (queue.size() == slots) say("Queue full");
                else if (j.sheets > has) say(j.user + " has only " + has + " sheets left");
                else {
                    all.add(j);
                    j.id = all.size();
                    queue.add(j);
                    left.put(j.user, has - j.sheets);
                    say("Job " + j.id + " accepted, sheets " + j.sheets);
                    feed();
                }
            } else if (word.equals("status")) {
                String list = queue.isEmpty() ? " none" : "";
                for (Job j : queue) list += " " + j.id;
                int end = clock + (toGo + speed - 1) / speed;
                say(busy == null ? "Idle" : "Printing job " + busy.id + " until " + end + ", waiting:" + list);
            } else {
                int id = in.nextInt();
                Job j = id <= all.size() ? all.get(id - 1) : null;
                if (j != null && j == busy) say("Job " + id + " is printing");
                else if (j == null || !queue.contains(j)) say("No waiting job " + id);
                else if (word.equals("cancel")) {
                    queue.remove(j);
                    left.merge(j.user, j.sheets, Integer::sum);
                    say("Job " + id + " cancelled");
                } else if (j.level == 3) say("Job " + id + " is already urgent");
                else {
                    queue.remove(j);
                    j.level++;
                    queue.add(j);
                    say("Job " + id + " has priority " + j.level);
                }
            }
        }
        while (busy != null) tick();
        all.removeIf(j -> j.started < 0);
        System.out.println("Jobs " + all.size() + ", sheets " + all.stream().mapToInt(j -> j.sheets).sum());
        if (all.isEmpty()) return;
        Job worst = Collections.max(all, Comparator.comparingInt(j -> j.started - j.arrived));
        System.out.println("Longest wait " + (worst.started - worst.arrived) + " by job " + worst.id);
    }
}
