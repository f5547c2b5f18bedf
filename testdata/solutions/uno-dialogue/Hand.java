/** A player's cards: a doubly linked list. */
public class Hand {
    private static class Node {
        Card card;
        Node previous;
        Node next;
    }

    private Node first;
    private Node last;
    private int size;

    int size() {
        return size;
    }

    void add(Card card) {
        Node node = new Node();
        node.card = card;
        node.previous = last;
        if (last == null) {
            first = node;
        } else {
            last.next = node;
        }
        last = node;
        size++;
    }

    Card get(int index) {
        return nodeAt(index).card;
    }

    Card remove(int index) {
        Node node = nodeAt(index);
        if (node.previous == null) {
            first = node.next;
        } else {
            node.previous.next = node.next;
        }
        if (node.next == null) {
            last = node.previous;
        } else {
            node.next.previous = node.previous;
        }
        size--;
        return node.card;
    }

    private Node nodeAt(int index) {
        Node node = first;
        for (int i = 0; i < index; i++) {
            node = node.next;
        }
        return node;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (Node node = first; node != null; node = node.next) {
            text.append(node.card).append(' ');
        }
        return text.toString();
    }
}
