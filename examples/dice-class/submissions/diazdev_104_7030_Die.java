public class Die {
    private final java.util.Random random = new java.util.Random();
    private int number;

    public Die() { roll(); }

    public int roll() { return number = 1 + random.nextInt(6); }

    public int getNumber() { return number; }
}
