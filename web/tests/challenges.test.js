// A challenge between two browsers, with nothing but static files.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, openSite } from "./visitor.js";

const site = await openSite();
after(() => site.close());

const permissions = ["clipboard-read", "clipboard-write"];

async function copiedQuery(visitor) {
  await visitor.sees(/^Copied/);
  return new URL(await visitor.page.evaluate(() => navigator.clipboard.readText())).search;
}

test("a run goes to a friend's phone as a link, and the answer comes back", async () => {
  const sender = await site.visitor({ permissions });
  await sender.visit("?puzzle=1");
  await sender.press(..."aaawddssaw");
  await sender.sees("3 of 3 stars");
  await sender.click("Challenge a friend", "Your name");
  await sender.page.keyboard.insertText("<b>Mei</b>");
  await sender.click("OK");
  const challenge = await copiedQuery(sender);

  const friend = await site.visitor({ ...PHONE, viewport: { width: 640, height: 360 }, permissions });
  await friend.visit(challenge.slice(0, -20));
  await friend.sees("the challenge is cut short");
  await friend.visit(challenge);
  await friend.sees("<b>Mei</b> challenges you");
  await friend.sees("Moves 10");
  await friend.tap("Race the ghost");
  await friend.press(..."aaawddssaw");
  await friend.sees("A tie with <b>Mei</b>");
  await friend.tap("Send your answer");

  await sender.visit(await copiedQuery(friend));
  await sender.sees("A friend has answered");
  await Promise.all([sender.leave(), friend.leave()]);
});

test("a visitor fetches only the fonts of their own script", async () => {
  for (const [locale, expected] of [["en-US", []], ["zh-TW", ["zh-TW-Bold.otf", "zh-TW-Regular.otf"]]]) {
    const fonts = new Set();
    site.server.alter = (name, body) => (name.endsWith(".otf") && fonts.add(name), body);
    const visitor = await site.visitor({ locale });
    await visitor.visit();
    await visitor.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    assert.deepEqual([...fonts].sort(), expected);
    await visitor.leave();
  }
  delete site.server.alter;
});

test("a phone buzzes on a crash, unless it asks for reduced motion", async () => {
  for (const [reducedMotion, expected] of [["no-preference", 1], ["reduce", 0]]) {
    const visitor = await site.visitor({ ...PHONE, reducedMotion });
    await visitor.page.addInitScript(() => {
      window.buzzes = 0;
      navigator.vibrate = () => ++window.buzzes;
    });
    await visitor.visit("?size=3x3&speed=500");
    await visitor.swipe([180, 400], [180, 360]);
    await visitor.sees("You hit the wall");
    assert.equal(await visitor.page.evaluate(() => window.buzzes), expected);
    await visitor.leave();
  }
});
