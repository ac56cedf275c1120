export default class SnakeGame {
  constructor(width, height, food) {
    Object.assign(this, { width, height, food, score: 0 });
    this.body = new Queue([[0, 0]]);
    this.taken = new Set([this.key(0, 0)]);
  }

  key(row, column) {
    return `${row},${column}`;
  }

  move(direction) {
    const [down, right] = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] }[direction];
    const row = this.body.back()[0] + down;
    const column = this.body.back()[1] + right;
    if (row < 0 || row >= this.height || column < 0 || column >= this.width) return -1;
    const food = this.food[this.score];
    if (food && food[0] === row && food[1] === column) this.score++;
    else this.taken.delete(this.key(...this.body.dequeue()));
    if (this.taken.has(this.key(row, column))) return -1;
    this.taken.add(this.key(row, column));
    this.body.enqueue([row, column]);
    return this.score;
  }
}
