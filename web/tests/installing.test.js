// Installing, playing with no network, updating, and taking everything to another program.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { PHONE, openSite } from "./visitor.js";

const site = await openSite();
after(() => site.close());

const BUILT = new URL("../../dist/web/", import.meta.url);
const built = (name) => readFileSync(new URL(name, BUILT));
const sha256 = (bytes, encoding) => createHash("sha256").update(bytes).digest(encoding);

/** The files that differ in a later release. Its script sets `isNext`, and its page has the id "next". */
function nextRelease() {
  // This is an empty custom section, which changes nothing that the program does.
  const section = Buffer.from([0, 2, 1, 110]);
  const files = {
    "game.js": `${built("game.js")}\nglobalThis.isNext = true;`,
    "game_bg.wasm": Buffer.concat([built("game_bg.wasm"), section]),
  };
  const withNewHashes = (name) => {
    let text = String(built(name));
    for (const [changed, bytes] of Object.entries(files)) {
      text = text.replace(sha256(built(changed), "base64"), sha256(bytes, "base64"));
    }
    return text;
  };
  files["index.html"] = withNewHashes("index.html").replace("<body>", '<body id="next">');
  files["worker.js"] = withNewHashes("worker.js").replace('VERSION = "', 'VERSION = "next');
  return files;
}

/** Asks for an update as a visit does, and returns the state in which the new worker ends. */
function update(visitor) {
  return visitor.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state)) {
      await new Promise((resolve) => (installing.onstatechange = resolve));
    }
    return installing.state;
  });
}

/** Says of the page, its script and its program whether each is the next release's. */
async function partsOfNextRelease(visitor) {
  const [page, script, size] = await visitor.page.evaluate(async () => {
    const program = await (await fetch("game_bg.wasm")).arrayBuffer();
    return [document.body.id === "next", globalThis.isNext === true, program.byteLength];
  });
  return [page, script, size > built("game_bg.wasm").length];
}

test("the list of files has the hash of every file but itself and the worker", () => {
  const { version, files } = JSON.parse(built("tanchishe-web.json"));
  const names = readdirSync(BUILT).filter((name) => !["tanchishe-web.json", "worker.js"].includes(name));
  assert.deepEqual(files, Object.fromEntries(names.map((name) => [name, sha256(built(name), "hex")])));
  assert.ok(String(built("worker.js")).includes(`VERSION = "${version}"`));
});

test("an update is taken whole or not at all while two servers have different releases", async (context) => {
  context.after(() => delete site.server.alter);
  const visitor = await site.visitor();
  await visitor.visit();
  await visitor.page.evaluate(() => navigator.serviceWorker.ready);
  const versions = () => visitor.page.evaluate(() => caches.keys());
  const before = await versions();
  const next = nextRelease();

  site.server.alter = (name, body) => (name === "game_bg.wasm" ? body : (next[name] ?? body));
  assert.equal(await update(visitor), "redundant");
  assert.deepEqual(await versions(), before);
  site.server.alter = () => undefined;
  await visitor.visit();
  assert.deepEqual(await partsOfNextRelease(visitor), [false, false, false]);

  let requests = 0;
  site.server.alter = (name, body) => (name === "worker.js" || requests++ % 2 ? (next[name] ?? body) : body);
  assert.equal(await update(visitor), "activated");
  site.server.alter = () => undefined;
  await visitor.visit();
  assert.deepEqual(await partsOfNextRelease(visitor), [true, true, true]);
  await visitor.leave();
});

for (const stale of ["game.js", "game_bg.wasm"]) {
  test(`a first visit that gets ${stale} from another release plays one whole release`, async (context) => {
    context.after(() => delete site.server.alter);
    const next = nextRelease();
    let hasSentStale = false;
    site.server.alter = (name, body) => {
      if (name !== stale || hasSentStale) return next[name] ?? body;
      hasSentStale = true;
      return body;
    };
    const visitor = await site.visitor();
    await visitor.visit("?puzzle=1");
    await visitor.sees("Moves 0");
    assert.ok(await visitor.page.evaluate(() => navigator.serviceWorker.controller !== null));
    assert.deepEqual(await partsOfNextRelease(visitor), [true, true, true]);
    await visitor.leave();
  });

  test(`a first visit that only ever gets ${stale} from another release says that it failed`, async (context) => {
    context.after(() => delete site.server.alter);
    const next = nextRelease();
    site.server.alter = (name, body) => (name === stale ? body : (next[name] ?? body));
    const visitor = await site.visitor();
    await visitor.page.goto(visitor.address);
    await visitor.page.locator("[role=alert]:visible").waitFor();
    assert.deepEqual(await visitor.page.evaluate(() => caches.keys()), []);
    await visitor.leave();
  });
}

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
  const next = nextRelease();
  site.server.alter = (name, body) => next[name] ?? body;
  assert.equal(await update(visitor), "activated");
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
  await first.click("Menu", "Me", "Your things");
  const [download] = await Promise.all([first.page.waitForEvent("download"), first.click("Export everything")]);
  const text = readFileSync(await download.path(), "utf8");

  await second.visit();
  for (const [contents, answer] of [[text.slice(0, 300), "cut short"], [text, "New games and levels: 1"]]) {
    const file = join(site.scratch, "everything.json");
    writeFileSync(file, contents);
    await second.page.locator("input[type=file]").setInputFiles(file);
    await second.sees(answer);
  }
  await second.sees("1 / 24");
  await first.leave();
  await second.leave();
});
