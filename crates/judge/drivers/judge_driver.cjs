// Loads a learner's class and answers the judge. `src/class/driver.rs` has the protocol.

const fs = require("node:fs");
const { SourceMap } = require("node:module");
const path = require("node:path");
const readline = require("node:readline");
const { inspect } = require("node:util");
const vm = require("node:vm");

const FILE = "your_solution.js";
const NO_CLASS = 97;
const NO_LODASH = 98;

// Otherwise what is printed to a pipe may wait in memory, and never arrive from an endless loop.
for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking(true);
const write = process.stdout.write.bind(process.stdout);
const show = (word) => (Number.isInteger(word) ? word : inspect(word).replaceAll("\n", " "));
const reply = (...words) => write(`<<tanchishe>> ${words.map(show).join(" ")}\n`);
const nanosSince = (start) => Number(process.hrtime.bigint() - start);

// A class in TypeScript was compiled to FILE, and its errors must name its own lines.
function inOwnSource(stack) {
  if (!fs.existsSync(`${FILE}.map`)) return stack;
  const map = new SourceMap(JSON.parse(fs.readFileSync(`${FILE}.map`, "utf8")));
  const place = (_, line, column) => `your_solution.ts:${map.findEntry(line - 1, column - 1).originalLine + 1}`;
  return stack.replace(/your_solution\.js:(\d+):(\d+)/g, place);
}

process.on("uncaughtException", (error) => {
  const isOwn = (line) => !/^\s+at /.test(line) || line.includes(FILE);
  write(`${inOwnSource(String(error?.stack ?? error).split("\n").filter(isOwn).join("\n"))}\n`);
  process.exit(1);
});

// The sites supply these two. A learner's own class of either name hides ours.
globalThis.Deque = class {
  #items = new Map();
  #first = 0;
  constructor(items = []) { items.forEach((item) => this.pushBack(item)); }
  static fromArray(items) { return new this(items); }
  size() { return this.#items.size; }
  isEmpty() { return this.size() === 0; }
  front() { return this.#items.get(this.#first) ?? null; }
  back() { return this.#items.get(this.#first + this.size() - 1) ?? null; }
  pushFront(item) { this.#items.set(--this.#first, item); return this; }
  pushBack(item) { this.#items.set(this.#first + this.size(), item); return this; }
  popFront() { const item = this.front(); this.#items.delete(this.#first++); return item; }
  popBack() { const item = this.back(); this.#items.delete(this.#first + this.size() - 1); return item; }
  toArray() { return Array.from({ length: this.size() }, (_, at) => this.#items.get(this.#first + at)); }
  clear() { this.#items.clear(); }
};
globalThis.Queue = class extends Deque {
  enqueue(item) { return this.pushBack(item); }
  dequeue() { return this.popFront(); }
  push(item) { return this.pushBack(item); }
  pop() { return this.popFront(); }
};

// The sites supply lodash too. It is looked for where Debian and `npm install --global` put it.
function supplyLodash(source) {
  const code = source.replace(/\/\/.*|\/\*[^]*?\*\//g, "");
  const isUsed = /(?<![\w$.])_\.[a-z]\w*\(/.test(code) && !/(let|const|var)\s+_\s*=|[(,]\s*_\s*[,)]|_\s*=>/.test(code);
  const nodeFolder = path.dirname(process.execPath);
  const paths = ["/usr/share/nodejs", path.join(nodeFolder, "../lib"), path.join(process.env.APPDATA ?? nodeFolder, "npm")];
  const places = ["lodash", ...paths.flatMap((folder) => [path.join(folder, "lodash"), path.join(folder, "node_modules/lodash")])];
  for (const place of /\b_\b/.test(code) ? places : []) {
    try {
      return (globalThis._ = require(place));
    } catch {
      // It may be in the next place.
    }
  }
  if (isUsed) process.exit(NO_LODASH);
}

function load(name) {
  const source = `${fs.readFileSync(FILE, "utf8")}\n;return typeof ${name} === "function" ? ${name} : module.exports;`;
  supplyLodash(source);
  const own = { exports: {} };
  const found = vm.compileFunction(source, ["require", "module", "exports"], { filename: FILE })(require, own, own.exports);
  return typeof found === "function" ? found : process.exit(NO_CLASS);
}

const SnakeGame = load(process.argv[2]);
let game, otherGame;
reply(0);
readline.createInterface({ input: process.stdin }).on("line", (request) => {
  const [verb, ...words] = request.split(" ");
  if (verb === "new") {
    const [width, height, ...numbers] = words.map(Number);
    const food = Array.from({ length: numbers.length / 2 }, (_, at) => numbers.slice(2 * at, 2 * at + 2));
    otherGame = game;
    const start = process.hrtime.bigint();
    game = new SnakeGame(width, height, food);
    reply(nanosSince(start));
  } else if (verb === "move") {
    const [scores, start] = [[], process.hrtime.bigint()];
    for (const letter of words[0]) {
      scores.push(game.move(letter));
      if (scores.at(-1) === -1) break;
    }
    reply(nanosSince(start), ...scores);
  } else {
    [game, otherGame] = [otherGame, game];
    reply(0);
  }
});
