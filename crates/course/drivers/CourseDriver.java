// Calls a learner's game and answers the course. `src/pupil.rs` has the protocol.

import java.awt.Point;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.StringTokenizer;

/** It is also the screen that the learner's loop is given. */
public class CourseDriver implements Game.Screen {
    private static final int SLEPT = -1;
    private static final int SHOWN = -2;
    private static final int MOST_EVENTS = 300;
    private static final Game.Direction[] DIRECTIONS = {
        Game.Direction.UP, Game.Direction.DOWN, Game.Direction.LEFT, Game.Direction.RIGHT,
    };

    private final StringBuilder numbers = new StringBuilder();
    private final Deque<int[]> keys = new ArrayDeque<>();
    private StringTokenizer words;
    private Game game;
    private long nanos;
    private int sleeps;
    private int events;

    public static void main(String[] arguments) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        CourseDriver driver = new CourseDriver();
        driver.reply();
        try {
            for (String request = requests.readLine(); request != null; request = requests.readLine()) {
                driver.words = new StringTokenizer(request);
                while (driver.words.hasMoreTokens()) {
                    driver.obey(driver.words.nextToken());
                }
                driver.reply();
            }
        } catch (RuntimeException | Error error) {
            System.out.println(error);
            for (StackTraceElement frame : error.getStackTrace()) {
                if ("Game.java".equals(frame.getFileName())) {
                    System.out.println("  at " + frame);
                }
            }
            System.exit(1);
        }
    }

    private void reply() {
        System.out.println("<<tanchishe>> " + nanos + numbers);
        numbers.setLength(0);
        nanos = 0;
    }

    private int number() {
        return Integer.parseInt(words.nextToken());
    }

    private void add(int number) {
        numbers.append(' ').append(number);
    }

    private void add(Point cell) {
        add(cell == null ? -1 : cell.x);
        add(cell == null ? -1 : cell.y);
    }

    private void add(String text) {
        for (byte part : text.getBytes(StandardCharsets.UTF_8)) {
            add(Byte.toUnsignedInt(part));
        }
    }

    private void countEvent() {
        if (++events == MOST_EVENTS) {
            reply();
            System.exit(0);
        }
    }

    @Override
    public void show(String board, int score) {
        add(SHOWN);
        add(score);
        add(board);
        countEvent();
    }

    @Override
    public void sleep(int milliseconds) {
        sleeps++;
        add(SLEPT);
        add(milliseconds);
        countEvent();
    }

    @Override
    public Game.Direction readKey() {
        return !keys.isEmpty() && keys.getFirst()[0] <= sleeps ? DIRECTIONS[keys.removeFirst()[1]] : null;
    }

    private void step(int count) {
        long start = System.nanoTime();
        for (int made = 0; made < count; made++) {
            game.step();
        }
        nanos += System.nanoTime() - start;
    }

    private void obey(String verb) {
        switch (verb) {
            case "new":
                game = new Game(number(), number(), number());
                keys.clear();
                sleeps = 0;
                events = 0;
                break;
            case "food":
                Point food = new Point(number(), number());
                game.food = food.x < 0 ? null : food;
                break;
            case "turn":
                game.turn(DIRECTIONS[number()]);
                break;
            case "step":
                step(number());
                break;
            case "look":
                add(game.state.ordinal());
                add(game.food);
                for (Point cell : game.body()) {
                    add(cell);
                }
                break;
            case "inside":
                add(game.isInside(number(), number()) ? 1 : 0);
                break;
            case "place":
                game.placeFood();
                add(game.food);
                break;
            case "pace":
                add(game.score());
                add(game.delay());
                break;
            case "draw":
                add(game.draw());
                break;
            case "key":
                keys.addLast(new int[] {number(), number()});
                break;
            case "play":
                game.play(this);
                break;
            default:
                add(0);
        }
    }
}
