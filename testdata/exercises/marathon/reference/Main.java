import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.TreeMap;

public class Main {
    static final int CUT_OFF = 6 * 3600;
    static final double DISTANCE = 42.195;

    enum Status { NO_RESULT, FINISHED, DROPPED_OUT }

    static class Runner {
        int bib;
        String name;
        String category;
        String club;
        Status status = Status.NO_RESULT;
        int time;
    }

    record Team(String club, int total) {
    }

    static final Map<Integer, Runner> runners = new HashMap<>();

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int count = Integer.parseInt(in.nextLine());
        for (int i = 0; i < count; i++) {
            register(in.nextLine().split(";"));
        }
        System.out.println("Registered: " + runners.size());
        for (String line = in.nextLine(); !line.equals("END"); line = in.nextLine()) {
            result(line.split(" "));
        }
        List<Runner> finishers = withStatus(Status.FINISHED);
        finishers.sort(Comparator.comparingInt((Runner r) -> r.time).thenComparingInt(r -> r.bib));
        printRanking(finishers);
        printTeams(finishers);
        System.out.println("Finished " + finishers.size() + ", dropped out " + withStatus(Status.DROPPED_OUT).size()
                + ", no result " + withStatus(Status.NO_RESULT).size());
    }

    static int parseTime(String text) {
        String[] parts = text.split(":");
        return Integer.parseInt(parts[0]) * 3600 + Integer.parseInt(parts[1]) * 60 + Integer.parseInt(parts[2]);
    }

    static String formatTime(int seconds) {
        return String.format("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }

    static String pace(int time) {
        long seconds = Math.round(time / DISTANCE);
        return String.format("%d:%02d/km", seconds / 60, seconds % 60);
    }

    static String ageGroup(int age) {
        if (age >= 60) {
            return "G";
        }
        return age >= 40 ? "V" : "S";
    }

    static void register(String[] fields) {
        int bib = Integer.parseInt(fields[0]);
        int age = Integer.parseInt(fields[3]);
        if (runners.containsKey(bib)) {
            System.out.println("Duplicate bib " + bib);
        } else if (age < 18) {
            System.out.println(fields[1] + " is too young");
        } else {
            Runner runner = new Runner();
            runner.bib = bib;
            runner.name = fields[1];
            runner.category = fields[2] + ageGroup(age);
            runner.club = fields[4];
            runners.put(bib, runner);
        }
    }

    static void result(String[] fields) {
        Runner runner = runners.get(Integer.parseInt(fields[0]));
        if (runner == null) {
            System.out.println("Unknown bib " + fields[0]);
        } else if (fields[1].equals("PENALTY")) {
            penalise(runner, parseTime(fields[2]));
        } else if (runner.status != Status.NO_RESULT) {
            System.out.println(runner.name + " already has a result");
        } else if (fields[1].equals("DNF")) {
            runner.status = Status.DROPPED_OUT;
            System.out.println(runner.name + " dropped out");
        } else {
            finish(runner, parseTime(fields[1]));
        }
    }

    static void finish(Runner runner, int time) {
        if (time > CUT_OFF) {
            runner.status = Status.DROPPED_OUT;
            System.out.println(runner.name + " missed the cut-off");
            return;
        }
        runner.status = Status.FINISHED;
        runner.time = time;
        System.out.println(runner.name + " finished in " + formatTime(time));
    }

    static void penalise(Runner runner, int penalty) {
        if (runner.status != Status.FINISHED) {
            System.out.println(runner.name + " has not finished");
            return;
        }
        runner.time += penalty;
        System.out.println(runner.name + " now has " + formatTime(runner.time));
    }

    static List<Runner> withStatus(Status status) {
        List<Runner> found = new ArrayList<>();
        for (Runner runner : runners.values()) {
            if (runner.status == status) {
                found.add(runner);
            }
        }
        return found;
    }

    static void printRanking(List<Runner> finishers) {
        Map<String, Integer> best = new HashMap<>();
        int place = 0;
        for (int i = 0; i < finishers.size(); i++) {
            Runner runner = finishers.get(i);
            if (i == 0 || runner.time != finishers.get(i - 1).time) {
                place = i + 1;
            }
            best.putIfAbsent(runner.category, runner.time);
            String mark = best.get(runner.category) == runner.time ? " *" : "";
            System.out.println(place + ". " + runner.name + " " + runner.category + " " + formatTime(runner.time)
                    + " " + pace(runner.time) + mark);
        }
    }

    static void printTeams(List<Runner> finishers) {
        Map<String, List<Integer>> clubs = new TreeMap<>();
        for (Runner runner : finishers) {
            if (!runner.club.equals("-")) {
                clubs.computeIfAbsent(runner.club, club -> new ArrayList<>()).add(runner.time);
            }
        }
        List<Team> teams = new ArrayList<>();
        for (String club : clubs.keySet()) {
            List<Integer> times = clubs.get(club);
            if (times.size() >= 2) {
                teams.add(new Team(club, times.get(0) + times.get(1)));
            }
        }
        teams.sort(Comparator.comparingInt(Team::total));
        for (Team team : teams) {
            System.out.println("Team " + team.club + " " + formatTime(team.total));
        }
    }
}
