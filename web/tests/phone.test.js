// Every screen, by real touches at a phone's size.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, openSite } from "./visitor.js";

const site = await openSite();
after(() => site.close());

async function assertFitForFingers(visitor) {
  const heights = (buttons) => buttons.map((button) => [button.textContent, button.getBoundingClientRect().height]);
  for (const [name, height] of await visitor.page.locator("#outline [role=button]").evaluateAll(heights)) {
    assert.ok(height > 43.5, `${name} is ${height} px high`);
  }
}

async function goBack(visitor) {
  await visitor.page.evaluate(() => history.back());
  await visitor.frames(8);
}

test("every menu is opened by a tap, has rows for fingers, and is left by Back", async () => {
  const visitor = await site.visitor({ ...PHONE, viewport: { width: 640, height: 320 }, deviceScaleFactor: 1 });
  await visitor.visit();
  await visitor.sees("Eat, grow");
  const screens = [
    ["Adventure"], ["Daily"], ["Puzzles"], ["Together", "Versus", "Mode"], ["Together", "Your name"],
    ["Free play", "Speed Normal", "Custom"], ["Free play", "Custom", "Twists"],
    ["Me", "Your things"], ["Me", "Skins"], ["Me", "Scores"], ["Settings", "Language"], ["Settings", "Theme"], ["Settings", "Help"],
  ];
  for (const path of screens) {
    for (const name of path) {
      await visitor.tap(name);
      await assertFitForFingers(visitor);
    }
    for (const _ of path) await goBack(visitor);
    await visitor.sees("Welcome");
  }
  await visitor.leave();
});

test("a game has a button for the autopilot, and pauses when the phone is turned", async () => {
  const visitor = await site.visitor(PHONE);
  await visitor.visit("?size=9x9&speed=2000");
  await visitor.swipe([180, 400], [220, 400]);
  await visitor.tap("Pause", "Autopilot", "Resume");
  await visitor.sees("Take over");
  await visitor.page.setViewportSize({ width: 640, height: 360 });
  await visitor.sees("Paused");
  await assertFitForFingers(visitor);
  await visitor.leave();
});

test("in the editor a tap counts once, a pinch draws nothing, and the drawing comes back", async () => {
  const visitor = await site.visitor(PHONE);
  await visitor.visit();
  await visitor.tap("Free play", "Level editor", "New level", "Portal");
  await assertFitForFingers(visitor);
  const [x, y] = await visitor.centreOf("My level", "div");
  const touch = async (across) => (await visitor.page.touchscreen.tap(x + across, y), visitor.frames());
  await touch(0);
  await touch(52);
  await visitor.tap("Wall");
  await visitor.pinch([x, y], 60, 90, 120);
  await touch(52);
  await touch(-52);
  await visitor.tap("Undo", "Name");
  await visitor.page.keyboard.insertText("迷宫龘");
  await visitor.tap("OK");
  await visitor.visit();
  assert.match((await visitor.stored("drafts"))[0], /^\.{4}>\.{7}A\.#\.A\.{8}$/m);
  await visitor.tap("Free play");
  await visitor.sees("迷宫龘");
  await visitor.tap("Continue drawing", "Save");
  assert.equal((await visitor.stored("levels")).length, 1);
  await visitor.leave();
});

test("a link's twists are introduced, and the game is kept with them", async () => {
  const visitor = await site.visitor(PHONE);
  await visitor.visit("?twist=keys,dark&seed=2&size=9x9&speed=300");
  await visitor.sees("Fetch the key first");
  await visitor.swipe([180, 400], [180, 360]);
  await visitor.sees("You hit the wall");
  await visitor.frames();
  assert.match((await visitor.stored("games/"))[0], /^tanchishe replay 3\n[^]*\ntwists keys,dark\n/);
  await visitor.leave();
});
