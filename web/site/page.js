// Loads the game, and passes it what happens to the page.

import load, { Game } from "./game.js";
import { watchGamepads } from "./gamepads.js";
import { canvas, replaceCanvas, serve, takeLink } from "./services.js";
import { tell } from "./socket.js";
import { listenToOtherTabs } from "./tabs.js";

// The browser would open its help, its search and its address bar.
const TAKEN_KEYS = ["F1", "F3", "F4"];
// These stay the browser's: the game never sees them.
const BROWSER_KEYS = ["Tab", "F5", "F6", "F7", "F10", "F11", "F12"];

// An emulated phone reports its pixels as if each were a CSS pixel, which would draw the game too big.
// Without that figure, eframe works the size out from devicePixelRatio, as it does in Safari.
function distrustWrongPixels([{ devicePixelContentBoxSize, contentRect }]) {
  const error = devicePixelContentBoxSize?.[0].inlineSize - contentRect.width * devicePixelRatio;
  if (Math.abs(error) > 2) delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
}

/** A browser may take a WebGL context away at any time. The game then moves to a fresh canvas. */
async function draw(game, tries = 1) {
  replaceCanvas();
  // The first call sets the options. egui smooths its own edges, so multisampling is only a cost.
  const options = { antialias: false, alpha: false, depth: false };
  if (!canvas.getContext("webgl2", options) && !canvas.getContext("webgl", options)) {
    return tries > 1 ? setTimeout(draw, 1000, game, tries - 1) : fail("web-no-webgl");
  }
  new ResizeObserver(distrustWrongPixels).observe(canvas);
  canvas.addEventListener("webglcontextlost", () => (game.pause(), draw(game, 10)), { once: true });
  await game.drawOn(canvas);
  document.getElementById("loading").hidden = true;
  canvas.focus();
}

function shareKeys(event) {
  if (TAKEN_KEYS.includes(event.key)) event.preventDefault();
  if (BROWSER_KEYS.includes(event.key)) event.stopImmediatePropagation();
}

async function start() {
  const response = await fetchChecked("game_bg.wasm").catch(() => {});
  if (!response?.ok) return fail("web-no-download");
  await load({ module_or_path: response });
  const game = await Game.start(takeLink(), [...navigator.languages], matchMedia("(pointer: coarse)").matches);
  serve(game);
  tell(game);
  await draw(game);
  watchGamepads(game);
  // Only now, so that it finds the game in the browser's cache. Without it the game needs a network.
  navigator.serviceWorker?.register("worker.js").catch(() => {});

  document.addEventListener("visibilitychange", () => (document.hidden ? game.hide() : game.show()));
  addEventListener("pagehide", () => game.hide());
  addEventListener("beforeunload", (event) => game.hide() || event.preventDefault());
  addEventListener("blur", () => game.pause());
  addEventListener("keydown", shareKeys, true);
  addEventListener("popstate", ({ state }) => state?.isGuard || game.back() || history.back());
  listenToOtherTabs((what, path) => game.noteLost(what, path));
  document.getElementById("to-copy").addEventListener("close", () => (game.back(), canvas.focus()));

  const picker = document.querySelector("input[type=file]");
  const open = async ([file]) => {
    if (file) await game.open(file);
    // Otherwise picking the same file again would be no change.
    picker.value = "";
    canvas.focus();
  };
  picker.addEventListener("change", () => open(picker.files));
  addEventListener("drop", (event) => open(event.dataTransfer.files), true);
}

addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail("web-failed"));
start().catch((error) => {
  console.error(error);
  fail("web-failed");
});
