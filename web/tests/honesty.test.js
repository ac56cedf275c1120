// The page says only what has happened, and understands what people do to it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, openSite } from "./visitor.js";

const site = await openSite();
after(() => site.close());

async function share(visitor) {
  await visitor.visit("?mode=puzzle&seed=5");
  await visitor.press("ArrowRight", "ArrowUp");
  await visitor.click("Share this board");
}

test("Copied is said when the clipboard has the link", async () => {
  const visitor = await site.visitor({ permissions: ["clipboard-read", "clipboard-write"] });
  await share(visitor);
  await visitor.sees("Copied");
  assert.equal(await visitor.page.evaluate(() => navigator.clipboard.readText()), `${visitor.address}?mode=puzzle&seed=5`);
  await visitor.leave();
});

test("with no clipboard, as on plain HTTP, the link can be selected", async () => {
  const visitor = await site.visitor();
  await visitor.page.addInitScript(() => delete Navigator.prototype.clipboard);
  await share(visitor);
  assert.equal(await visitor.page.getByRole("textbox", { name: "Select" }).inputValue(), `${visitor.address}?mode=puzzle&seed=5`);
  assert.doesNotMatch(await visitor.page.locator("#outline").innerText(), /Copied/);
  await visitor.page.locator("dialog button").click();
  await visitor.sees("You hit the wall");
  await visitor.leave();
});

test("a link with a doubled slash plays", async () => {
  const visitor = await site.visitor({ serviceWorkers: "block" });
  const { origin } = new URL(visitor.address);
  await visitor.page.route(`${origin}//**`, async (route) => {
    await route.fulfill({ response: await route.fetch({ url: route.request().url().replace(`${origin}//`, visitor.address) }) });
  });
  await visitor.page.goto(`${origin}//?level=3`);
  await visitor.sees("Round the World");
  await visitor.leave();
});

test("a screen reader's click presses a button", async () => {
  const visitor = await site.visitor(PHONE);
  await visitor.visit();
  await visitor.page.locator("#outline [role=button]", { hasText: /^Puzzles/ }).dispatchEvent("click");
  await visitor.sees("1. First Bite");
  await visitor.leave();
});

test("an app on an iPhone's home screen says that it starts empty, until it is not", async () => {
  const visitor = await site.visitor(PHONE);
  await visitor.page.addInitScript(() => (navigator.standalone = true));
  await visitor.visit();
  await visitor.sees("storage of its own");
  await visitor.sees("Import a file");
  await visitor.visit("?mode=puzzle");
  await visitor.press("ArrowRight", "ArrowUp");
  await visitor.stored("games");
  await visitor.visit();
  await visitor.sees("Welcome");
  await visitor.leave();
});
