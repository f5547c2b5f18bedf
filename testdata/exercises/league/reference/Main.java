import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

public class Main {
    static final int FORM_LENGTH = 5;
    static final int BONUS_GOALS = 3;

    static class Team {
        final String name;
        final StringBuilder results = new StringBuilder();
        final Map<String, int[]> homeScores = new HashMap<>();
        int scored;
        int conceded;
        int points;

        Team(String name) {
            this.name = name;
        }

        void record(int own, int other) {
            scored += own;
            conceded += other;
            if (own > other) {
                results.append('W');
                points += 3;
            } else if (own == other) {
                results.append('D');
                points += 1;
            } else {
                results.append('L');
                if (other - own == 1 && own >= BONUS_GOALS) {
                    points += 1;
                }
            }
        }

        int difference() {
            return scored - conceded;
        }

        long count(char letter) {
            return results.chars().filter(c -> c == letter).count();
        }
    }

    static final Map<String, Team> teams = new HashMap<>();

    static void addResult(int number, String[] f) {
        if (f[0].equals(f[1])) {
            System.out.println("Result " + number + ": a team cannot play itself");
            return;
        }
        Team home = teams.computeIfAbsent(f[0], Team::new);
        Team away = teams.computeIfAbsent(f[1], Team::new);
        if (home.homeScores.containsKey(away.name)) {
            System.out.println("Result " + number + ": already played");
            return;
        }
        int[] goals = {Integer.parseInt(f[2]), Integer.parseInt(f[3])};
        home.homeScores.put(away.name, goals);
        home.record(goals[0], goals[1]);
        away.record(goals[1], goals[0]);
    }

    static int compare(Team a, Team b) {
        if (a.points != b.points) {
            return b.points - a.points;
        }
        if (a.difference() != b.difference()) {
            return b.difference() - a.difference();
        }
        return b.scored - a.scored;
    }

    static void table() {
        if (teams.isEmpty()) {
            System.out.println("No teams");
        }
        List<Team> order = new ArrayList<>(teams.values());
        order.sort((a, b) -> compare(a, b) != 0 ? compare(a, b) : a.name.compareTo(b.name));
        int position = 0;
        for (int i = 0; i < order.size(); i++) {
            Team t = order.get(i);
            if (i == 0 || compare(order.get(i - 1), t) != 0) {
                position = i + 1;
            }
            String sign = t.difference() > 0 ? "+" : "";
            System.out.println(position + ". " + t.name + " " + t.count('W') + "w " + t.count('D') + "d "
                    + t.count('L') + "l " + t.scored + ":" + t.conceded + " " + sign + t.difference() + " "
                    + t.points + "pts");
        }
    }

    static void form(Team team) {
        String recent = team.results.substring(Math.max(0, team.results.length() - FORM_LENGTH));
        System.out.println(team.name + ": " + new StringBuilder(recent).reverse());
    }

    static void run(Team team) {
        int best = 0;
        int current = 0;
        for (char letter : team.results.toString().toCharArray()) {
            current = letter == 'L' ? 0 : current + 1;
            best = Math.max(best, current);
        }
        System.out.println(team.name + ": " + best + " unbeaten");
    }

    static void versus(Team a, Team b) {
        if (!a.homeScores.containsKey(b.name) && !b.homeScores.containsKey(a.name)) {
            System.out.println("Never met");
            return;
        }
        int[] atA = a.homeScores.getOrDefault(b.name, new int[2]);
        int[] atB = b.homeScores.getOrDefault(a.name, new int[2]);
        int forA = atA[0] + atB[1];
        int forB = atA[1] + atB[0];
        String line = a.name + " " + forA + "-" + forB + " " + b.name;
        if (forA == forB && atA[1] != atB[1]) {
            line += " (" + (atB[1] > atA[1] ? a.name : b.name) + " on away goals)";
        }
        System.out.println(line);
    }

    static void deduct(Team team, int penalty) {
        team.points -= penalty;
        System.out.println(team.name + " now has " + team.points + "pts");
    }

    static boolean known(String name) {
        if (!teams.containsKey(name)) {
            System.out.println("Unknown team: " + name);
            return false;
        }
        return true;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int count = Integer.parseInt(in.nextLine().trim());
        for (int number = 1; number <= count; number++) {
            addResult(number, in.nextLine().split(";"));
        }
        while (in.hasNextLine()) {
            String[] f = in.nextLine().split(";");
            if (f[0].equals("TABLE")) {
                table();
            } else if (f[0].equals("FORM") && known(f[1])) {
                form(teams.get(f[1]));
            } else if (f[0].equals("RUN") && known(f[1])) {
                run(teams.get(f[1]));
            } else if (f[0].equals("VERSUS") && known(f[1]) && known(f[2])) {
                versus(teams.get(f[1]), teams.get(f[2]));
            } else if (f[0].equals("DEDUCT") && known(f[1])) {
                deduct(teams.get(f[1]), Integer.parseInt(f[2]));
            }
        }
    }
}
