# ruff: noqa: F821, UP006
class SnakeGame:
    def __init__(self, width: int, height: int, food: List[List[int]]):
        self.width, self.height, self.food = width, height, food
        self.body = deque([(0, 0)])
        self.taken = set(self.body)
        self.score = 0

    def move(self, direction: str) -> int:
        row, column = self.body[-1]
        row += (direction == "D") - (direction == "U")
        column += (direction == "R") - (direction == "L")
        if row < 0 or column < 0 or row == self.height or column == self.width:
            return -1
        if self.score < len(self.food) and self.food[self.score] == [row, column]:
            self.score += 1
        else:
            self.taken.discard(self.body.popleft())
        if (row, column) in self.taken:
            return -1
        self.body.append((row, column))
        self.taken.add((row, column))
        return self.score
