import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Prints draws.txt: java Draws.java > draws.txt */
public class Draws {
    public static void main(String[] args) {
        long[] seeds = {0, 42, -1, Long.MIN_VALUE, Long.MAX_VALUE, 1234567890123456789L};
        // Powers of two take a path of their own, and 2^30 + 1 has half of its draws thrown away.
        int[] bounds = {1, 2, 3, 5, 6, 64, 108, (1 << 30) + 1, Integer.MAX_VALUE};
        for (long seed : seeds) {
            for (int bound : bounds) {
                Random random = new Random(seed);
                System.out.print("nextInt " + seed + " " + bound);
                for (int i = 0; i < 12; i++) System.out.print(" " + random.nextInt(bound));
                System.out.print("\n");
            }
            for (int size : new int[] {0, 1, 2, 3, 108}) {
                Random random = new Random(seed);
                List<Integer> list = new ArrayList<>();
                for (int i = 0; i < size; i++) list.add(i);
                Collections.shuffle(list, random);
                System.out.print("shuffle " + seed + " " + size);
                for (int value : list) System.out.print(" " + value);
                // The next draw shows that the shuffle used the right number of them.
                System.out.print(" " + random.nextInt(1000) + "\n");
            }
        }
    }
}
