// @ts-check
// How long the browser game waits for its database, with few games in it and with very many.
// Usage: cargo web && node web/benches/storage.js

import { backupOf, finishedGames } from "../tests/database.js";
import { openSite } from "../tests/visitor.js";

const ROUNDS = 9;

/** Runs in the page. Notes when the last transaction ended, and when the last key went down. */
function watchTheDatabase() {
  const times = { key: 0, database: 0 };
  Object.assign(globalThis, { times });
  addEventListener("keydown", () => (times.key = performance.now()), true);
  const begin = IDBDatabase.prototype.transaction;
  /** @param {Parameters<typeof begin>} values */
  IDBDatabase.prototype.transaction = function (...values) {
    const transaction = begin.apply(this, values);
    transaction.addEventListener("complete", () => (times.database = performance.now()));
    return transaction;
  };
}

/**
 * Milliseconds from the last key, or from the page's start, until the database has fallen quiet.
 * @param {import("playwright-core").Page} page
 * @returns {Promise<number>}
 */
async function untilQuiet(page) {
  await page.waitForFunction("times.database > times.key && performance.now() > times.database + 700");
  return page.evaluate("times.database - times.key");
}

/** @param {number[]} values */
function median(values) {
  return values.sort((a, b) => a - b)[values.length >> 1].toFixed(0);
}

const site = await openSite();
console.log("games\ttables\tfirst menu\tgame's end\tback to menu (ms)");
for (const [games, tables] of [[100, 1], [50_000, 1], [50_000, 365]]) {
  const visitor = await site.visitor({});
  const { page } = /** @type {any} */ (visitor);
  page.setDefaultTimeout(600_000);
  await page.addInitScript(watchTheDatabase);
  await visitor.visit();
  await page.setInputFiles("input[type=file]", backupOf(finishedGames(games, tables)));
  await visitor.sees(`Imported. New games and levels: ${games}`);
  await untilQuiet(page);

  const starts = [];
  const ends = [];
  const menus = [];
  for (let round = 0; round < ROUNDS; round++) {
    await visitor.visit();
    starts.push(await untilQuiet(page));
    await visitor.visit("?mode=puzzle");
    await untilQuiet(page);
    await visitor.press("ArrowRight", "ArrowUp");
    ends.push(await untilQuiet(page));
    await visitor.press("Escape");
    menus.push(await untilQuiet(page));
  }
  console.log([games, tables, ...[starts, ends, menus].map(median)].join("\t"));
  await visitor.leave();
}
await site.close();
