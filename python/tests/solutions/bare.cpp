class SnakeGame {
    int width, height, score = 0;
    vector<vector<int>>& food;
    deque<pair<int, int>> body{{0, 0}};
    set<pair<int, int>> taken{{0, 0}};

public:
    SnakeGame(int width, int height, vector<vector<int>>& food) : width(width), height(height), food(food) {}

    int move(string direction) {
        auto [row, column] = body.back();
        row += (direction == "D") - (direction == "U");
        column += (direction == "R") - (direction == "L");
        if (row < 0 || row >= height || column < 0 || column >= width) return -1;
        if (score < food.size() && food[score][0] == row && food[score][1] == column) {
            score++;
        } else {
            taken.erase(body.front());
            body.pop_front();
        }
        if (taken.contains({row, column})) return -1;
        taken.insert(body.emplace_back(row, column));
        return score;
    }
};
