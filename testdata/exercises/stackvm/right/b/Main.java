import java.util.*;

public class Main {
    // The top of the stack is the front of the list.
    static LinkedList<Integer> st = new LinkedList<>();
    static Map<String, Integer> vars = new TreeMap<>();

    static int needs(String[] w) {
        switch (w[0]) {
            case "push": case "inc": case "free": case "show": return 0;
            case "pop": case "dup": case "store": case "print": return 1;
            case "roll": return Integer.parseInt(w[1]);
            default: return 2;
        }
    }

    static void show() {
        String text = "";
        for (int v : st) text = " " + v + text;
        System.out.println("Stack:" + (st.isEmpty() ? " empty" : text));
    }

    static String run(String[] w) {
        String op = w[0];
        boolean named = w.length > 1 && Character.isLetter(w[1].charAt(0));
        if (named && !op.equals("store") && !vars.containsKey(w[1])) return "unknown variable " + w[1];
        if (st.size() < needs(w)) return "stack underflow";
        if (st.size() == 8 && (op.equals("push") || op.equals("dup"))) return "stack overflow";
        switch (op) {
            case "push": st.push(named ? vars.get(w[1]) : Integer.valueOf(w[1])); break;
            case "pop": st.pop(); break;
            case "dup": st.push(st.peek()); break;
            case "swap": case "roll": st.push(st.remove(needs(w) - 1)); break;
            case "free": vars.remove(w[1]); break;
            case "print": System.out.println(st.peek()); break;
            case "show": show(); break;
            case "store":
                if (vars.size() == 4 && !vars.containsKey(w[1])) return "too many variables";
                vars.put(w[1], st.pop());
                break;
            case "inc":
                int sum = vars.get(w[1]) + Integer.parseInt(w[2]);
                if (sum != (short) sum) return "out of range";
                vars.put(w[1], sum);
                break;
            default:
                int b = st.get(0), a = st.get(1), r;
                if (op.equals("add")) r = a + b;
                else if (op.equals("sub")) r = a - b;
                else if (op.equals("mul")) r = a * b;
                else if (op.equals("less")) r = a < b ? 1 : 0;
                else if (b == 0) return "division by zero";
                else r = op.equals("div") ? a / b : a % b;
                if (r != (short) r) return "out of range";
                st.pop();
                st.set(0, r);
        }
        return null;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int deepest = 0, bad = 0;
        for (int n = 1; in.hasNextLine(); n++) {
            String error = run(in.nextLine().split(" "));
            if (error != null) {
                System.out.println("Line " + n + ": " + error);
                bad++;
            }
            deepest = Math.max(deepest, st.size());
        }
        show();
        vars.forEach((name, value) -> System.out.println(name + " = " + value));
        System.out.println("Peak depth " + deepest + ", errors " + bad);
    }
}
