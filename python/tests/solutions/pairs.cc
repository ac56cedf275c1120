#include "stdafx.h"
#include <bits/stdc++.h>

namespace design {
class Solution {
    struct SnakeGame {
        int width, height;
        vector<pair<int, int>> food, body{{0, 0}};

        SnakeGame(int width, int height, vector<pair<int, int>> food) : width(width), height(height), food(food) {}
        int move(char direction);
    };
};

int Solution::SnakeGame::move(char direction) {
    printf("%c", direction);
    auto head = body.back();
    head.first += (direction == 'D') - (direction == 'U');
    head.second += (direction == 'R') - (direction == 'L');
    if (body.size() > food.size() || food[body.size() - 1] != head) body.erase(body.begin());
    if (count(body.begin(), body.end(), head)) return -1;
    body.push_back(head);
    return unsigned(head.first) < height && unsigned(head.second) < width ? body.size() - 1 : -1;
}
}

int main() {
    cout << "a main of its own" << endl;
}
