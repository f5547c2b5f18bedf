import java.util.*;

public class Main {
    record Rider(String name, int kg, int to, int since) {}

    static List<Rider> car = new ArrayList<>();
    static Map<Integer, Integer> calls = new HashMap<>();
    static int time, at, load, trips, floors, served, riding, worst;
    static boolean down;

    static String enter(String name, int kg, int to) {
        if (to > 12) return "No such floor";
        if (to == at) return "Already there";
        for (Rider r : car) if (r.name.equals(name)) return name + " is already inside";
        if (car.size() == 4) return "Lift full";
        if (load + kg > 320) return "Overloaded";
        time += 2;
        load += kg;
        car.add(new Rider(name, kg, to, time));
        return name + " enters, load " + load;
    }

    static String call(int floor) {
        if (floor > 12) return "No such floor";
        if (floor == at) return "Already there";
        return calls.putIfAbsent(floor, time) == null ? "Called to " + floor : "Already called";
    }

    static String go() {
        TreeSet<Integer> stops = new TreeSet<>(calls.keySet());
        for (Rider r : car) stops.add(r.to);
        if (stops.isEmpty()) return "Nowhere to go";
        if (stops.higher(at) == null) down = true;
        if (stops.lower(at) == null) down = false;
        int next = down ? stops.lower(at) : stops.higher(at), n = Math.abs(next - at);
        List<Rider> off = car.stream().filter(r -> r.to == next).toList();
        car.removeAll(off);
        time += 4 + off.size() + n * (n > 4 ? 2 : 3);
        at = next;
        trips++;
        floors += n;
        String names = "";
        for (Rider r : off) {
            names += " " + r.name;
            load -= r.kg;
            riding += time - r.since;
            served++;
        }
        if (calls.containsKey(at)) worst = Math.max(worst, time - calls.remove(at));
        return "Floor " + at + ", out:" + (off.isEmpty() ? " nobody" : names);
    }

    static String idle(int seconds) {
        time += seconds;
        if (seconds < 30 || at == 0 || !car.isEmpty() || !calls.isEmpty()) return "Waiting at " + at;
        floors += at;
        at = 0;
        down = false;
        return "Parked";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) {
            String text = switch (in.next()) {
                case "enter" -> enter(in.next(), in.nextInt(), in.nextInt());
                case "call" -> call(in.nextInt());
                case "go" -> go();
                case "wait" -> idle(in.nextInt());
                default -> "At " + at + " going " + (down ? "down" : "up") + ", " + car.size() + " inside, "
                        + calls.size() + " called";
            };
            System.out.printf("[%d:%02d] %s%n", time / 60, time % 60, text);
        }
        System.out.println("Trips " + trips + ", floors travelled " + floors);
        String average = served == 0 ? "" : ", average ride " + Math.round((double) riding / served);
        System.out.println("Delivered " + served + average);
        System.out.println("Longest wait " + worst);
    }
}
