// Installing, playing with no network, updating, and taking everything to another program.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { PHONE, openSite } from "./visitor.js";

const site = await openSite();
after(() => site.close());

test("it can be installed, plays with no network, and takes an update without losing a game", async () => {
  const visitor = await site.visitor(PHONE);
  const versions = () => visitor.page.evaluate(() => caches.keys());
  await visitor.visit();
  await visitor.page.evaluate(() => navigator.serviceWorker.ready);
  const device = await visitor.page.context().newCDPSession(visitor.page);
  const { errors, data } = await device.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);

  site.server.alter = () => undefined;
  await visitor.visit("?puzzle=1");
  await visitor.swipe([180, 400], [140, 400]);
  await visitor.sees("Moves 1");

  const [old] = await versions();
  const updated = { "worker.js": ['VERSION = "', 'VERSION = "next'], "index.html": ["<body>", '<body id="next">'] };
  site.server.alter = (name, body) => (updated[name] ? String(body).replace(...updated[name]) : body);
  await visitor.page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await visitor.swipe([180, 400], [140, 400]);
  await visitor.sees("Moves 2");

  site.server.alter = () => undefined;
  await visitor.visit();
  assert.deepEqual(await versions(), [old.replace(/ (\w+)$/, " next$1")]);
  assert.equal(await visitor.page.locator("body#next").count(), 1);
  await visitor.tap("Continue");
  await visitor.sees("Moves 2");
  delete site.server.alter;
  await visitor.leave();
});

test("everything is exported as one file, which another browser imports whole or not at all", async () => {
  const [first, second] = [await site.visitor(), await site.visitor()];
  await first.visit("?puzzle=1");
  await first.press(..."aaawddssaw");
  await first.sees("3 of 3 stars");
  await first.click("Menu", "More", "Your things");
  const [download] = await Promise.all([first.page.waitForEvent("download"), first.click("Export everything")]);
  const text = readFileSync(await download.path(), "utf8");

  await second.visit();
  for (const [contents, answer] of [[text.slice(0, 300), "cut short"], [text, "New games and levels: 1"]]) {
    const file = join(site.scratch, "everything.json");
    writeFileSync(file, contents);
    await second.page.locator("input[type=file]").setInputFiles(file);
    await second.sees(answer);
  }
  await second.sees("1/24");
  await first.leave();
  await second.leave();
});
