package com.example.design;

import static org.junit.Assert.assertEquals;

import javafx.util.Pair;
import java.util.LinkedList;

/** A public class { in a package, around an inner one. */
public class Problem353 {
    private class SnakeGame {
        final LinkedList<Integer[]> body = new LinkedList<>();
        final int width, height;
        final int[][] food;

        SnakeGame(int width, int height, int[][] food) {
            this.width = width;
            this.height = height;
            this.food = food;
            body.add(new Integer[] {0, 0});
        }

        int move(char direction) {
            Integer row = body.getLast()[0] + (direction == 'D' ? 1 : direction == 'U' ? -1 : 0);
            Integer column = body.getLast()[1] + (direction == 'R' ? 1 : direction == 'L' ? -1 : 0);
            int eaten = body.size() - 1;
            if (eaten == food.length || food[eaten][0] != row || food[eaten][1] != column) body.poll();
            for (Integer[] cell : body) {
                if (cell[0].equals(row) && cell[1].equals(column)) return -1;
            }
            body.add(new Integer[] {row, column});
            return row < 0 || row >= height || column < 0 || column >= width ? -1 : body.size() - 1;
        }
    }

    public static void main(String[] arguments) {
        System.out.println(new Problem353().new SnakeGame(3, 2, new int[0][]).move('R'));
    }
}
