"""One ordered dictionary is both the queue and the set, and food is drawn until it is free."""

import random
from collections import OrderedDict
from enum import Enum

Direction = Enum("Direction", {"UP": -1j, "DOWN": 1j, "LEFT": -1, "RIGHT": 1})
State = Enum("State", {"PLAYING": 0, "LOST": 1, "WON": 2})


class Game:
    def __init__(self, width, height, length):
        self.width, self.height, self.first_length = width, height, length
        self.state = State.PLAYING
        self.cells = OrderedDict.fromkeys((x, height // 2) for x in range(length))
        self.ways = [1]
        self.place_food()

    def is_inside(self, x, y):
        return x in range(self.width) and y in range(self.height)

    def body(self):
        return list(reversed(self.cells))

    def step(self):
        if self.state is not State.PLAYING:
            return
        self.ways = self.ways[1:] or self.ways
        target = complex(*next(reversed(self.cells))) + self.ways[0]
        head = int(target.real), int(target.imag)
        if not self.is_inside(*head) or (head in self.cells and head != next(iter(self.cells))):
            self.state = State.LOST
        elif head == self.food:
            self.cells[head] = None
            self.place_food()
        else:
            self.cells.popitem(last=False)
            self.cells[head] = None

    def turn(self, direction):
        if len(self.ways) < 4 and self.ways[-1] not in (direction.value, -direction.value):
            self.ways.append(direction.value)

    def place_food(self):
        self.food = None
        if len(self.cells) == self.width * self.height:
            self.state = State.WON
        while self.state is State.PLAYING and (self.food is None or self.food in self.cells):
            self.food = random.randrange(self.width), random.randrange(self.height)

    def score(self):
        return 10 * (len(self.cells) - self.first_length)

    def delay(self):
        return max(200 - self.score(), 60)

    def draw(self):
        marks = {self.food: "*", **dict.fromkeys(self.cells, "o"), self.body()[0]: "@"}
        rows = ([marks.get((x, y), ".") for x in range(self.width)] for y in range(self.height))
        return "".join("".join(row) + "\n" for row in rows)


def play(game, screen):
    while game.state is State.PLAYING:
        screen.show(game.draw(), game.score())
        screen.sleep(game.delay())
        for key in iter(screen.read_key, None):
            game.turn(key)
        game.step()
