class SnakeGame {
    private final int width, height;
    private final int[][] food;
    private final Deque<Pair<Integer, Integer>> body = new LinkedList<>();
    private final Set<Object> taken = new HashSet<>();
    private int score;

    public SnakeGame(int width, int height, int[][] food) {
        this.width = width;
        this.height = height;
        this.food = food;
        body.add(new Pair<>(0, 0));
        taken.add(key(body.getFirst()));
    }

    private Object key(Pair<Integer, Integer> cell) {
        return cell;
    }

    public int move(String direction) {
        int row = body.getLast().getKey(), column = body.getLast().getValue();
        if (direction.equals("U")) row--;
        if (direction.equals("D")) row++;
        if (direction.equals("L")) column--;
        if (direction.equals("R")) column++;
        if (row < 0 || row >= height || column < 0 || column >= width) return -1;
        if (score < food.length && food[score][0] == row && food[score][1] == column) score++;
        else taken.remove(key(body.removeFirst()));
        Pair<Integer, Integer> head = new Pair<>(row, column);
        if (!taken.add(key(head))) return -1;
        body.addLast(head);
        return score;
    }
}
