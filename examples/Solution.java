// Put your own SnakeGame here, then:
//   javac -d out examples/Solution.java && tanchishe judge -- java -cp out Solution

import java.io.*;
import java.util.*;

class SnakeGame {
    private final int width, height;
    private final int[][] food;
    private final Deque<Integer> body = new ArrayDeque<>(List.of(0)); // row * width + column
    private final Set<Integer> covered = new HashSet<>(body);
    private int score = 0;

    public SnakeGame(int width, int height, int[][] food) {
        this.width = width;
        this.height = height;
        this.food = food;
    }

    public int move(String direction) {
        int row = body.getLast() / width, column = body.getLast() % width;
        switch (direction) {
            case "U": row--; break;
            case "D": row++; break;
            case "L": column--; break;
            default: column++;
        }
        if (row < 0 || row >= height || column < 0 || column >= width) return -1;
        if (score < food.length && food[score][0] == row && food[score][1] == column) {
            score++;
        } else {
            covered.remove(body.removeFirst()); // the tail leaves first
        }
        if (!covered.add(row * width + column)) return -1;
        body.addLast(row * width + column);
        return score;
    }
}

/** Speaks the judge's protocol. Leave this as it is. */
public class Solution {
    public static void main(String[] arguments) throws IOException {
        StringTokenizer words = new StringTokenizer(new String(System.in.readAllBytes()));
        int width = number(words), height = number(words);
        int[][] food = new int[number(words)][];
        for (int i = 0; i < food.length; i++) food[i] = new int[] {number(words), number(words)};
        SnakeGame game = new SnakeGame(width, height, food);
        try (PrintWriter out = new PrintWriter(System.out)) {
            for (char direction : words.nextToken().toCharArray()) {
                int score = game.move(String.valueOf(direction));
                out.println(score);
                if (score == -1) break;
            }
        }
    }

    private static int number(StringTokenizer words) {
        return Integer.parseInt(words.nextToken());
    }
}
