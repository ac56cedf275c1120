// What a browser can do to a page must not cost the player anything.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite } from "./visitor.js";

const site = await openSite();
after(() => site.close());

async function inPausedGame() {
  const visitor = await site.visitor();
  await visitor.visit("?mode=puzzle&lang=en&theme=worm");
  await visitor.press("ArrowDown", "Space");
  await visitor.sees("Paused");
  return visitor;
}

test("a link applies once", async () => {
  const visitor = await inPausedGame();
  await visitor.click("Menu", "Settings", "Language", "简体中文");
  await visitor.page.reload();
  await visitor.sees("欢迎");
  await visitor.sees("继续");
  await visitor.leave();
});

test("a game that is continued in another tab is closed in the first", async () => {
  const first = await inPausedGame();
  const second = await first.anotherTab();
  await second.visit();
  await second.click("Continue");
  await first.sees("continued in another tab");
  await first.page.close();
  assert.equal((await second.stored("unfinished")).length, 1);
  await second.leave();
});

test("a game that is deleted in another tab is closed in the first, which says so", async () => {
  const first = await inPausedGame();
  await first.click("Restart");
  await first.press("ArrowDown", "Space");
  const second = await first.anotherTab();
  await second.visit();
  await second.click("Me", "Unfinished games");
  await second.sees("Puzzle");
  await second.press("Enter");
  await second.click("Delete this game", "Delete this game");
  await first.sees("deleted in another tab");
  await second.leave();
});

test("a tab that is closed in play has kept its last move", async () => {
  const first = await site.visitor();
  await first.visit("?mode=puzzle");
  await first.press("ArrowDown", "ArrowRight");
  await first.sees(/^Pause$/);
  const second = await first.anotherTab();
  await first.page.close({ runBeforeUnload: true });
  await second.visit();
  await second.sees("Continue");
  assert.match((await second.stored("unfinished")).join(), /^moves 1 DR$/m);
  await second.leave();
});

test("a lost WebGL context saves the game and draws it again", async () => {
  const visitor = await site.visitor();
  await visitor.visit("?mode=puzzle");
  await visitor.press("ArrowDown");
  await visitor.sees(/^Pause$/);
  await visitor.page.evaluate(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await visitor.sees("Paused");
  assert.equal((await visitor.stored("unfinished")).length, 1);
  assert.equal(await visitor.page.evaluate(() => document.querySelector("canvas").getContext("webgl2").isContextLost()), false);
  await visitor.press("Space", "ArrowLeft");
  await visitor.sees("You hit the wall");
  await visitor.leave();
});

test("Tab and F5 stay the browser's", async () => {
  const visitor = await site.visitor();
  await visitor.visit();
  const isLeftAlone = (key) => document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
  assert.ok(await visitor.page.evaluate(isLeftAlone, "F5"));
  assert.ok(!(await visitor.page.evaluate(isLeftAlone, "F1")));
  await visitor.page.evaluate(() => document.querySelector("canvas").after(document.createElement("button")));
  await visitor.press("Tab");
  await visitor.frames();
  assert.equal(await visitor.page.evaluate(() => document.activeElement.tagName), "BUTTON");
  await visitor.leave();
});
