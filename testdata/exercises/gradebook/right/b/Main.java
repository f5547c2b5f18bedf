import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), top = -1, sum = 0;
        int[] scores = new int[n], tally = new int[5], cut = {90, 80, 70, 60, 0};
        String best = "none";
        for (int i = 0; i < n; i++) {
            String name = in.next(), note = "";
            int hw = 0, low = 100;
            for (int k = 0; k < 4; k++) {
                int mark = in.nextInt();
                hw += mark;
                low = Math.min(low, mark);
            }
            int exam = in.nextInt(), away = in.nextInt();
            int score = (int) Math.round((hw - low) / 3.0 * 0.4 + exam * 0.6);
            for (int k = 4; k <= away; k++) score -= 2;
            if (score < 0) score = 0;
            int g = 0;
            while (score < cut[g]) g++;
            if (exam < 40) note = " (exam)";
            else if (away > 9) note = " (attendance)";
            if (!note.isEmpty()) g = 4;
            if (g < 4 && score > top) {
                top = score;
                best = name;
            }
            tally[g]++;
            scores[i] = score;
            sum += score;
            System.out.println(name + " " + score + " " + "ABCDF".charAt(g) + note);
        }
        Arrays.sort(scores);
        System.out.println("Average: " + Math.round(sum * 10.0 / n) / 10.0);
        System.out.println("Median: " + (scores[(n - 1) / 2] + scores[n / 2]) / 2.0);
        System.out.println("Best: " + best);
        System.out.printf("A=%d B=%d C=%d D=%d F=%d%n", tally[0], tally[1], tally[2], tally[3], tally[4]);
    }
}
