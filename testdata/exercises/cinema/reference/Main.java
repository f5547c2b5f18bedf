import java.util.Map;
import java.util.Scanner;
import java.util.TreeMap;

public class Main {
    static final int FRONT_PRICE = 625;
    static final int BACK_PRICE = 1195;
    static final int STANDARD_PRICE = 850;
    static final int SENIOR_DISCOUNT = 200;
    static final int MAX_SEATS = 6;
    static final int LARGE_GROUP = 4;

    static class Ticket {
        final String owner;
        final String type;
        int paid;

        Ticket(String owner, String type, int paid) {
            this.owner = owner;
            this.type = type;
            this.paid = paid;
        }
    }

    record Seat(int row, int column) {
        static Seat parse(String text) {
            return new Seat(text.charAt(0) - 'A', Integer.parseInt(text.substring(1)) - 1);
        }

        @Override
        public String toString() {
            return (char) ('A' + row) + Integer.toString(column + 1);
        }
    }

    static int rows;
    static int columns;
    static Ticket[][] hall;
    static int takings;

    static boolean exists(Seat seat) {
        return seat.row < rows && seat.column < columns;
    }

    static boolean holds(String name, Seat seat) {
        Ticket ticket = hall[seat.row][seat.column];
        return ticket != null && ticket.owner.equals(name);
    }

    static Map<String, Integer> seatCounts() {
        Map<String, Integer> counts = new TreeMap<>();
        for (Ticket[] row : hall) {
            for (Ticket ticket : row) {
                if (ticket != null) {
                    counts.merge(ticket.owner, 1, Integer::sum);
                }
            }
        }
        return counts;
    }

    static boolean tooMany(String name, int wanted) {
        return seatCounts().getOrDefault(name, 0) + wanted > MAX_SEATS;
    }

    static int price(int row, String type) {
        int full = row == 0 ? FRONT_PRICE : row == rows - 1 ? BACK_PRICE : STANDARD_PRICE;
        if (type.equals("CHILD")) {
            return (full + 1) / 2;
        }
        return type.equals("SENIOR") ? full - SENIOR_DISCOUNT : full;
    }

    static String money(int pence) {
        return String.format("%d.%02d", pence / 100, pence % 100);
    }

    static String book(String name, Seat seat, String type) {
        if (!exists(seat)) {
            return "No such seat";
        }
        if (hall[seat.row][seat.column] != null) {
            return "Seat taken";
        }
        if (tooMany(name, 1)) {
            return "Too many seats";
        }
        int cost = price(seat.row, type);
        hall[seat.row][seat.column] = new Ticket(name, type, cost);
        takings += cost;
        return name + " booked " + seat + " for " + money(cost);
    }

    static Seat findBlock(int count) {
        for (int row = rows - 1; row >= 0; row--) {
            int run = 0;
            for (int column = 0; column < columns; column++) {
                run = hall[row][column] == null ? run + 1 : 0;
                if (run == count) {
                    return new Seat(row, column - count + 1);
                }
            }
        }
        return null;
    }

    static String group(String name, int count) {
        if (tooMany(name, count)) {
            return "Too many seats";
        }
        Seat first = findBlock(count);
        if (first == null) {
            return "No room for " + count;
        }
        int each = price(first.row, "ADULT");
        if (count >= LARGE_GROUP) {
            each -= each / 10;
        }
        for (int i = 0; i < count; i++) {
            hall[first.row][first.column + i] = new Ticket(name, "ADULT", each);
        }
        takings += each * count;
        Seat last = new Seat(first.row, first.column + count - 1);
        return name + " booked " + first + "-" + last + " for " + money(each * count);
    }

    static String move(String name, Seat from, Seat to) {
        if (!exists(from) || !exists(to)) {
            return "No such seat";
        }
        if (!holds(name, from)) {
            return "Not your seat";
        }
        if (hall[to.row][to.column] != null) {
            return "Seat taken";
        }
        Ticket ticket = hall[from.row][from.column];
        int extra = Math.max(0, price(to.row, ticket.type) - ticket.paid);
        ticket.paid += extra;
        takings += extra;
        hall[to.row][to.column] = ticket;
        hall[from.row][from.column] = null;
        return name + " moved to " + to + ", extra " + money(extra);
    }

    static String cancel(String name, Seat seat) {
        if (!exists(seat)) {
            return "No such seat";
        }
        if (!holds(name, seat)) {
            return "Not your seat";
        }
        int refund = hall[seat.row][seat.column].paid * 3 / 4;
        hall[seat.row][seat.column] = null;
        takings -= refund;
        return name + " refunded " + money(refund);
    }

    static String list(String name) {
        StringBuilder found = new StringBuilder();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                Seat seat = new Seat(row, column);
                if (holds(name, seat)) {
                    found.append(' ').append(seat);
                }
            }
        }
        return found.length() == 0 ? name + " has no seats" : name + ":" + found;
    }

    static void printMap() {
        for (int row = 0; row < rows; row++) {
            StringBuilder line = new StringBuilder((char) ('A' + row) + " ");
            for (Ticket ticket : hall[row]) {
                line.append(ticket == null ? '.' : ticket.type.charAt(0));
            }
            System.out.println(line);
        }
    }

    static void printSummary() {
        int sold = 0;
        int most = 0;
        String best = null;
        for (Map.Entry<String, Integer> entry : seatCounts().entrySet()) {
            sold += entry.getValue();
            if (entry.getValue() > most) {
                most = entry.getValue();
                best = entry.getKey();
            }
        }
        int total = rows * columns;
        System.out.println("Sold " + sold + " of " + total + " (" + (200 * sold + total) / (2 * total) + "%)");
        System.out.println("Takings " + money(takings));
        if (best != null) {
            System.out.println("Best customer: " + best);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        columns = in.nextInt();
        hall = new Ticket[rows][columns];
        while (in.hasNext()) {
            switch (in.next()) {
                case "BOOK" -> System.out.println(book(in.next(), Seat.parse(in.next()), in.next()));
                case "GROUP" -> System.out.println(group(in.next(), in.nextInt()));
                case "MOVE" -> System.out.println(move(in.next(), Seat.parse(in.next()), Seat.parse(in.next())));
                case "CANCEL" -> System.out.println(cancel(in.next(), Seat.parse(in.next())));
                case "LIST" -> System.out.println(list(in.next()));
                case "MAP" -> printMap();
            }
        }
        printSummary();
    }
}
