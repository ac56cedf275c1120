// Calls a learner's game and answers the course. `src/pupil.rs` has the protocol.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "snake.h"

enum { SLEPT = -1, SHOWN = -2, MOST_EVENTS = 300, MOST_KEYS = 64, MOST_CELLS = 4096, MOST_NUMBERS = 1 << 17 };

static Game *game;
static int numbers[MOST_NUMBERS];
static int number_count;
static long long nanos;
static int live_blocks;

static int key_times[MOST_KEYS];
static Direction keys[MOST_KEYS];
static int key_count;
static int keys_read;
static int sleeps;
static int events;

// The parentheses keep the macros of counted_memory.h from applying.
void *counted_malloc(size_t size) {
    live_blocks++;
    return (malloc)(size);
}

void *counted_calloc(size_t count, size_t size) {
    live_blocks++;
    return (calloc)(count, size);
}

void *counted_realloc(void *block, size_t size) {
    live_blocks += block == NULL;
    return (realloc)(block, size);
}

void counted_free(void *block) {
    live_blocks -= block != NULL;
    (free)(block);
}

static void add(int number) {
    if (number_count < MOST_NUMBERS) numbers[number_count++] = number;
}

static void add_cell(Cell cell) {
    add(cell.x);
    add(cell.y);
}

static void add_text(const char *text) {
    for (; *text; text++) add((unsigned char)*text);
}

static void reply(void) {
    static char line[12 * MOST_NUMBERS + 64];
    char *end = line + sprintf(line, "<<tanchishe>> %lld", nanos);
    for (int at = 0; at < number_count; at++) end += sprintf(end, " %d", numbers[at]);
    *end++ = '\n';
    fwrite(line, 1, end - line, stdout);
    number_count = 0;
    nanos = 0;
}

static void count_event(void) {
    if (++events == MOST_EVENTS) {
        reply();
        exit(0);
    }
}

void screen_show(const char board[], int points) {
    add(SHOWN);
    add(points);
    add_text(board);
    count_event();
}

void screen_sleep(int milliseconds) {
    sleeps++;
    add(SLEPT);
    add(milliseconds);
    count_event();
}

bool screen_read_key(Direction *key) {
    if (keys_read == key_count || key_times[keys_read] > sleeps) return false;
    *key = keys[keys_read++];
    return true;
}

static int number(void) {
    int read = 0;
    return scanf("%d", &read) == 1 ? read : 0;
}

static Cell cell(void) {
    Cell read;
    read.x = number();
    read.y = number();
    return read;
}

static long long now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000000LL + time.tv_nsec;
}

static void look(void) {
    static Cell cells[MOST_CELLS];
    memset(cells, 0, sizeof cells);
    int length = body(game, cells);
    add(get_state(game));
    add_cell(get_food(game));
    for (int at = 0; at < length && at < MOST_CELLS; at++) add_cell(cells[at]);
}

static void obey(const char *verb) {
    if (!strcmp(verb, "new")) {
        Cell size = cell();
        live_blocks = key_count = keys_read = sleeps = events = 0;
        game = new_game(size.x, size.y, number());
    } else if (!strcmp(verb, "food")) {
        set_food(game, cell());
    } else if (!strcmp(verb, "turn")) {
        turn(game, (Direction)number());
    } else if (!strcmp(verb, "step")) {
        int count = number();
        long long start = now();
        while (count-- > 0) step(game);
        nanos += now() - start;
    } else if (!strcmp(verb, "look")) {
        look();
    } else if (!strcmp(verb, "inside")) {
        Cell asked = cell();
        add(is_inside(game, asked.x, asked.y));
    } else if (!strcmp(verb, "place")) {
        place_food(game);
        add_cell(get_food(game));
    } else if (!strcmp(verb, "pace")) {
        add(score(game));
        add(delay(game));
    } else if (!strcmp(verb, "draw")) {
        // A text that lacks its final zero must not happen to find one.
        static char text[MOST_CELLS];
        memset(text, '?', sizeof text - 1);
        draw(game, text);
        add_text(text);
    } else if (!strcmp(verb, "key")) {
        key_times[key_count] = number();
        keys[key_count++] = (Direction)number();
    } else if (!strcmp(verb, "play")) {
        play(game);
    } else if (!strcmp(verb, "free")) {
        free_game(game);
        add(live_blocks);
    }
}

int main(void) {
    // What was printed before a crash must not die in a buffer.
    setvbuf(stdout, NULL, _IONBF, 0);
    srand((unsigned)now());
    reply();
    char verb[16];
    while (scanf("%15s", verb) == 1) {
        obey(verb);
        if (getchar() == '\n') reply();
    }
    return 0;
}
