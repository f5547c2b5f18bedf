import java.io.*;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.*;

/** Runs many versions of a program on many inputs in one process. See host.go for the protocol. */
public class Host {
    static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    static final JavaFileManager FILES = COMPILER.getStandardFileManager(null, null, null);
    static final Map<String, ByteArrayOutputStream> classes = new HashMap<>();
    static volatile String status;

    public static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        PrintStream replies = System.out;
        for (String request; (request = requests.readLine()) != null; ) {
            String[] words = request.split(" ");
            ByteArrayOutputStream output = new ByteArrayOutputStream() {
                @Override
                public synchronized void write(byte[] bytes, int from, int length) {
                    if (count > 1 << 20) {
                        status = "limit";
                        throw new Error("too much output");
                    }
                    super.write(bytes, from, length);
                }
            };
            status = "ok";
            if (words[0].equals("load")) {
                compile(words);
            } else {
                run(Base64.getDecoder().decode(words[1]), output);
            }
            replies.println(status + " " + Base64.getEncoder().encodeToString(output.toByteArray()));
            replies.flush();
            if (status.equals("stuck")) {
                Runtime.getRuntime().halt(0);
            }
        }
    }

    static String decode(String word) {
        return new String(Base64.getDecoder().decode(word), StandardCharsets.UTF_8);
    }

    static void compile(String[] words) {
        List<JavaFileObject> sources = new ArrayList<>();
        for (int i = 1; i < words.length; i += 2) {
            String text = decode(words[i + 1]);
            sources.add(new SimpleJavaFileObject(URI.create("source:///" + decode(words[i])), JavaFileObject.Kind.SOURCE) {
                @Override
                public CharSequence getCharContent(boolean lenient) {
                    return text;
                }
            });
        }
        classes.clear();
        JavaFileManager inMemory = new ForwardingJavaFileManager<>(FILES) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location at, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("class:///" + name), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        List<String> options = List.of("-proc:none", "-XDstringConcat=inline");
        if (!COMPILER.getTask(new StringWriter(), inMemory, null, options, null, sources).call()) {
            status = "error";
        }
    }

    // Each run has a class loader of its own, so that static fields start afresh.
    static void run(byte[] input, OutputStream output) throws InterruptedException {
        ClassLoader loader = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!classes.containsKey(name)) {
                    throw new ClassNotFoundException(name);
                }
                byte[] code = classes.get(name).toByteArray();
                return defineClass(name, code, 0, code.length);
            }
        };
        System.setIn(new ByteArrayInputStream(input));
        System.setOut(new PrintStream(output));
        Thread program = new Thread(() -> {
            try {
                loader.loadClass("Main").getMethod("main", String[].class).invoke(null, (Object) new String[0]);
            } catch (ReflectiveOperationException | LinkageError e) {
                status = status.equals("ok") ? "error" : status;
            }
        });
        program.start();
        for (program.join(100); program.isAlive(); program.join(100)) {
            if (ManagementFactory.getThreadMXBean().getThreadCpuTime(program.getId()) > 1_000_000_000L) {
                status = "stuck";
                return;
            }
        }
    }
}
