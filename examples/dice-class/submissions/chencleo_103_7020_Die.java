package dice;

import java.util.concurrent.ThreadLocalRandom;

public class Die {
    private int pips;

    public Die() { roll(); }

    public Die roll() {
        pips = ThreadLocalRandom.current().nextInt(1, 7);
        return this;
    }

    public int pips() { return pips; }
}
