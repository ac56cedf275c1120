class SnakeGame {
  private body = new Deque<number[]>([[0, 0]]);
  private taken = new Set<string>(["0,0"]);
  private score = 0;

  constructor(private width: number, private height: number, private food: number[][]) {}

  move(direction: string): number {
    let [row, column] = this.body.back();
    row += Number(direction === "D") - Number(direction === "U");
    column += Number(direction === "R") - Number(direction === "L");
    if (row < 0 || row >= this.height || column < 0 || column >= this.width) return -1;
    if (`${this.food[this.score]}` === `${row},${column}`) {
      this.score++;
    } else {
      this.taken.delete(`${this.body.popFront()}`);
    }
    if (this.taken.has(`${row},${column}`)) return -1;
    this.body.pushBack([row, column]);
    this.taken.add(`${row},${column}`);
    return this.score;
  }
}
