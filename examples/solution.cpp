// Put your own SnakeGame here, then:
//   c++ -O2 -o solution examples/solution.cpp && tanchishe judge -- ./solution

#include <deque>
#include <iostream>
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

class SnakeGame {
    int width, height;
    vector<vector<int>> food;
    deque<int> body{0};  // row * width + column; the head is last
    unordered_set<int> covered{0};
    size_t score = 0;

public:
    SnakeGame(int width, int height, vector<vector<int>>& food)
        : width(width), height(height), food(food) {}

    int move(string direction) {
        int row = body.back() / width + (direction == "D") - (direction == "U");
        int column = body.back() % width + (direction == "R") - (direction == "L");
        if (row < 0 || row >= height || column < 0 || column >= width) return -1;
        if (score < food.size() && food[score][0] == row && food[score][1] == column) {
            score++;
        } else {
            covered.erase(body.front());  // the tail leaves first
            body.pop_front();
        }
        if (!covered.insert(row * width + column).second) return -1;
        body.push_back(row * width + column);
        return static_cast<int>(score);
    }
};

// Speaks the judge's protocol. Leave this as it is.
int main() {
    int width, height, count;
    cin >> width >> height >> count;
    vector<vector<int>> food(count, vector<int>(2));
    for (auto& cell : food) cin >> cell[0] >> cell[1];
    string moves;
    cin >> moves;
    SnakeGame game(width, height, food);
    for (char direction : moves) {
        int score = game.move(string(1, direction));
        cout << score << '\n';
        if (score == -1) break;
    }
}
