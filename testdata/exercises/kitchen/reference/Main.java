import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.TreeMap;

public class Main {
    static final int DISCOUNT_FROM = 6000;
    static final int DISCOUNT = 500;
    static final int LARGE_PARTY = 6;

    static class Table {
        int id;
        int seats;
        String party;
        int guests;
        int food;
    }

    static class Dish {
        String name;
        int price;
        int left;
        int served;
    }

    record Ticket(int number, Table table, Dish dish, int quantity, int price) {
    }

    static final Map<Integer, Table> tables = new TreeMap<>();
    static final Map<String, Dish> menu = new TreeMap<>();
    static final List<Ticket> waiting = new ArrayList<>();
    static int lastTicket = 0;
    static int takings = 0;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextLine()) {
            String[] f = in.nextLine().split(" ");
            switch (f[0]) {
                case "table" -> addTable(Integer.parseInt(f[1]), Integer.parseInt(f[2]));
                case "dish" -> addDish(f[1], Integer.parseInt(f[2]), Integer.parseInt(f[3]));
                case "seat" -> seat(f[1], Integer.parseInt(f[2]));
                case "order" -> order(Integer.parseInt(f[1]), f[2], Integer.parseInt(f[3]));
                case "cook" -> cook();
                case "cancel" -> cancel(Integer.parseInt(f[1]));
                case "bill" -> bill(Integer.parseInt(f[1]));
            }
        }
        summary();
    }

    static String pounds(int pence) {
        return String.format("%d.%02d", pence / 100, pence % 100);
    }

    /** Returns the table, or prints an error and returns null if it is missing or empty. */
    static Table occupiedTable(int id) {
        Table table = tables.get(id);
        if (table == null) {
            System.out.println("No table " + id);
            return null;
        }
        if (table.party == null) {
            System.out.println("Table " + id + " is empty");
            return null;
        }
        return table;
    }

    static void addTable(int id, int seats) {
        if (tables.containsKey(id)) {
            System.out.println("Table " + id + " exists");
            return;
        }
        Table table = new Table();
        table.id = id;
        table.seats = seats;
        tables.put(id, table);
        System.out.println("Table " + id + " seats " + seats);
    }

    static void addDish(String name, int price, int portions) {
        Dish dish = menu.computeIfAbsent(name, key -> new Dish());
        dish.name = name;
        dish.price = price;
        dish.left += portions;
        System.out.println(name + " costs " + pounds(price) + ", " + dish.left + " left");
    }

    static void seat(String party, int size) {
        Table best = null;
        for (Table table : tables.values()) {
            if (party.equals(table.party)) {
                System.out.println(party + " is already seated");
                return;
            }
            boolean fits = table.party == null && table.seats >= size;
            if (fits && (best == null || table.seats < best.seats)) {
                best = table;
            }
        }
        if (best == null) {
            System.out.println("No room for " + party);
            return;
        }
        best.party = party;
        best.guests = size;
        System.out.println(party + " at table " + best.id);
    }

    static void order(int id, String name, int quantity) {
        Table table = occupiedTable(id);
        if (table == null) {
            return;
        }
        Dish dish = menu.get(name);
        if (dish == null) {
            System.out.println("Unknown dish " + name);
        } else if (quantity > dish.left) {
            System.out.println("Only " + dish.left + " " + name + " left");
        } else {
            dish.left -= quantity;
            lastTicket++;
            waiting.add(new Ticket(lastTicket, table, dish, quantity, dish.price));
            System.out.println("Ticket " + lastTicket + ": " + quantity + " " + name + " for table " + id);
        }
    }

    static void cook() {
        if (waiting.isEmpty()) {
            System.out.println("Nothing to cook");
            return;
        }
        Ticket ticket = waiting.remove(0);
        ticket.table.food += ticket.quantity * ticket.price;
        ticket.dish.served += ticket.quantity;
        System.out.println("Served ticket " + ticket.number + " to table " + ticket.table.id);
    }

    static void cancel(int number) {
        for (Ticket ticket : waiting) {
            if (ticket.number == number) {
                ticket.dish.left += ticket.quantity;
                waiting.remove(ticket);
                System.out.println("Cancelled ticket " + number);
                return;
            }
        }
        System.out.println("Ticket " + number + " is not waiting");
    }

    static void bill(int id) {
        Table table = occupiedTable(id);
        if (table == null) {
            return;
        }
        for (Ticket ticket : waiting) {
            if (ticket.table == table) {
                System.out.println("Table " + id + " is still waiting");
                return;
            }
        }
        int discount = table.food >= DISCOUNT_FROM ? DISCOUNT : 0;
        int due = table.food - discount;
        int service = table.guests >= LARGE_PARTY ? (due + 5) / 10 : 0;
        int total = due + service;
        int share = (total + table.guests - 1) / table.guests;
        System.out.println(table.party + ": food " + pounds(table.food) + ", discount " + pounds(discount)
                + ", service " + pounds(service));
        System.out.println("Total " + pounds(total) + ", each " + pounds(share));
        takings += total;
        table.party = null;
        table.food = 0;
    }

    static void summary() {
        System.out.println("Takings " + pounds(takings));
        Dish favourite = null;
        int most = 0;
        for (Dish dish : menu.values()) {
            if (dish.served > most) {
                favourite = dish;
                most = dish.served;
            }
        }
        if (favourite == null) {
            System.out.println("Nothing served");
        } else {
            System.out.println("Favourite " + favourite.name + " (" + most + ")");
        }
    }
}
