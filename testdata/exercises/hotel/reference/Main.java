import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

public class Main {
    static final int LONG_STAY = 7;
    static final int FREE_NOTICE = 7;
    static final int ALLOWANCE = 20;

    static class Room {
        int number;
        int beds;
        int price;
        Booking occupant;

        int cost(int from, int to) {
            int total = 0;
            for (int day = from; day < to; day++) {
                total += price;
                if (day % 7 == 5 || day % 7 == 6) {
                    total += price / 4;
                }
            }
            if (to - from >= LONG_STAY) {
                total -= total / 10;
            }
            return total;
        }
    }

    static class Booking {
        String guest;
        Room room;
        int from;
        int to;
        int extras;

        boolean arrived() {
            return room.occupant == this;
        }
    }

    static final Map<Integer, Room> rooms = new LinkedHashMap<>();
    static final Map<String, Booking> bookings = new LinkedHashMap<>();
    static final Map<String, Integer> stays = new HashMap<>();
    static int takings = 0;

    static boolean isFree(Room room, int from, int to) {
        for (Booking other : bookings.values()) {
            if (other.room == room && from < other.to && other.from < to) {
                return false;
            }
        }
        return true;
    }

    static String addRoom(int number, int beds, int price) {
        if (rooms.containsKey(number)) {
            return "Room " + number + " exists";
        }
        Room room = new Room();
        room.number = number;
        room.beds = beds;
        room.price = price;
        rooms.put(number, room);
        return "Room " + number + " added";
    }

    static String book(String guest, int number, int from, int to, int people) {
        if (bookings.containsKey(guest)) {
            return guest + " already has a booking";
        }
        Room room = rooms.get(number);
        if (room == null) {
            return "No room " + number;
        }
        if (to <= from) {
            return "Bad dates";
        }
        if (people > room.beds) {
            return "Room too small";
        }
        if (!isFree(room, from, to)) {
            return "Room taken";
        }
        Booking booking = new Booking();
        booking.guest = guest;
        booking.room = room;
        booking.from = from;
        booking.to = to;
        bookings.put(guest, booking);
        return "Booked " + guest + " in " + number + " for " + room.cost(from, to);
    }

    static String find(int from, int to, int people) {
        if (to <= from) {
            return "Bad dates";
        }
        Room best = null;
        for (Room room : rooms.values()) {
            if (room.beds < people || !isFree(room, from, to)) {
                continue;
            }
            if (best == null || room.price < best.price || (room.price == best.price && room.number < best.number)) {
                best = room;
            }
        }
        return best == null ? "Nothing free" : "Try " + best.number + " at " + best.cost(from, to);
    }

    static String cancel(String guest, int day) {
        Booking booking = bookings.get(guest);
        if (booking == null) {
            return "No booking for " + guest;
        }
        if (booking.arrived()) {
            return guest + " has already arrived";
        }
        int fee = booking.room.cost(booking.from, booking.to);
        if (booking.from - day >= FREE_NOTICE) {
            fee = 0;
        } else if (day < booking.from) {
            fee = (fee + 1) / 2;
        }
        takings += fee;
        bookings.remove(guest);
        return "Cancelled " + guest + ", fee " + fee;
    }

    static String arrive(String guest) {
        Booking booking = bookings.get(guest);
        if (booking == null) {
            return "No booking for " + guest;
        }
        if (booking.arrived()) {
            return guest + " has already arrived";
        }
        if (booking.room.occupant != null) {
            return "Room occupied";
        }
        booking.room.occupant = booking;
        return "Welcome " + guest + ", room " + booking.room.number;
    }

    static String charge(int number, int amount) {
        Room room = rooms.get(number);
        if (room == null) {
            return "No room " + number;
        }
        if (room.occupant == null) {
            return "Room empty";
        }
        room.occupant.extras += amount;
        return room.occupant.guest + " owes " + room.occupant.extras + " in extras";
    }

    static String leave(String guest) {
        Booking booking = bookings.get(guest);
        if (booking == null) {
            return "No booking for " + guest;
        }
        if (!booking.arrived()) {
            return guest + " has not arrived";
        }
        int extras = booking.extras;
        if (stays.getOrDefault(guest, 0) >= 2) {
            extras = Math.max(0, extras - ALLOWANCE);
        }
        int bill = booking.room.cost(booking.from, booking.to) + extras;
        takings += bill;
        stays.merge(guest, 1, Integer::sum);
        booking.room.occupant = null;
        bookings.remove(guest);
        return guest + " pays " + bill;
    }

    static String carryOut(String command, Scanner in) {
        switch (command) {
            case "room":
                return addRoom(in.nextInt(), in.nextInt(), in.nextInt());
            case "book":
                return book(in.next(), in.nextInt(), in.nextInt(), in.nextInt(), in.nextInt());
            case "find":
                return find(in.nextInt(), in.nextInt(), in.nextInt());
            case "cancel":
                return cancel(in.next(), in.nextInt());
            case "arrive":
                return arrive(in.next());
            case "charge":
                return charge(in.nextInt(), in.nextInt());
            case "leave":
                return leave(in.next());
            default:
                throw new IllegalArgumentException("Unknown command: " + command);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) {
            System.out.println(carryOut(in.next(), in));
        }
        List<Booking> left = new ArrayList<>(bookings.values());
        left.sort(Comparator.comparingInt((Booking b) -> b.from).thenComparingInt(b -> b.room.number));
        for (Booking b : left) {
            String state = b.arrived() ? "staying" : "booked";
            System.out.println(b.guest + " " + b.room.number + " " + b.from + "-" + b.to + " " + state);
        }
        System.out.println("Takings " + takings);
    }
}
