import java.util.Random;

public class Die {
    private static final Random RANDOM = new Random();
    private int value;

    public Die() { roll(); }

    public void roll() { value = RANDOM.nextInt(6) + 1; }

    public int getValue() { return value; }
}
