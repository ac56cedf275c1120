/**
 * @param {number[][]} food
 */
var SnakeGame = function (width, height, food) {
  this.width = width;
  this.height = height;
  this.food = food.map(String);
  this.body = [[0, 0]];
};

SnakeGame.prototype.move = function (direction) {
  const [row, column] = this.body[0];
  const head = [row + (direction === "D") - (direction === "U"), column + (direction === "R") - (direction === "L")];
  if (String(head) !== this.food[this.body.length - 1]) this.body.pop();
  if (this.body.some((cell) => cell[0] === head[0] && cell[1] === head[1])) return -1;
  this.body.unshift(head);
  return Math.min(...head) < 0 || head[0] >= this.height || head[1] >= this.width ? -1 : this.body.length - 1;
};

console.log(new SnakeGame(3, 2, []).move("R"));
module.exports = { SnakeGame };
