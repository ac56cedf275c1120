// @ts-check
// What the tabs that share the game's storage tell each other. crates/window/src/browser/storage.rs
// declares these.

/** How long a tab gets to say that it holds a file, in milliseconds. */
const ANSWER_TIME = 300;

const channel = new BroadcastChannel("tanchishe");

/** @type {Set<string>} The paths of the games, drafts and tickets that this tab has open. */
const held = new Set();

/** @type {Map<string, (isHeld: boolean) => void>} By path, the questions that wait for an answer. */
const questions = new Map();

/**
 * @param {string} path
 * @param {boolean} isNowHeld
 */
export function setHeld(path, isNowHeld) {
  if (isNowHeld) held.add(path);
  else held.delete(path);
}

/** @param {string} path */
export function isHeld(path) {
  return held.has(path);
}

/**
 * @param {"taken" | "deleted" | "who-holds" | "held"} what
 * @param {string} path
 */
export function tellOtherTabs(what, path) {
  channel.postMessage({ what, path });
}

/**
 * @param {string} path
 * @returns {Promise<boolean>}
 */
export function isHeldByAnotherTab(path) {
  return new Promise((resolve) => {
    questions.set(path, resolve);
    tellOtherTabs("who-holds", path);
    setTimeout(resolve, ANSWER_TIME, false);
  });
}

/** @param {(what: "taken" | "deleted", path: string) => void} noteLost */
export function listenToOtherTabs(noteLost) {
  channel.addEventListener("message", ({ data: { what, path } }) => {
    if (what === "held") {
      questions.get(path)?.(true);
    } else if (what === "who-holds") {
      if (held.has(path)) tellOtherTabs("held", path);
    } else if (held.delete(path)) {
      noteLost(what, path);
    }
  });
}
