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

export function share(query) {
  history.replaceState(null, "", `?${query}`);
  navigator.clipboard?.writeText(location.href).catch(() => {});
}

const outline = document.getElementById("outline");
const canvas = document.querySelector("canvas");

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
