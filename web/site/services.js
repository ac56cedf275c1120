// What the game asks of the browser. crates/window/src/browser.rs declares these.

let game;

export function serve(runningGame) {
  game = runningGame;
}

export const wakeGame = () => game?.wake();

export const milliseconds = () => performance.now();

let audio;

// A browser lets sound begin only during a key press or a tap.
for (const gesture of ["keydown", "pointerup"]) {
  const wake = () => globalThis.AudioContext && (audio ??= new AudioContext()).resume().catch(() => {});
  addEventListener(gesture, wake, true);
}

export function play(samples, sampleRate) {
  if (audio?.state !== "running") return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}

export const buzz = () => navigator.vibrate?.(80);

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function download(name, text) {
  // As plain text, a phone would add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function pickFile() {
  document.querySelector("input[type=file]").click();
}

export const address = () => location.origin + location.pathname;

/** A whole URL, since a path that begins with two slashes would be taken for another host's. */
function clearAddressBar() {
  history.replaceState(history.state, "", address());
}

/** The link stays in the address bar until the player goes on. */
export function share(query) {
  history.replaceState(history.state, "", `${address()}?${query}`);
  for (const gesture of ["keydown", "pointerdown"]) canvas.addEventListener(gesture, clearAddressBar, { once: true });
}

/** A link applies once: a reload must not undo what the player has done since. */
export function takeLink() {
  const query = location.search;
  clearAddressBar();
  return query;
}

/** A page on plain HTTP has no clipboard, and any browser may refuse. A canvas cannot be selected. */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    game.noteCopied();
  } catch {
    const dialog = document.getElementById("to-copy");
    const field = dialog.querySelector("textarea");
    field.value = text;
    dialog.showModal();
    field.select();
  }
}

/** Puts an entry in the history for Back to use up, so that it goes up a screen and stays here. */
export function guardBack() {
  if (!history.state?.isGuard && self === top) history.pushState({ isGuard: true }, "");
}

const outline = document.getElementById("outline");
export let canvas = document.querySelector("canvas");

export function replaceCanvas() {
  const old = canvas;
  old.replaceWith((canvas = old.cloneNode()));
}

export function clearOutline(title, lang) {
  document.title = canvas.ariaLabel = title;
  document.documentElement.lang = lang;
  canvas.removeAttribute("aria-activedescendant");
  outline.replaceChildren();
}

export function addToOutline(text, isButton, hasFocus, [left, top, right, bottom]) {
  const item = outline.appendChild(document.createElement("div"));
  item.textContent = text;
  item.id = `item-${outline.childElementCount}`;
  item.style = `left: ${left}px; top: ${top}px; width: ${right - left}px; height: ${bottom - top}px`;
  if (isButton) {
    item.role = "button";
    // A phone's screen reader sends a click to the element, and no touch to the canvas under it.
    const index = outline.childElementCount - 1;
    item.addEventListener("click", () => game.press(index));
  }
  if (hasFocus) canvas.setAttribute("aria-activedescendant", item.id);
}

export const chance = () => crypto.getRandomValues(new Uint32Array(1))[0];
