// @@: header

#ifndef SNAKE_H
#define SNAKE_H

#include <stdbool.h>

// @@: cell
typedef struct {
    int x;
    int y;
} Cell;

typedef enum { UP, DOWN, LEFT, RIGHT } Direction;
typedef enum { PLAYING, LOST, WON } State;
typedef struct Game Game;

Game *new_game(int width, int height, int length);
void free_game(Game *game);
bool is_inside(const Game *game, int x, int y);
int body(const Game *game, Cell cells[]);
void step(Game *game);
void turn(Game *game, Direction direction);
void place_food(Game *game);
int score(const Game *game);
int delay(const Game *game);
void draw(const Game *game, char text[]);
void play(Game *game);

State get_state(const Game *game);
Cell get_food(const Game *game);
void set_food(Game *game, Cell food);

// @@: screen
void screen_show(const char board[], int points);
void screen_sleep(int milliseconds);
// @@: read-key-c
bool screen_read_key(Direction *key);

#endif
