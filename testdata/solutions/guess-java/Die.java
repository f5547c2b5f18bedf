import java.util.Queue;
import java.util.Random;

public class Die {
    private final Random random;
    private final Queue<Integer> loaded;
    private int value;

    public Die(Random random, Queue<Integer> loaded) {
        this.random = random;
        this.loaded = loaded;
        this.value = random.nextInt(6) + 1;
    }

    public void roll() {
        value = loaded.isEmpty() ? random.nextInt(6) + 1 : loaded.remove();
    }

    public int getValue() {
        return value;
    }
}
