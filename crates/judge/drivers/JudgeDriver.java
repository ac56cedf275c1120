// Loads a learner's class and answers the judge. `src/class/driver.rs` has the protocol.

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

class JudgeDriver {
    static final int NO_CLASS = 97;
    static final java.io.PrintStream OUT = System.out;
    static Constructor<?> constructor;
    static Method move;
    static Object game, otherGame;

    public static void main(String[] arguments) throws Exception {
        java.io.BufferedReader requests = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
        System.setIn(new java.io.ByteArrayInputStream(new byte[0]));
        for (String file : new java.util.TreeSet<>(java.util.Arrays.asList(new java.io.File(".").list()))) {
            if (file.endsWith(".class")) {
                consider(Class.forName(file.replace(".class", ""), false, JudgeDriver.class.getClassLoader()));
            }
        }
        if (move == null) System.exit(NO_CLASS);
        reply("0");
        try {
            for (String request; (request = requests.readLine()) != null; ) {
                String[] words = request.split(" ");
                reply(words[0].equals("new") ? start(words) : words[0].equals("move") ? play(words[1]) : swap());
            }
        } catch (InvocationTargetException thrown) {
            show(thrown.getCause());
        } catch (ExceptionInInitializerError thrown) {
            show(thrown.getCause());
        }
        System.exit(1);
    }

    /** Any class with the right constructor and method will do, but one named SnakeGame comes first. */
    static void consider(Class<?> type) {
        if (move != null && constructor.getDeclaringClass().getSimpleName().equals("SnakeGame")) return;
        for (Constructor<?> candidate : type.getDeclaredConstructors()) {
            Class<?>[] wanted = candidate.getParameterTypes();
            if (wanted.length < 3 || wanted[wanted.length - 1] != int[][].class) continue;
            for (Method method : type.getDeclaredMethods()) {
                if (!method.getName().equals("move") || method.getParameterCount() != 1) continue;
                Class<?> direction = method.getParameterTypes()[0];
                if (direction != String.class && direction != char.class) continue;
                (constructor = candidate).setAccessible(true);
                (move = method).setAccessible(true);
            }
        }
    }

    /** An inner class takes an instance of the class around it first. */
    static Object make(Constructor<?> maker, Object... arguments) throws Exception {
        maker.setAccessible(true);
        java.util.List<Object> all = new java.util.ArrayList<>(java.util.Arrays.asList(arguments));
        if (maker.getParameterCount() > arguments.length) {
            all.add(0, make(maker.getParameterTypes()[0].getDeclaredConstructors()[0]));
        }
        return maker.newInstance(all.toArray());
    }

    static String start(String[] words) throws Exception {
        int[][] food = new int[(words.length - 3) / 2][];
        for (int i = 0; i < food.length; i++) {
            food[i] = new int[] {Integer.parseInt(words[3 + 2 * i]), Integer.parseInt(words[4 + 2 * i])};
        }
        otherGame = game;
        long start = System.nanoTime();
        game = make(constructor, Integer.parseInt(words[1]), Integer.parseInt(words[2]), food);
        return Long.toString(System.nanoTime() - start);
    }

    static String play(String letters) throws Exception {
        boolean takesChar = move.getParameterTypes()[0] == char.class;
        StringBuilder scores = new StringBuilder();
        long start = System.nanoTime();
        for (char letter : letters.toCharArray()) {
            // A new string each time, as on the sites, where == on it is false.
            Object score = move.invoke(game, takesChar ? (Object) letter : new String(new char[] {letter}));
            scores.append(' ').append(score);
            if (Integer.valueOf(-1).equals(score)) break;
        }
        return scores.insert(0, System.nanoTime() - start).toString();
    }

    static String swap() {
        Object last = game;
        game = otherGame;
        otherGame = last;
        return "0";
    }

    static void reply(String words) {
        System.out.flush();
        OUT.println("<<tanchishe>> ".concat(words));
    }

    /** Only the learner's own frames are of use to them. */
    static void show(Throwable error) {
        game = otherGame = null;
        OUT.println(error);
        int shown = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            if ("your_solution.java".equals(frame.getFileName()) && shown++ < 8) OUT.println("    at ".concat(frame.toString()));
        }
    }
}
