package umpire;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/**
 * Builds a student's objects and calls their methods. A job is the steps of a small stack machine, three words each,
 * which package calls makes of a suite's lines. It reports what each line gave, and never learns what it should give.
 */
public class Calls {
    static final Object NOTHING = new Object();
    static final int MOST_WORDS = 2000;
    static final Set<String> told = Collections.synchronizedSet(new HashSet<>());
    static int job;
    static String marked = "";

    final ClassLoader loader = new OwnLoader();
    final Map<String, Object> variables = new HashMap<>();
    final List<Object> stack = new ArrayList<>();

    public static void main(String[] arguments) throws Exception {
        for (String[] words : Probe.readJobs()) {
            Probe.begin(job);
            new Calls().run(words);
            Probe.end(job++);
        }
        Probe.finish();
    }

    /** A watched method calls this. */
    public static void ran(String method) {
        if (told.add(method)) {
            Probe.report(job, "ran", method);
        }
    }

    /** A watched method passes its text through this. If that is to be followed to the output, it gets a mark. */
    public static String returned(String text, String method) {
        if (told.add(method)) {
            Probe.report(job, "ran", method, "text");
        }
        return text != null && method.endsWith("." + marked) ? text + "{umpire}" : text;
    }

    /** Each job loads the student's classes anew, so that it finds no static field as another left it. */
    static class OwnLoader extends URLClassLoader {
        OwnLoader() throws MalformedURLException {
            super(new URL[0], getPlatformClassLoader());
            for (String path : System.getProperty("java.class.path").split(File.pathSeparator)) {
                addURL(new File(path).toURI().toURL());
            }
        }

        @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
            return name.startsWith("umpire.") ? Class.forName(name) : super.findClass(name);
        }
    }

    /** Why a line cannot be carried out on these classes. */
    static class Lack extends Exception {
        Lack(String message) { super(message); }
    }

    Calls() throws MalformedURLException {}

    /** A line that fails is skipped to its end, and the next one is run. */
    void run(String[] words) {
        boolean failed = false;
        for (int i = 0; i < words.length; i += 3) {
            try {
                if (!failed) {
                    step(words[i], words[i + 1], pop(Integer.parseInt(words[i + 2])));
                }
            } catch (Throwable e) {
                failed = true;
                if (e instanceof Lack) {
                    Probe.report(job, "lacks", e.getMessage());
                } else {
                    Probe.reportThrown(job, e instanceof InvocationTargetException ? e.getCause() : e);
                }
            }
            if (words[i].equals("show")) {
                failed = false;
                marked = "";
                stack.clear();
                told.clear();
            }
        }
    }

    List<Object> pop(int count) {
        List<Object> top = stack.subList(stack.size() - count, stack.size()), taken = new ArrayList<>(top);
        top.clear();
        return taken;
    }

    void step(String kind, String text, List<Object> taken) throws Throwable {
        switch (kind) {
            case "show":
                List<String> words = new ArrayList<>(List.of("gave"));
                describe(taken.get(0), words);
                Probe.report(job, words.toArray(new String[0]));
                break;
            case "mark": marked = text; break;
            case "dice": Dice.own = new Random(1); break;
            default: stack.add(valueOf(kind, text, taken));
        }
    }

    Object valueOf(String kind, String text, List<Object> taken) throws Throwable {
        switch (kind) {
            case "int": return Integer.valueOf(text);
            case "long": return Long.valueOf(text);
            case "double": return Double.valueOf(text);
            case "boolean": return Boolean.valueOf(text);
            case "char": return text.charAt(0);
            case "text": return text.intern(); // as a literal in Java is
            case "null": return null;
            case "list": return new Members.Listed(taken);
            case "type": return Class.forName(text, false, loader);
            case "store": variables.put(text, taken.get(0)); return NOTHING;
            case "load":
                if (!variables.containsKey(text)) {
                    throw new Lack(text + " has no value");
                }
                return variables.get(text);
            case "new": return Members.make((Class<?>) taken.remove(0), taken);
            case "call": return Members.call(taken.remove(0), text, taken);
            case "field": return Members.read(taken.get(0), text);
            case "main":
                System.setIn(new ByteArrayInputStream(((String) taken.get(0)).getBytes(StandardCharsets.UTF_8)));
                Probe.startMain(loader.loadClass(text));
                return NOTHING;
            default: throw new IllegalArgumentException(kind);
        }
    }

    /** Each word starts with a letter that says its kind, as calls/value.go reads them. */
    static void describe(Object value, List<String> words) {
        if (value == null || value == NOTHING) {
            words.add(value == null ? "knull" : "v");
        } else if (value instanceof Number || value instanceof Boolean) {
            words.add((value instanceof Number ? "n" : "k") + value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            words.add((value instanceof Character ? "c" : "s") + value);
        } else if (value instanceof Enum) {
            words.add("e" + ((Enum<?>) value).getDeclaringClass().getSimpleName() + "." + ((Enum<?>) value).name());
        } else if (value instanceof Collection || value.getClass().isArray()) {
            Object items = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
            words.add("{");
            for (int i = 0; i < Array.getLength(items) && words.size() < MOST_WORDS; i++) {
                describe(Array.get(items, i), words);
            }
            words.add("}");
        } else {
            words.add("o" + value.getClass().getSimpleName());
        }
    }
}
