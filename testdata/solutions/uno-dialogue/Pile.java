import java.util.Random;

/** A pile of cards: a singly linked list, with the top card first. */
public class Pile {
    private static class Node {
        Card card;
        Node next;
    }

    private Node top;
    private int size;

    int size() {
        return size;
    }

    Card peek() {
        return top.card;
    }

    void push(Card card) {
        Node node = new Node();
        node.card = card;
        node.next = top;
        top = node;
        size++;
    }

    Card pop() {
        Card card = top.card;
        top = top.next;
        size--;
        return card;
    }

    void shuffle(Random random) {
        Card[] cards = new Card[size];
        for (int i = 0; i < cards.length; i++) {
            int j = random.nextInt(i + 1);
            cards[i] = cards[j];
            cards[j] = pop();
        }
        for (Card card : cards) {
            push(card);
        }
    }

    /** The cards from the bottom up, so that pushing them makes the same pile. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (Node node = top; node != null; node = node.next) {
            text.insert(0, node.card + " ");
        }
        return text.toString();
    }
}
