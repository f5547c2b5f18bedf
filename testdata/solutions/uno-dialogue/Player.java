/** The person or an AI. */
public class Player {
    final String name;
    final boolean isHuman;
    final Hand hand = new Hand();

    Player(String name, boolean isHuman) {
        this.name = name;
        this.isHuman = isHuman;
    }
}
