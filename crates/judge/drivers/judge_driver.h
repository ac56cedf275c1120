// Follows a learner's three functions and answers the judge. `src/class/driver.rs` has the protocol.

// A game may keep pointers into its food, so that lives as long as the game does.
typedef struct {
    void *game;
    int *numbers;
    int **food;
    int *column_sizes;
} JudgedGame;

static long long judge_nanos(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

static void judge_free(JudgedGame *judged) {
    if (judged->game) snakeGameFree(judged->game);
    free(judged->numbers);
    free(judged->food);
    free(judged->column_sizes);
}

static JudgedGame judge_create(char *words) {
    int width = (int)strtol(words, &words, 10);
    int height = (int)strtol(words, &words, 10);
    int spaces = 0;
    for (const char *at = words; *at; at++) spaces += *at == ' ';
    int count = spaces / 2;

    JudgedGame judged = {NULL, calloc(spaces, sizeof(int)), calloc(count, sizeof(int *)), calloc(count, sizeof(int))};
    for (int at = 0; at < spaces; at++) judged.numbers[at] = (int)strtol(words, &words, 10);
    for (int at = 0; at < count; at++) {
        judged.food[at] = judged.numbers + 2 * at;
        judged.column_sizes[at] = 2;
    }
    long long start = judge_nanos();
#if CREATE_PARAMETERS == 4
    judged.game = snakeGameCreate(width, height, judged.food, count);
#else
    judged.game = snakeGameCreate(width, height, judged.food, count, judged.column_sizes);
#endif
    printf("<<tanchishe>> %lld\n", judge_nanos() - start);
    return judged;
}

static void judge_play(void *game, const char *letters) {
    // A score takes at most twelve characters.
    char *scores = calloc(strlen(letters) + 1, 12);
    char *end = scores;
    long long nanos = 0;
    for (int score = 0; isalpha((unsigned char)*letters) && score != -1; letters++) {
        char direction[] = {*letters, '\0'};
        long long start = judge_nanos();
        score = snakeGameMove(game, direction);
        nanos += judge_nanos() - start;
        end += sprintf(end, " %d", score);
    }
    printf("<<tanchishe>> %lld%s\n", nanos, scores);
    free(scores);
}

int main(void) {
    static char request[1 << 23];
    JudgedGame played = {0};
    JudgedGame other = {0};
    // What was printed before a crash must not die in a buffer.
    setvbuf(stdout, NULL, _IONBF, 0);
    printf("<<tanchishe>> 0\n");
    while (fgets(request, sizeof request, stdin)) {
        if (request[0] == 'n') {
            judge_free(&other);
            other = played;
            played = judge_create(request + strlen("new"));
        } else if (request[0] == 'm') {
            judge_play(played.game, request + strlen("move "));
        } else {
            JudgedGame before = played;
            played = other;
            other = before;
            printf("<<tanchishe>> 0\n");
        }
    }
    return 0;
}
