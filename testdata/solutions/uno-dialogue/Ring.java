/** The players in their order: a circular linked list. */
public class Ring {
    private static class Node {
        Player player;
        Node next;
    }

    private Node last; // the current player comes after this one
    private int size;

    int size() {
        return size;
    }

    Player current() {
        return last.next.player;
    }

    void add(Player player) {
        Node node = new Node();
        node.player = player;
        node.next = last == null ? node : last.next;
        if (last != null) {
            last.next = node;
        }
        last = node;
        size++;
    }

    void advance() {
        last = last.next;
    }

    /** Turns every link round. The current player stays the same. */
    void reverse() {
        Node before = last;
        Node node = last.next;
        last = node.next;
        for (int i = 0; i < size; i++) {
            Node after = node.next;
            node.next = before;
            before = node;
            node = after;
        }
    }
}
