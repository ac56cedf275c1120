typedef struct {
    int width, height, foodSize, score, moves;
    int** food;
    int trail[1 << 19][2];
} SnakeGame;

SnakeGame* snakeGameCreate(int width, int height, int** food, int foodSize, int* foodColSize) {
    SnakeGame* obj = malloc(sizeof(SnakeGame));
    obj->width = width;
    obj->height = height;
    obj->food = food;
    obj->foodSize = foodSize;
    obj->score = obj->moves = obj->trail[0][0] = obj->trail[0][1] = 0;
    return obj;
}

int snakeGameMove(SnakeGame* obj, const char* direction) {
    int row = obj->trail[obj->moves][0] + (*direction == 'D') - (*direction == 'U');
    int column = obj->trail[obj->moves][1] + (*direction == 'R') - (*direction == 'L');
    if (row < 0 || row >= obj->height || column < 0 || column >= obj->width) return -1;
    for (int at = obj->moves; at > obj->moves - obj->score; at--) {
        if (obj->trail[at][0] == row && obj->trail[at][1] == column) return -1;
    }
    if (obj->score < obj->foodSize && obj->food[obj->score][0] == row && obj->food[obj->score][1] == column) {
        obj->score++;
    }
    obj->moves++;
    obj->trail[obj->moves][0] = row;
    obj->trail[obj->moves][1] = column;
    return obj->score;
}

void snakeGameFree(SnakeGame* obj) { free(obj); }
