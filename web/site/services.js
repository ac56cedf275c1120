// What the game asks of the browser. crates/window/src/browser.rs declares these.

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

export function share(query) {
  history.replaceState({ ...history.state, isOwnLink: true }, "", `?${query}`);
  navigator.clipboard?.writeText(location.href).catch(() => {});
}

/** A link applies once: a reload must not undo what the player has done since. */
export function takeLink() {
  const query = history.state?.isOwnLink ? "" : location.search;
  history.replaceState({ isGuard: history.state?.isGuard }, "", location.pathname);
  return query;
}

/** Puts an entry in the history for Back to use up, so that it goes up a screen and stays here. */
export function guardBack() {
  if (!history.state?.isGuard && self === top) history.pushState({ isGuard: true }, "");
}

let hasAskedToPersist = false;

/** Asks the browser not to clear the storage when it is short of room, or has not been visited. */
export function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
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
  if (isButton) item.role = "button";
  if (hasFocus) canvas.setAttribute("aria-activedescendant", item.id);
}

export const chance = () => crypto.getRandomValues(new Uint32Array(1))[0];

// A place in a room belongs to one tab, and outlasts a reload. A browser may block the storage.
const TICKET = `tanchishe ticket ${location.pathname}`;

export function ticket() {
  try {
    return sessionStorage[TICKET] ?? "";
  } catch {
    return "";
  }
}

export function keepTicket(text) {
  try {
    sessionStorage[TICKET] = text;
  } catch {}
}
