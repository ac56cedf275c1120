// A ring of cell numbers with a set beside it, and food from a shuffled list.

import java.awt.Point;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

public class Game {
    enum Direction { UP, DOWN, LEFT, RIGHT }

    enum State { PLAYING, LOST, WON }

    interface Screen {
        void show(String board, int score);

        void sleep(int milliseconds);

        Direction readKey();
    }

    State state = State.PLAYING;
    Point food;
    private final int width;
    private final int[] ring;
    private final BitSet taken = new BitSet();
    private final List<Direction> ways = new ArrayList<>(Collections.singleton(Direction.RIGHT));
    private int added;
    private int removed;
    private int points;

    Game(int width, int height, int length) {
        this.width = width;
        ring = new int[width * height];
        for (int x = 0; x < length; x++) {
            add(height / 2 * width + x);
        }
        placeFood();
    }

    private void add(int place) {
        ring[added++ % ring.length] = place;
        taken.set(place);
    }

    private Point point(int place) {
        return new Point(place % width, place / width);
    }

    boolean isInside(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y * width < ring.length;
    }

    List<Point> body() {
        List<Point> cells = new ArrayList<>();
        for (int index = added - 1; index >= removed; index--) {
            cells.add(point(ring[index % ring.length]));
        }
        return cells;
    }

    void step() {
        if (state != State.PLAYING) {
            return;
        }
        if (ways.size() > 1) {
            ways.remove(0);
        }
        Point head = point(ring[(added - 1) % ring.length]);
        int way = ways.get(0).ordinal();
        head.translate(way < 2 ? 0 : 2 * way - 5, way < 2 ? 2 * way - 1 : 0);
        int place = head.y * width + head.x;
        if (!isInside(head.x, head.y) || taken.get(place) && place != ring[removed % ring.length]) {
            state = State.LOST;
        } else if (head.equals(food)) {
            add(place);
            points += 10;
            placeFood();
        } else {
            taken.clear(ring[removed++ % ring.length]);
            add(place);
        }
    }

    void turn(Direction direction) {
        if (ways.size() < 4 && direction.ordinal() / 2 != ways.get(ways.size() - 1).ordinal() / 2) {
            ways.add(direction);
        }
    }

    void placeFood() {
        List<Point> free = new ArrayList<>();
        for (int place = taken.nextClearBit(0); place < ring.length; place = taken.nextClearBit(place + 1)) {
            free.add(point(place));
        }
        Collections.shuffle(free);
        food = free.isEmpty() ? null : free.get(0);
        state = free.isEmpty() ? State.WON : state;
    }

    int score() {
        return points;
    }

    int delay() {
        return 200 - Math.min(points, 140);
    }

    String draw() {
        StringBuilder text = new StringBuilder();
        for (int place = 0; place < ring.length; place++) {
            boolean isHead = place == ring[(added - 1) % ring.length];
            text.append(isHead ? '@' : taken.get(place) ? 'o' : point(place).equals(food) ? '*' : '.');
            text.append(place % width == width - 1 ? "\n" : "");
        }
        return text.toString();
    }

    void play(Screen screen) {
        while (state == State.PLAYING) {
            screen.sleep(delay());
            for (Direction key = screen.readKey(); key != null; key = screen.readKey()) {
                turn(key);
            }
            step();
            screen.show(draw(), points);
        }
    }
}
