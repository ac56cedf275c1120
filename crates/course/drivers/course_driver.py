"""Calls a learner's game and answers the course. `src/pupil.rs` has the protocol."""

from __future__ import annotations

import importlib
import io
import os
import sys
from collections.abc import Iterator
from time import perf_counter_ns
from types import TracebackType
from typing import Any

SLEPT = -1
SHOWN = -2
MOST_EVENTS = 300


def show_error(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    while trace and not trace.tb_frame.f_code.co_filename.endswith("snake.py"):
        trace = trace.tb_next
    sys.stdout.flush()
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


class Driver:
    """It is also the screen that the learner's loop is given."""

    def __init__(self) -> None:
        self.snake: Any = importlib.import_module("snake")
        self.directions = [self.snake.Direction[name] for name in ("UP", "DOWN", "LEFT", "RIGHT")]
        self.game: Any = None
        self.numbers: list[object] = []
        self.nanos = 0
        self.keys: list[tuple[int, int]] = []
        self.sleeps = 0
        self.events = 0

    def reply(self) -> None:
        sys.stdout.flush()
        line = " ".join(repr(number).replace("\n", " ") for number in self.numbers)
        print("<<tanchishe>>", self.nanos, line, file=sys.__stdout__, flush=True)
        self.numbers = []
        self.nanos = 0

    def note(self, event: list[object]) -> None:
        self.numbers += event
        self.events += 1
        if self.events == MOST_EVENTS:
            self.reply()
            os._exit(0)

    def show(self, board: str, score: int) -> None:
        self.note([SHOWN, score, *board.encode()])

    def sleep(self, milliseconds: int) -> None:
        self.sleeps += 1
        self.note([SLEPT, milliseconds])

    def read_key(self) -> Any:
        if self.keys and self.keys[0][0] <= self.sleeps:
            return self.directions[self.keys.pop(0)[1]]
        return None

    def obey(self, verb: str, words: Iterator[str]) -> None:
        def number() -> int:
            return int(next(words))

        game = self.game
        if verb == "new":
            self.game = self.snake.Game(number(), number(), number())
            self.keys, self.sleeps, self.events = [], 0, 0
        elif verb == "food":
            food = (number(), number())
            game.food = None if food == (-1, -1) else food
        elif verb == "turn":
            game.turn(self.directions[number()])
        elif verb == "step":
            count = number()
            start = perf_counter_ns()
            for _ in range(count):
                game.step()
            self.nanos += perf_counter_ns() - start
        elif verb == "look":
            self.numbers += [self.snake.State(game.state).value, *(game.food or (-1, -1))]
            for x, y in game.body():
                self.numbers += [x, y]
        elif verb == "inside":
            self.numbers.append(1 if game.is_inside(number(), number()) else 0)
        elif verb == "place":
            game.place_food()
            self.numbers += game.food or (-1, -1)
        elif verb == "pace":
            self.numbers += [game.score(), game.delay()]
        elif verb == "draw":
            self.numbers += game.draw().encode()
        elif verb == "key":
            self.keys.append((number(), number()))
        elif verb == "play":
            self.snake.play(game, self)
        elif verb == "free":
            self.numbers.append(0)


def main() -> None:
    requests, sys.stdin = sys.stdin, io.StringIO()
    sys.excepthook = show_error
    driver = Driver()
    driver.reply()
    for request in requests:
        words = iter(request.split())
        for verb in words:
            driver.obey(verb, words)
        driver.reply()


if __name__ == "__main__":
    main()
