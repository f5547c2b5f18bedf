/** One card. The wild cards are Black. */
public class Card {
    static final String[] COLORS = {"Red", "Blue", "Green", "Yellow"};

    final String face;
    final String color;

    Card(String face, String color) {
        this.face = face;
        this.color = color;
    }

    static Card parse(String text) {
        String[] parts = text.split("/");
        return new Card(parts[0], parts[1]);
    }

    boolean isWild() {
        return color.equals("Black");
    }

    @Override
    public String toString() {
        return face + "/" + color;
    }
}
