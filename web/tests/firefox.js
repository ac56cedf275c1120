// A short game in the system's own Firefox, which Playwright cannot drive. Needs a display.

import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { readDatabase } from "./database.js";
import { onPath, serve } from "./visitor.js";

const { server, address } = await serve();
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: onPath("firefox-esr") ?? onPath("firefox"),
  // Without a display it has no WebGL.
  headless: false,
  extraPrefsFirefox: { "webgl.force-enabled": true },
});
try {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const shows = (text) => document.getElementById("outline").textContent.includes(text);
  const sees = (text) => page.waitForFunction(shows, { polling: 100 }, text);

  await page.goto(`${address}?mode=puzzle&seed=1&lang=en`);
  await sees("Press a direction key");
  for (const key of ["ArrowDown", "d", " "]) await page.keyboard.press(key);
  await sees("Paused");
  await page.reload();
  await sees("Continue");
  await page.keyboard.press("Enter");
  await sees("Paused");
  for (const key of [" ", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await sees("You hit the wall");
  if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });
  assert.match(Object.values(await page.evaluate(readDatabase)).join(), /^moves 1 DRUU$/m);
  assert.deepEqual(errors, []);
  console.log("Firefox: 1 passed, 0 failed");
} finally {
  await browser.close();
  server.close();
}
