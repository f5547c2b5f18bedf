import java.util.*;

public class Main {
    static List<Integer> box = new ArrayList<>();

    static int total() {
        return box.stream().mapToInt(c -> c).sum();
    }

    static String pay(int due) {
        box.sort(Collections.reverseOrder());
        List<Integer> keep = new ArrayList<>();
        StringJoiner out = new StringJoiner("+").setEmptyValue("none");
        for (int c : box) {
            if (c <= due) {
                due -= c;
                out.add("" + c);
            } else keep.add(c);
        }
        if (due != 0) return null;
        box = keep;
        return out.toString();
    }

    public static void main(String[] args) {
        Map<String, Integer> left = new TreeMap<>(), price = new HashMap<>(), sold = new HashMap<>();
        int credit = 0, sales = 0;
        for (String command : new Scanner(System.in).next().split(",")) {
            String[] f = command.split(":");
            String say;
            if (f[0].equals("stock")) {
                int n = left.getOrDefault(f[1], 0) + Integer.parseInt(f[3]);
                if (left.size() == 4 && !left.containsKey(f[1])) say = "Machine full";
                else if (n > 10) say = "Slot overflow";
                else {
                    left.put(f[1], n);
                    price.put(f[1], Integer.parseInt(f[2]));
                    sold.putIfAbsent(f[1], 0);
                    say = f[1] + ": " + n + " at " + price.get(f[1]);
                }
            } else if (f[0].equals("load") || f[0].equals("coin")) {
                int v = Integer.parseInt(f[1]);
                if (!List.of(5, 10, 20, 50, 100).contains(v)) say = "Bad coin: " + v;
                else if (f.length == 3) {
                    box.addAll(Collections.nCopies(Integer.parseInt(f[2]), v));
                    say = "Box holds " + total();
                } else if (credit + v <= 300) {
                    box.add(v);
                    credit += v;
                    say = "Credit " + credit;
                } else say = "Credit limit";
            } else if (f[0].equals("refund")) {
                String coins = pay(credit);
                say = coins == null ? "No change" : "Returned " + coins;
                if (coins != null) credit = 0;
            } else if (!left.containsKey(f[1])) say = "Unknown product: " + f[1];
            else if (f[0].equals("remove")) {
                say = "Removed " + left.remove(f[1]) + " " + f[1];
                sold.remove(f[1]);
            } else if (left.get(f[1]) < 1) say = "Sold out: " + f[1];
            else if (price.get(f[1]) > credit) say = "Insert " + (price.get(f[1]) - credit) + " more";
            else {
                String coins = pay(credit - price.get(f[1]));
                if (coins == null) say = "No change";
                else {
                    left.merge(f[1], -1, Integer::sum);
                    sold.merge(f[1], 1, Integer::sum);
                    sales += price.get(f[1]);
                    credit = 0;
                    say = "Vend " + f[1] + ", change " + coins;
                }
            }
            System.out.println(say);
        }
        List<String> names = new ArrayList<>(left.keySet());
        names.sort((x, y) -> sold.get(y) - sold.get(x));
        for (String n : names) {
            String low = left.get(n) < 3 ? " (low)" : "";
            System.out.println(n + ": " + left.get(n) + " left, " + sold.get(n) + " sold" + low);
        }
        System.out.println("Sales " + sales + ", box " + total() + ", credit " + credit);
    }
}
