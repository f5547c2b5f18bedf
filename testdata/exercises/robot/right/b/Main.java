import java.util.*;

public class Main {
    static int rows, cols, facing;
    static String map = "";

    // Cells are numbered row by row; -1 is outside the grid.
    static int next(int cell, int way) {
        int r = cell / cols + (way == 0 ? -1 : way == 2 ? 1 : 0);
        int c = cell % cols + (way == 3 ? -1 : way == 1 ? 1 : 0);
        return r < 0 || r >= rows || c < 0 || c >= cols ? -1 : r * cols + c;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        cols = in.nextInt();
        int max = in.nextInt(), used = 0, carried = 0, points = 0;
        for (int r = 0; r < rows; r++) map += in.next();
        int home = map.indexOf('R'), at = home;
        Set<Integer> gems = new HashSet<>();
        for (int i = 0; i < map.length(); i++) if (map.charAt(i) == '*') gems.add(i);
        map = map.replace('R', '.').replace('*', '.');
        List<Integer> trail = new ArrayList<>(List.of(home));
        while (in.hasNext()) {
            String word = in.next(), say = "";
            if (word.equals("LEFT") || word.equals("RIGHT")) {
                facing = (facing + (word.equals("LEFT") ? 3 : 1)) % 4;
                say = "Facing " + "NESW".charAt(facing);
            } else if (word.equals("TAKE")) {
                if (!gems.contains(at)) say = "No gem here";
                else if (carried >= 3) say = "Bag full";
                else { gems.remove(at); say = "Carrying " + ++carried; }
            } else if (word.equals("UNLOAD")) {
                if (at != home) say = "Not at home";
                else if (carried == 0) say = "Bag empty";
                else { say = "Delivered " + carried; points += carried * 10 + carried / 3 * 5; carried = 0; }
            } else if (word.equals("CHARGE")) {
                if (map.charAt(at) != 'C') say = "No charger here";
                else { used = Math.max(0, used - (max + 1) / 2); say = "Battery " + (max - used); }
            } else if (word.equals("SCAN")) {
                int p = next(at, facing), far = 1;
                while (p >= 0 && map.charAt(p) != '#' && !gems.contains(p)) { p = next(p, facing); far++; }
                say = gems.contains(p) ? "Gem at distance " + far : "Nothing seen";
            } else {
                int way = word.equals("MOVE") ? facing : (facing + 2) % 4;
                for (int n = in.nextInt(); n > 0 && say.isEmpty(); n--) {
                    int to = next(at, way), price = carried >= 3 ? 2 : 1;
                    if (to >= 0 && map.charAt(to) == '~') price += 2;
                    if (to < 0) say = "Edge\n";
                    else if (map.charAt(to) == '#') say = "Wall\n";
                    else if (used + price > max) say = "Low battery\n";
                    else { used += price; at = to; trail.add(to); }
                }
                say += "At " + (at / cols + 1) + "," + (at % cols + 1) + " battery " + (max - used);
            }
            System.out.println(say);
        }
        for (int i = 0; i < map.length(); i++) {
            System.out.print(i == at ? 'R' : gems.contains(i) ? '*' : map.charAt(i));
            if (i % cols == cols - 1) System.out.println();
        }
        int visited = new HashSet<>(trail).size();
        System.out.println("Steps " + (trail.size() - 1) + ", visited " + visited + ", score " + points);
    }
}
