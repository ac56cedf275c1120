# ruff: noqa: F821
class Solution:
    class Snake:
        def __init__(self, width, height, food):
            self.rows, self.columns, self.food = range(height), range(width), food[::-1]
            self.body = collections.OrderedDict({(0, 0): None})

        def move(self, direction):
            print("moving", direction, end="")
            (row, column), (down, right) = next(reversed(self.body)), STEPS[direction]
            head = (row + down, column + right)
            if self.food and tuple(self.food[-1]) == head:
                self.food.pop()
            else:
                self.body.popitem(last=False)
            if head in self.body or head[0] not in self.rows or head[1] not in self.columns:
                return -1
            self.body[head] = None
            return len(self.body) - 1


STEPS = dict(U=(-1, 0), D=(1, 0), L=(0, -1), R=(0, 1))
game = Solution.Snake(width, height, food)
print(game.move(input()))
