import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.TreeMap;

public class Main {
    static final int BASKET_SIZE = 20;
    static final int BULK_UNITS = 5;
    static final int BULK_PERCENT = 15;
    static final int COUPON_MINIMUM = 1000;
    static final int FREE_PACKING = 2500;
    static final int PACKING = 150;
    static final int REORDER_LEVEL = 3;

    static class Item {
        final String name;
        int price;
        int shelf;
        int sold;
        String offer = "none";

        Item(String name) {
            this.name = name;
        }

        int cost(int units) {
            int full = units * price;
            if (offer.equals("multi")) {
                return full - units / 3 * price;
            }
            if (offer.equals("bulk") && units >= BULK_UNITS) {
                return full - full * BULK_PERCENT / 100;
            }
            return full;
        }
    }

    static final Map<String, Item> items = new HashMap<>();
    static final Map<String, Map<String, Integer>> baskets = new HashMap<>();
    static final Map<String, Integer> coupons = new HashMap<>();
    static int takings = 0;

    static String money(int pence) {
        return pence / 100 + (pence % 100 < 10 ? ".0" : ".") + pence % 100;
    }

    static Map<String, Integer> basketOf(String customer) {
        return baskets.computeIfAbsent(customer, key -> new TreeMap<>());
    }

    static Item find(String name) {
        Item item = items.get(name);
        if (item == null) {
            System.out.println("Unknown item: " + name);
        }
        return item;
    }

    static void stock(String name, int price, int quantity) {
        Item item = items.computeIfAbsent(name, Item::new);
        item.price = price;
        item.shelf += quantity;
        System.out.println(name + ": " + item.shelf + " on shelf at " + money(price));
    }

    static void add(String customer, String name, int quantity) {
        Item item = find(name);
        if (item == null) {
            return;
        }
        Map<String, Integer> basket = basketOf(customer);
        int carried = 0;
        for (int units : basket.values()) {
            carried += units;
        }
        if (quantity > item.shelf) {
            System.out.println("Only " + item.shelf + " " + name + " left");
        } else if (carried + quantity > BASKET_SIZE) {
            System.out.println("Basket full");
        } else {
            item.shelf -= quantity;
            basket.merge(name, quantity, Integer::sum);
            System.out.println(customer + " has " + basket.get(name) + " " + name);
        }
    }

    static void drop(String customer, String name, int quantity) {
        Item item = find(name);
        if (item == null) {
            return;
        }
        Map<String, Integer> basket = basketOf(customer);
        if (!basket.containsKey(name)) {
            System.out.println("Not in basket: " + name);
            return;
        }
        int returned = Math.min(quantity, basket.get(name));
        int kept = basket.get(name) - returned;
        item.shelf += returned;
        if (kept == 0) {
            basket.remove(name);
        } else {
            basket.put(name, kept);
        }
        System.out.println(customer + " has " + kept + " " + name);
    }

    static void offer(String name, String kind) {
        Item item = find(name);
        if (item != null) {
            item.offer = kind;
            System.out.println("Offer on " + name + ": " + kind);
        }
    }

    static void coupon(String code, int percent) {
        if (coupons.containsKey(code)) {
            System.out.println("Coupon exists: " + code);
        } else {
            coupons.put(code, percent);
            System.out.println("Coupon " + code + " gives " + percent + "%");
        }
    }

    static void pay(String customer, String code) {
        Map<String, Integer> basket = basketOf(customer);
        if (basket.isEmpty()) {
            System.out.println("Empty basket");
            return;
        }
        if (code != null && !coupons.containsKey(code)) {
            System.out.println("Invalid coupon: " + code);
            return;
        }
        int subtotal = 0;
        for (String name : basket.keySet()) {
            subtotal += items.get(name).cost(basket.get(name));
        }
        if (code != null && subtotal < COUPON_MINIMUM) {
            System.out.println("Spend " + money(COUPON_MINIMUM) + " to use a coupon");
            return;
        }
        for (String name : basket.keySet()) {
            Item item = items.get(name);
            int units = basket.get(name);
            item.sold += units;
            System.out.println(units + " x " + name + " " + money(item.cost(units)));
        }
        int total = subtotal;
        if (code != null) {
            int saving = (subtotal * coupons.remove(code) + 50) / 100;
            total -= saving;
            System.out.println("Coupon -" + money(saving));
        }
        if (total < FREE_PACKING) {
            total += PACKING;
            System.out.println("Packing " + money(PACKING));
        }
        takings += total;
        basket.clear();
        System.out.println(customer + " pays " + money(total));
    }

    static void report() {
        for (Map<String, Integer> basket : baskets.values()) {
            for (String name : basket.keySet()) {
                items.get(name).shelf += basket.get(name);
            }
        }
        List<Item> sorted = new ArrayList<>(items.values());
        sorted.sort((a, b) -> a.sold != b.sold ? b.sold - a.sold : a.name.compareTo(b.name));
        for (Item item : sorted) {
            String note = item.shelf < REORDER_LEVEL ? " (reorder)" : "";
            System.out.println(item.name + " sold " + item.sold + ", left " + item.shelf + note);
        }
        System.out.println("Takings " + money(takings));
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (String command : in.nextLine().trim().split(",")) {
            String[] f = command.split(":");
            switch (f[0]) {
                case "stock":
                    stock(f[1], Integer.parseInt(f[2]), Integer.parseInt(f[3]));
                    break;
                case "add":
                    add(f[1], f[2], Integer.parseInt(f[3]));
                    break;
                case "drop":
                    drop(f[1], f[2], Integer.parseInt(f[3]));
                    break;
                case "offer":
                    offer(f[1], f[2]);
                    break;
                case "coupon":
                    coupon(f[1], Integer.parseInt(f[2]));
                    break;
                case "pay":
                    pay(f[1], f.length > 2 ? f[2] : null);
                    break;
            }
        }
        report();
    }
}
