// Loads the game, and passes it what happens to the page.

import load, { Game } from "./game.js";

// The browser would open its help, its search and its address bar.
const TAKEN_KEYS = ["F1", "F3", "F4"];

// An emulated phone reports its pixels as if each were a CSS pixel, which would draw the game too big.
// Without that figure, eframe works the size out from devicePixelRatio, as it does in Safari.
function distrustWrongPixels([{ devicePixelContentBoxSize, contentRect }]) {
  const error = devicePixelContentBoxSize?.[0].inlineSize - contentRect.width * devicePixelRatio;
  if (Math.abs(error) > 2) delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
}

async function start() {
  await load({ module_or_path: "game_bg.wasm" });
  const canvas = document.querySelector("canvas");
  // The first call sets the options. egui smooths its own edges, so multisampling is only a cost.
  canvas.getContext("webgl2", { antialias: false, alpha: false, depth: false });
  new ResizeObserver(distrustWrongPixels).observe(canvas);
  const byTouch = matchMedia("(pointer: coarse)").matches;
  const game = await Game.start(canvas, location.search, [...navigator.languages], byTouch);
  document.getElementById("loading").hidden = true;
  canvas.focus();

  document.addEventListener("visibilitychange", () => document.hidden && game.pause());
  addEventListener("pagehide", () => game.pause());
  addEventListener("blur", () => game.pause());
  addEventListener("beforeunload", (event) => game.hasUnsavedWork() && event.preventDefault());
  addEventListener("keydown", (event) => TAKEN_KEYS.includes(event.key) && event.preventDefault(), true);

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

addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail());
start().catch((error) => {
  console.error(error);
  fail();
});
