// The database: moving in from local storage, and running out of room.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { backupOf, finishedGames, readDatabase } from "./database.js";
import { openSite } from "./visitor.js";

const site = await openSite();
after(() => site.close());

/** Frozen: what a release left in local storage. */
const sample = (release) => JSON.parse(readFileSync(new URL(`samples/local-storage-${release}-release.json`, import.meta.url)));
const asItems = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`tanchishe/${path}`, text]));

/** A page of the same site that writes to local storage, as a tab with an earlier release does. */
async function oldTab(visitor, items) {
  const { page } = await visitor.anotherTab();
  await page.goto(`${visitor.address}manifest.json`);
  await page.evaluate((items) => Object.assign(localStorage, items) && null, items);
  return page;
}

async function assertMoved(visitor, items) {
  const stored = asItems(await visitor.page.evaluate(readDatabase));
  for (const [key, text] of Object.entries(items)) {
    if (key.endsWith("progress.json")) assert.deepEqual(JSON.parse(stored[key]).stars, JSON.parse(text).stars);
    else assert.equal(stored[key], text, key);
  }
  assert.deepEqual(Object.keys(stored).filter((key) => key.includes("~") && !(key in items)), []);
  assert.deepEqual(await visitor.page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("tanchishe/"))), []);
}

async function setQuota(visitor, quotaSize) {
  visitor.devtools ??= await visitor.page.context().newCDPSession(visitor.page);
  await visitor.devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(visitor.address).origin, quotaSize });
}

async function crash(visitor) {
  await visitor.press("ArrowRight", "ArrowUp");
  await visitor.sees("You hit the wall");
}

for (const release of ["first", "second"]) {
  test(`what the ${release} release stored moves over whole, and another page's items stay`, async () => {
    const visitor = await site.visitor();
    const old = await oldTab(visitor, { ...sample(release), other: "theirs" });
    await visitor.visit("?lang=en");
    await visitor.click("Me", "Scores");
    await visitor.sees("played 1");
    await assertMoved(visitor, sample(release));
    assert.equal(await old.evaluate(() => localStorage.other), "theirs");
    await visitor.leave();
  });
}

test("a move that is cut off at any stage is finished at the next visit", async () => {
  const items = { ...sample("second"), ...asItems(finishedGames(500)) };
  const cuts = [["IDBObjectStore", "put", 3], ["IDBObjectStore", "put", 300], ["Storage", "removeItem", 250]];
  for (const cut of cuts) {
    const visitor = await site.visitor();
    await oldTab(visitor, items);
    const doomed = await visitor.anotherTab();
    // The page stops for good in the middle of that call, and is then closed.
    await doomed.page.addInitScript(([owner, method, calls]) => {
      const real = globalThis[owner].prototype[method];
      globalThis[owner].prototype[method] = function (...values) {
        if (--calls > 0) return real.apply(this, values);
        this.transaction?.abort();
        IDBDatabase.prototype.transaction = Storage.prototype.removeItem = () => alert("cut off");
        return alert("cut off");
      };
    }, cut);
    const stopped = doomed.page.waitForEvent("dialog");
    await doomed.page.goto(visitor.address, { waitUntil: "commit" });
    await stopped;
    await doomed.page.close();

    await visitor.visit("?lang=en");
    await assertMoved(visitor, items);
    await visitor.leave();
  }
});

test("what an old tab stores after the move is picked up when the game is shown again", async () => {
  const visitor = await site.visitor();
  const old = await oldTab(visitor, sample("first"));
  await visitor.visit("?lang=en");
  await visitor.click("Me", "Scores");
  await visitor.sees("played 1");
  const later = asItems(finishedGames(3));
  await old.evaluate((items) => Object.assign(localStorage, items) && null, later);
  // Playwright keeps every tab visible, so the page is told what the browser would tell it.
  await visitor.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await visitor.sees("played 3");
  await assertMoved(visitor, { ...sample("first"), ...later });
  await visitor.leave();
});

test("fill, make room, reload: a game is marked as not saved until it is", async () => {
  const visitor = await site.visitor({ viewport: { width: 640, height: 700 }, serviceWorkers: "block" });
  await setQuota(visitor, 1_500_000);
  await visitor.visit("?mode=puzzle");
  await visitor.page.setInputFiles("input[type=file]", backupOf(finishedGames(6_000)));
  await visitor.sees(/Imported only in part.*Not stored: games and levels \(\d+\).*storage is full/);
  await crash(visitor);
  await visitor.sees("This game is not saved yet");
  await visitor.sees(/^Not saved: \d/);

  await visitor.click("Menu", "Me", "Not saved yet");
  await visitor.sees(/MB used/);
  await visitor.click("Keep the best", "Keep the best");
  await visitor.sees(/What was waiting is saved now|Games deleted/);
  await visitor.page.locator("#outline").getByText(/^Not saved: /).waitFor({ state: "detached" });
  await visitor.visit();
  assert.equal((await visitor.stored("games/console")).length, 100);
  assert.equal((await visitor.stored("games/puzzle")).length, 1);
  await visitor.leave();
});

test("a game that the database refuses outlasts a reload, and goes in when there is room", async () => {
  const visitor = await site.visitor({ serviceWorkers: "block" });
  await setQuota(visitor, 1);
  await visitor.visit("?mode=puzzle");
  await crash(visitor);
  await visitor.sees(/^Not saved: |^Nothing is saved/);
  await visitor.visit();
  await visitor.sees(/^Not saved: |^Nothing is saved/);
  await setQuota(visitor, undefined);
  await visitor.visit();
  await visitor.click("Me", "Scores");
  await visitor.sees("played 1");
  await visitor.leave();
});

test("blocked storage is marked for good, and the game plays on", async () => {
  const visitor = await site.visitor();
  await visitor.page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    IDBFactory.prototype.open = refuse;
  });
  await visitor.visit("?mode=puzzle");
  await visitor.sees("blocks storage");
  await crash(visitor);
  await visitor.press("Escape");
  await visitor.click("Me", "Scores");
  await visitor.sees("played 1");
  await visitor.sees("Nothing is saved");
  await visitor.leave();
});
