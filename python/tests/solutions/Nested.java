public class Main {
    public static class Snake {
        final boolean[][] taken;
        final Queue<int[]> body = new ArrayDeque<>(), food;
        int row, column;

        public Snake(int width, int height, int[][] food) {
            this.food = new ArrayDeque<>(Arrays.asList(food));
            taken = new boolean[height][width];
            taken[0][0] = true;
            body.add(new int[] {0, 0});
        }

        public int move(String direction) {
            switch (direction) {
                case "U": row--; break;
                case "D": row++; break;
                case "L": column--; break;
                default: column++;
            }
            if (row < 0 || row == taken.length || column < 0 || column == taken[0].length) return -1;
            int[] head = {row, column};
            if (Arrays.equals(head, food.peek())) food.poll();
            else taken[body.peek()[0]][body.poll()[1]] = false;
            if (taken[row][column]) return -1;
            taken[row][column] = body.add(head);
            return body.size() - 1;
        }
    }
}
