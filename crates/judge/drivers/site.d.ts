// What the sites supply unasked in TypeScript. `judge_driver.cjs` has the code.

declare const console: { log(...values: unknown[]): void; error(...values: unknown[]): void };
// lodash has hundreds of functions, and its types are not here.
declare const _: any;

declare class Deque<T = any> {
  constructor(items?: T[]);
  static fromArray<T>(items: T[]): Deque<T>;
  size(): number;
  isEmpty(): boolean;
  front(): T;
  back(): T;
  pushFront(item: T): this;
  pushBack(item: T): this;
  popFront(): T;
  popBack(): T;
  toArray(): T[];
  clear(): void;
}

declare class Queue<T = any> extends Deque<T> {
  enqueue(item: T): this;
  dequeue(): T;
  push(item: T): this;
  pop(): T;
}
