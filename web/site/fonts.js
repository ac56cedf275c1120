// @ts-check
// The Chinese faces are fetched only by those who read them. crates/window/src/browser/font_files.rs asks.

/** A slow network must not keep the game from starting: the browser's own fonts will do. */
const PATIENCE_MS = 8000;

/** @type {(name: string) => Promise<Uint8Array | undefined>} */
async function fetchFont(name) {
  try {
    // index.html has the hashes, since a file of its own could come from another version.
    const integrity = Reflect.get(window, "fileHashes")[name];
    const response = await fetch(name, { integrity, signal: AbortSignal.timeout(PATIENCE_MS) });
    // The service worker then keeps it, for visits with no network.
    navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(name));
    return new Uint8Array(await response.arrayBuffer());
  } catch {
    return undefined;
  }
}

/** @param {string[]} names */
export const fetchFonts = (names) => Promise.all(names.map(fetchFont));
