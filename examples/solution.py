"""Put your own SnakeGame here, then: tanchishe judge -- python3 examples/solution.py"""

import sys
from collections import deque

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


class SnakeGame:
    def __init__(self, width: int, height: int, food: list[list[int]]) -> None:
        self.width, self.height, self.food = width, height, food
        self.body = deque([(0, 0)])  # the head is last
        self.covered = {(0, 0)}
        self.score = 0

    def move(self, direction: str) -> int:
        down, right = STEPS[direction]
        row, column = self.body[-1][0] + down, self.body[-1][1] + right
        if not (0 <= row < self.height and 0 <= column < self.width):
            return -1
        if self.score < len(self.food) and self.food[self.score] == [row, column]:
            self.score += 1
        else:
            self.covered.remove(self.body.popleft())  # the tail leaves first
        if (row, column) in self.covered:
            return -1
        self.body.append((row, column))
        self.covered.add((row, column))
        return self.score


def main() -> None:
    """Speaks the judge's protocol. Leave this as it is."""
    *words, moves = sys.stdin.read().split()
    width, height, _, *numbers = map(int, words)
    game = SnakeGame(width, height, [numbers[i : i + 2] for i in range(0, len(numbers), 2)])
    for direction in moves:
        score = game.move(direction)
        print(score)
        if score == -1:
            break


if __name__ == "__main__":
    main()
