// Serves dist/web from a subfolder, as GitHub Pages would, and opens it in Chromium.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { readDatabase } from "./database.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true };

export async function serve() {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname === "/snake/" ? "index.html" : basename(pathname);
    const file = pathname.startsWith("/snake/") && (await readFile(join(root, "dist/web", name)).catch(() => {}));
    // A test may have the server hand out another version, or nothing.
    const body = server.alter ? server.alter(name, file) : file;
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" }).end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, address: `http://127.0.0.1:${server.address().port}/snake/` };
}

export const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)).find(existsSync);

export async function openSite() {
  const { server, address } = await serve();
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args: ["--enable-unsafe-swiftshader", "--disable-quic"],
  });
  const scratch = mkdtempSync(join(tmpdir(), "tanchishe-"));
  const program = process.env.TANCHISHE ?? join(root, "target/debug/tanchishe");
  const children = [];
  return {
    scratch,
    server,
    async visitor(options) {
      const context = await browser.newContext({ viewport: { width: 640, height: 600 }, locale: "en-US", ...options });
      context.setDefaultTimeout(30_000);
      return new Visitor(await context.newPage(), address);
    },
    /** What the native program prints, as JSON. */
    native(...words) {
      return JSON.parse(execFileSync(program, [...words, "--json"], { env: { TANCHISHE_HOME: scratch } }));
    },
    /** Runs the native program beside the test. The arguments are split at spaces. */
    start(text, { onPty } = {}) {
      const command = [program, ...text.split(" ")];
      const [file, ...words] = onPty ? ["python3", "-c", "import pty, sys; pty.spawn(sys.argv[1:])", ...command] : command;
      const env = { PATH: process.env.PATH, TANCHISHE_HOME: scratch, TERM: "xterm-256color", LANG: "en_US.UTF-8" };
      const child = spawn(file, words, { cwd: root, env, stdio: ["pipe", "pipe", "inherit"] });
      let output = "";
      child.stdout.on("data", (bytes) => (output += bytes));
      children.push(child);
      return {
        output: () => output,
        isRunning: () => child.exitCode === null,
        type: (keys) => child.stdin.write(keys),
        async says(pattern) {
          while (!pattern.test(output)) await once(child.stdout, "data", { signal: AbortSignal.timeout(30_000) });
          return output.match(pattern);
        },
      };
    },
    async close() {
      children.forEach((child) => child.kill("SIGKILL"));
      await browser.close();
      server.close();
      rmSync(scratch, { recursive: true });
    },
  };
}

/** Reads the game as a screen reader does, and works it by real keys, clicks and touches. */
class Visitor {
  errors = [];

  constructor(page, address) {
    Object.assign(this, { page, address });
    page.on("pageerror", (error) => this.errors.push(error));
  }

  async visit(query = "") {
    await this.page.goto(this.address + query);
    await this.page.locator("#outline [role=button], [role=alert]:visible").first().waitFor();
    assert.equal(await this.page.locator("[role=alert]:visible").count(), 0);
  }

  async sees(text) {
    const outline = this.page.locator("#outline");
    const shown = async () => assert.fail(`no "${text}" in: ${await outline.innerText()}`);
    await outline.getByText(text).first().waitFor().catch(shown);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async centreOf(name, selector = "[role=button]") {
    const item = this.page.locator(`#outline ${selector}`, { hasText: new RegExp(`^${name}`) }).last();
    const area = await item.evaluate((element) => element.getBoundingClientRect().toJSON());
    // The outline is replaced whenever the screen changes.
    return area.width > 0 ? [area.x + area.width / 2, area.y + area.height / 2] : this.centreOf(name, selector);
  }

  /** Drags a list until a row is clear of the screen's edges, or the list is at its end, and lets it come to rest. */
  async scrollTo(name) {
    const { height } = this.page.viewportSize();
    for (let last; ; ) {
      let [x, y] = await this.centreOf(name);
      for (let before; before !== y; [x, y] = await this.centreOf(name)) {
        before = y;
        await this.frames(2);
      }
      if (Math.abs(y - height / 2) < height / 2 - 28 || y === last) return [x, y];
      const step = Math.max(-100, Math.min(100, height / 2 - (last = y))) / 4;
      const device = await this.page.context().newCDPSession(this.page);
      for (const [index, steps] of [0, 1, 2, 3, 4].entries()) {
        await device.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [{ x, y: height / 2 + steps * step }] });
        await this.frames(2);
      }
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await this.frames();
    }
  }

  async click(...names) {
    for (const name of names) {
      await this.page.mouse.click(...(await this.centreOf(name)));
      await this.frames();
    }
  }

  async tap(...names) {
    for (const name of names) {
      await this.page.touchscreen.tap(...(await this.scrollTo(name)));
      await this.frames();
    }
  }

  /** One finger, through these points. */
  async swipe(...points) {
    const device = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [index, [x, y]] of points.entries()) await touch(index ? "touchMove" : "touchStart", { x, y });
    await touch("touchEnd");
  }

  /** Two fingers, from the first distance apart to each of the others. */
  async pinch([x, y], ...gaps) {
    const device = await this.page.context().newCDPSession(this.page);
    for (const [index, gap] of gaps.entries()) {
      const touchPoints = [-1, 1].map((side, id) => ({ x: x + (side * gap) / 2, y, id }));
      await device.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
      await this.frames(2);
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.frames();
  }

  /** The texts of the stored files whose paths begin with `folder`, once the game has written what it was about to. */
  async stored(folder) {
    await this.frames(6);
    const files = Object.entries(await this.page.evaluate(readDatabase));
    return files.filter(([path]) => path.startsWith(folder)).map(([, text]) => text);
  }

  async anotherTab() {
    return new Visitor(await this.page.context().newPage(), this.address);
  }

  async frames(count = 4) {
    while (count--) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  async leave() {
    await this.page.context().close();
    assert.deepEqual(this.errors, []);
  }
}
