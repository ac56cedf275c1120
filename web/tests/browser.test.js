import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { PHONE, openSite } from "./visitor.js";

const site = await openSite();
after(() => site.close());

async function download(visitor, choose) {
  const [file] = await Promise.all([visitor.page.waitForEvent("download"), choose()]);
  const path = join(site.scratch, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

test("a game played by keys verifies natively, and opens again", async () => {
  const visitor = await site.visitor();
  await visitor.visit("?mode=classic&seed=1&size=2x2&speed=1500");
  await visitor.press("ArrowUp", "a");
  await visitor.sees("You won!");
  const replay = await download(visitor, () => visitor.click("Download the replay"));
  const { moves, ...verified } = site.native("replay", "verify", replay);
  assert.equal(moves, "UL");
  assert.deepEqual(verified, site.native("simulate", "--mode=classic", "--seed=1", "--size=2x2", "--moves=UL"));

  await visitor.visit();
  await visitor.click("Me", "Scores");
  await visitor.sees("best 2, played 1");
  const [picker] = await Promise.all([visitor.page.waitForEvent("filechooser"), visitor.click("Open a replay")]);
  await picker.setFiles(replay);
  await visitor.sees("Final 2");
  const buffer = readFileSync(replay).subarray(0, 99);
  await picker.setFiles({ name: "cut.replay", mimeType: "text/plain", buffer });
  await visitor.sees("cut.replay: the file is cut short");
  await picker.setFiles("../crates/arena/tests/samples/game-v1.jsonl");
  await visitor.sees("wins on turn");
  await visitor.leave();
});

test("the autopilot plays the same game as the native one", async () => {
  const visitor = await site.visitor();
  await visitor.visit("?seed=18446744073709551615&size=8x8&speed=1&autopilot");
  await visitor.sees("You won!");
  const replay = await download(visitor, () => visitor.click("Download the replay"));
  const solved = site.native("solve", "--size=8x8", "--seed=18446744073709551615", "--games=1");
  assert.equal(site.native("replay", "verify", replay).ticks, solved.mean_ticks);
  await visitor.leave();
});

test("every mode, a level and versus play", async () => {
  const visitor = await site.visitor();
  for (const mode of ["classic", "console", "worm", "sprint", "arcade", "puzzle"]) {
    await visitor.visit(`?mode=${mode}&size=3x3`);
    await visitor.sees(new RegExp(`^(Mode )?${mode}`, "i"));
    await visitor.press("ArrowDown", "ArrowDown", "ArrowDown");
    await playOnUntil(visitor, "You hit the wall");
  }
  await visitor.visit("?level=meadow&autopilot&speed=1");
  await visitor.sees("Next level");
  await visitor.visit("?bots=1&size=9x5&speed=300");
  await visitor.press("ArrowUp");
  await playOnUntil(visitor, "Round winner: Rival A");
  await visitor.leave();
});

/** A slow machine can stall a game into a pause. */
async function playOnUntil(visitor, text) {
  for (;;) {
    await visitor.sees(new RegExp(`${text}|Paused`));
    if (await visitor.page.getByText(text).count()) return;
    await visitor.click("Resume");
  }
}

test("a phone fits the game, steers by swipe and scrolls its menus", async () => {
  const visitor = await site.visitor(PHONE);
  await visitor.visit("?mode=puzzle&seed=1");
  await visitor.sees("Swipe anywhere");
  for (const viewport of [{ width: 640, height: 320 }, PHONE.viewport]) {
    await visitor.page.setViewportSize(viewport);
    await visitor.frames(8);
    const isInside = (items) =>
      items.map((item) => item.getBoundingClientRect()).every((area) => area.left >= 0 && area.right <= innerWidth && area.bottom <= innerHeight);
    assert.ok(await visitor.page.locator("#outline div").evaluateAll(isInside));
    assert.equal(await visitor.page.locator("canvas").evaluate((canvas) => canvas.width), 1.5 * viewport.width);
  }
  await visitor.swipe([100, 300], [130, 302], [190, 305], [192, 360]);
  await visitor.swipe([200, 300], [140, 300]);
  await visitor.swipe([200, 300], [140, 300]);
  await visitor.sees("You hit the wall");
  const replay = await download(visitor, () => visitor.tap("Download the replay"));
  assert.equal(site.native("replay", "verify", replay).moves, "RDLL");

  await visitor.page.setViewportSize({ width: 360, height: 400 });
  await visitor.visit();
  await visitor.tap("Adventure");
  const [, before] = await visitor.centreOf("12. Old Town");
  await visitor.swipe(...[100, 160, 220, 280, 320].map((y) => [180, y]));
  await visitor.frames();
  assert.ok((await visitor.centreOf("12. Old Town"))[1] > before + 100);
  await visitor.leave();
});

test("settings and the unfinished game survive a reload", async () => {
  const visitor = await site.visitor();
  await visitor.visit();
  await visitor.click("Free play", "Mode", "Puzzle", "Back", "Settings", "Language", "繁體中文");
  await visitor.press("Escape");
  await visitor.sees("闖關");
  await visitor.click("開始");
  await visitor.press("ArrowRight", "ArrowDown");
  await visitor.frames();
  await visitor.visit();
  assert.equal(await visitor.page.title(), "貪吃蛇");
  await visitor.click("繼續", "結束", "結束");
  const replay = await download(visitor, () => visitor.click("下載重播"));
  assert.equal(site.native("replay", "verify", replay).moves, "RD");
  await visitor.leave();
});

test("a shared link holds the mode and the seed, and a bad one is explained", async () => {
  const visitor = await site.visitor({ locale: "zh-CN" });
  await visitor.visit("?seed=soon");
  await visitor.sees(/链接.*seed.*soon/);
  await visitor.visit("?lang=en&mode=puzzle");
  await visitor.press("ArrowRight", "ArrowUp");
  const replay = await download(visitor, () => visitor.click("Download the replay"));
  await visitor.click("Share this board");
  const [, seed] = readFileSync(replay, "utf8").match(/^seed (\d+)$/m);
  assert.equal(new URL(visitor.page.url()).search, `?mode=puzzle&seed=${seed}`);
  await visitor.visit(new URL(visitor.page.url()).search);
  await visitor.sees(/Press a direction key|按方向键/);
  await visitor.leave();
});

test("keys do not scroll a page that embeds the game", async () => {
  const visitor = await site.visitor();
  await visitor.visit();
  const embedding = `<iframe src="${visitor.address}?mode=puzzle" width=500 height=500></iframe><p style="height: 5000px">`;
  await visitor.page.setContent(embedding);
  const game = visitor.page.frameLocator("iframe");
  await game.getByText("Press a direction key").waitFor();
  await visitor.press("ArrowDown", "ArrowDown", "Space");
  await game.getByText("Paused").waitFor();
  assert.equal(await visitor.page.evaluate(() => scrollY), 0);
  await visitor.leave();
});

test("a hidden tab pauses, and has saved by the time that it is hidden", async () => {
  const visitor = await site.visitor();
  await visitor.visit("?mode=puzzle");
  await visitor.press("ArrowDown");
  await visitor.sees(/^Pause$/);
  // Playwright keeps every tab visible, so the page is told what the browser would tell it.
  const saved = await visitor.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
    return Object.values(localStorage).join();
  });
  assert.match(saved, /^moves 1 D$/m);
  await visitor.sees("Paused");
  await visitor.leave();
});

test("the page says that it is loading, and that it could not", async () => {
  const { page, address } = await site.visitor();
  const request = new Promise((hold) => page.route("**/*.wasm", hold));
  await page.goto(address, { waitUntil: "commit" });
  await page.getByRole("progressbar").waitFor();
  await page.getByText("正在加载").waitFor();
  await (await request).abort();
  await page.getByRole("alert").getByText("could not be downloaded").waitFor();
  await page.context().close();
});
