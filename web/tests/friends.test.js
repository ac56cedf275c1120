// One match between a phone, a terminal and a headless player, on our own server.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, openSite } from "./visitor.js";

const site = await openSite();
after(() => site.close());

test("a phone, a terminal and a headless player play one match, and the phone reloads in it", async () => {
  const [url] = await site.start("serve --port 0 --web dist/web").says(/http:\S+/);
  const headless = site.start(`join ${url} --headless --start-at 3 --name Bot --strength hard --size 24x24 --speed 120`);
  const [link] = await headless.says(/http:[^"]+/);
  const terminal = site.start(`join ${link} --name Term`, { onPty: true });
  await terminal.says(/Waiting/);

  const phone = await site.visitor(PHONE);
  phone.address = url;
  await phone.visit(new URL(link).search.toLowerCase());
  await phone.sees("Round trip");
  await phone.visit();
  await phone.sees("Round trip");
  const steering = setInterval(() => terminal.type("w"), 300);
  while (headless.isRunning()) await phone.swipe([180, 400], [140, 400]).then(() => phone.frames(10));
  clearInterval(steering);
  await phone.sees("Match winner: Bot!");
  await terminal.says(/Match.*winner/);

  const rounds = headless.output().trim().split("\n").slice(1).map(JSON.parse);
  const moves = (seat) => rounds.map(({ replay }) => site.native("replay", "verify", replay).snakes[seat].moves).join("");
  assert.match(moves(1), /U/);
  assert.match(moves(2), /L/);
  const kept = await phone.stored("games");
  assert.equal(kept.length, rounds.length);
  assert.ok(kept.every((text) => text.includes("name 2 Term") && text.includes("kept-by 3")));
  await phone.leave();
});

test("a closed tab's place is had again by its link, and a tab that is open keeps its own", async () => {
  const [url] = await site.start("serve --port 0 --web dist/web").says(/http:\S+/);
  const [link] = await site.start(`join ${url} --headless --start-at 4 --name Bot`).says(/http:[^"]+/);
  const first = await site.visitor();
  first.address = url;
  await first.visit(new URL(link).search);
  await first.sees(/^P1 you/);
  const second = await first.anotherTab();
  await second.visit(new URL(link).search);
  await second.sees(/^P2 you/);
  await first.page.close();
  const reopened = await second.anotherTab();
  await reopened.visit(new URL(link).search);
  await reopened.sees(/^P1 you/);
  await reopened.leave();
});

test("a page that no server of ours serves says so", async () => {
  const visitor = await site.visitor();
  await visitor.visit();
  await visitor.click("Together", "Open a room");
  await visitor.sees("No Tanchishe server answers");
  await visitor.leave();
});

test("a gamepad works the menu and steers", async () => {
  const visitor = await site.visitor();
  await visitor.visit("?mode=puzzle&seed=1");
  const hold = async (button) => {
    await visitor.page.evaluate((held) => {
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === held }));
      navigator.getGamepads = () => [null, { index: 1, axes: [0, 0], buttons }];
      dispatchEvent(new Event("gamepadconnected"));
    }, button);
    await visitor.frames();
  };
  for (const button of [13, 14]) await hold(button);
  await visitor.sees("You hit the wall");
  await hold(0);
  await visitor.sees("to start");
  await visitor.leave();
});
