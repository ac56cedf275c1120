// A linked list from the tail to the head, with food on the n-th free cell and a loop that sleeps last.

#include <stdlib.h>
#include <string.h>

#include "snake.h"

typedef struct Node {
    Cell cell;
    struct Node *newer;
} Node;

struct Game {
    int width, height, length, eaten, waiting;
    State state;
    Cell food;
    Node *head, *tail;
    char *taken;
    Direction ways[4];
};

static const Cell OFFSETS[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

static int place_of(const Game *game, Cell cell) { return cell.y * game->width + cell.x; }

static void grow(Game *game, Cell cell) {
    Node *node = malloc(sizeof *node);
    *node = (Node){cell, NULL};
    *(game->head ? &game->head->newer : &game->tail) = node;
    game->head = node;
    game->taken[place_of(game, cell)] = 1;
    game->length++;
}

static void drop_tail(Game *game) {
    Node *tail = game->tail;
    game->taken[place_of(game, tail->cell)] = 0;
    game->length--;
    game->tail = tail->newer;
    free(tail);
}

Game *new_game(int width, int height, int length) {
    Game *game = malloc(sizeof *game);
    *game = (Game){.width = width, .height = height, .ways = {RIGHT}, .taken = calloc(width, height)};
    for (int x = 0; x < length; x++) grow(game, (Cell){x, height / 2});
    place_food(game);
    return game;
}

void free_game(Game *game) {
    while (game->tail) drop_tail(game);
    free(game->taken);
    free(game);
}

bool is_inside(const Game *game, int x, int y) { return !(x < 0 || y < 0 || x >= game->width || y >= game->height); }

int body(const Game *game, Cell cells[]) {
    int index = game->length;
    for (const Node *node = game->tail; node; node = node->newer) cells[--index] = node->cell;
    return game->length;
}

void step(Game *game) {
    if (game->state != PLAYING) return;
    if (game->waiting > 0) memmove(game->ways, game->ways + 1, game->waiting-- * sizeof(Direction));
    Cell head = {game->head->cell.x + OFFSETS[game->ways[0]].x, game->head->cell.y + OFFSETS[game->ways[0]].y};
    int place = place_of(game, head);
    if (!is_inside(game, head.x, head.y) || (game->taken[place] && place != place_of(game, game->tail->cell))) {
        game->state = LOST;
    } else if (place == place_of(game, game->food)) {
        grow(game, head);
        game->eaten++;
        place_food(game);
    } else {
        drop_tail(game);
        grow(game, head);
    }
}

void turn(Game *game, Direction direction) {
    if (game->waiting < 3 && direction / 2 != game->ways[game->waiting] / 2) game->ways[++game->waiting] = direction;
}

void place_food(Game *game) {
    int free_cells = game->width * game->height - game->length;
    if (free_cells == 0) {
        game->food = (Cell){-1, -1};
        game->state = WON;
        return;
    }
    int place = -1;
    for (int left = rand() % free_cells; left >= 0;) left -= !game->taken[++place];
    game->food = (Cell){place % game->width, place / game->width};
}

int score(const Game *game) { return game->eaten * 10; }
int delay(const Game *game) { return game->eaten < 14 ? 200 - score(game) : 60; }

void draw(const Game *game, char text[]) {
    int row = game->width + 1;
    for (int at = 0; at < row * game->height; at++) text[at] = at % row == game->width ? '\n' : '.';
    text[row * game->height] = '\0';
    if (game->food.x >= 0) text[game->food.y * row + game->food.x] = '*';
    for (const Node *node = game->tail; node; node = node->newer) {
        text[node->cell.y * row + node->cell.x] = node->newer ? 'o' : '@';
    }
}

void play(Game *game) {
    char text[1024];
    Direction key;
    do {
        while (screen_read_key(&key)) turn(game, key);
        step(game);
        draw(game, text);
        screen_show(text, score(game));
        screen_sleep(delay(game));
    } while (game->state == PLAYING);
}

State get_state(const Game *game) { return game->state; }
Cell get_food(const Game *game) { return game->food; }
void set_food(Game *game, Cell food) { game->food = food; }
