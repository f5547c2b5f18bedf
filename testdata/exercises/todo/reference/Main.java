import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int MAX_POSTPONEMENTS = 2;
    static final int[] POINTS = {0, 15, 10, 5};

    static final Scanner in = new Scanner(System.in);
    static final List<Task> tasks = new ArrayList<>();
    static int today = 1;
    static int nextId = 1;
    static int score;

    static class Task {
        int id;
        String title;
        int priority;
        int due;
        int postponements;
        boolean done;

        boolean overdue() {
            return !done && due < today;
        }

        @Override
        public String toString() {
            String note = overdue() ? " OVERDUE" : done ? " DONE" : "";
            return "#" + id + " " + title + " (p" + priority + ", day " + due + ")" + note;
        }
    }

    static int readNumber() {
        return Integer.parseInt(in.nextLine().trim());
    }

    static Task find(int id) {
        for (Task task : tasks) {
            if (task.id == id) {
                return task;
            }
        }
        return null;
    }

    static List<Task> openTasks() {
        List<Task> open = new ArrayList<>(tasks);
        open.removeIf(task -> task.done);
        return open;
    }

    static String add(String title, int priority, int due) {
        if (priority < 1 || priority > 3) {
            return "Invalid priority";
        }
        if (due < today) {
            return "Day has passed";
        }
        for (Task other : openTasks()) {
            if (other.title.equalsIgnoreCase(title)) {
                return "Duplicate task";
            }
        }
        Task task = new Task();
        task.id = nextId++;
        task.title = title;
        task.priority = priority;
        task.due = due;
        tasks.add(task);
        return "Added #" + task.id;
    }

    static String finish(Task task) {
        if (task == null) {
            return "No such task";
        }
        if (task.done) {
            return "Already done";
        }
        int points = POINTS[task.priority];
        if (task.overdue()) {
            points /= 2;
        }
        task.done = true;
        score += points;
        return "Finished #" + task.id + ", " + points + " points";
    }

    static String delete(Task task) {
        if (task == null) {
            return "No such task";
        }
        tasks.remove(task);
        return "Deleted " + task.title;
    }

    static String postpone(Task task, int days) {
        if (task == null) {
            return "No such task";
        }
        if (task.done) {
            return "Already done";
        }
        if (task.postponements >= MAX_POSTPONEMENTS) {
            return "Postponed too often";
        }
        task.postponements++;
        task.due = Math.max(task.due, today) + days;
        return "#" + task.id + " now due on day " + task.due;
    }

    static void show(List<Task> chosen, String whenEmpty) {
        if (chosen.isEmpty()) {
            System.out.println(whenEmpty);
        }
        chosen.forEach(System.out::println);
    }

    static void list() {
        List<Task> open = openTasks();
        open.sort(Comparator.<Task>comparingInt(task -> task.due).thenComparingInt(task -> task.priority));
        show(open, "Nothing to do");
    }

    static void search(String text) {
        List<Task> found = new ArrayList<>(tasks);
        found.removeIf(task -> !task.title.toLowerCase().contains(text.toLowerCase()));
        show(found, "No matches");
    }

    static String nextDay() {
        today++;
        long due = openTasks().stream().filter(task -> task.due == today).count();
        long overdue = tasks.stream().filter(Task::overdue).count();
        return "Day " + today + ": " + due + " due, " + overdue + " overdue";
    }

    public static void main(String[] args) {
        System.out.println("1 Add, 2 Finish, 3 Delete, 4 Postpone, 5 List, 6 Search, 7 Next day, 0 Quit");
        for (int choice = readNumber(); choice != 0; choice = readNumber()) {
            switch (choice) {
                case 1 -> System.out.println(add(in.nextLine(), readNumber(), readNumber()));
                case 2 -> System.out.println(finish(find(readNumber())));
                case 3 -> System.out.println(delete(find(readNumber())));
                case 4 -> System.out.println(postpone(find(readNumber()), readNumber()));
                case 5 -> list();
                case 6 -> search(in.nextLine());
                case 7 -> System.out.println(nextDay());
                default -> System.out.println("Invalid choice");
            }
        }
        int open = openTasks().size();
        System.out.println("Goodbye: " + open + " open, " + (tasks.size() - open) + " done, " + score + " points");
    }
}
