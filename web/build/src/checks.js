// @ts-check
// Keeps a page from running code of another version. `cargo web` writes this into index.html,
// because a file of its own could itself come from another version.
{
  /** @type {Record<string, string>} Each file's hash, by its name. */
  const FILES = {/* files */};
  const workers = navigator.serviceWorker;
  const firstController = workers?.controller;

  /** @type {(worker: ServiceWorker) => Promise<boolean>} */
  const becomesActive = (worker) =>
    new Promise((resolve) => {
      const look = () => {
        if (worker.state === "activated") resolve(true);
        if (worker.state === "redundant") resolve(false);
      };
      worker.addEventListener("statechange", look);
      look();
    });

  const wouldReloadHelp = async () => {
    if (!workers) return false;
    // An update may have taken over while this page was loading.
    if (firstController) return workers.controller !== firstController;
    const { active, waiting, installing } = await workers.register("worker.js");
    // If a reload has just gone past the worker, the next one would too.
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (active) return visit?.type !== "reload";
    const coming = waiting ?? installing;
    return coming !== null && becomesActive(coming);
  };

  /** The service worker gathers one whole version. This returns only if it could not. */
  const reloadWhole = async () => {
    if (await wouldReloadHelp().catch(() => false)) {
      location.reload();
      await new Promise(() => {});
    }
  };

  /**
   * Works as `fetch` does, but never gives a file of another version than the page's.
   * @param {string} name
   */
  const fetchChecked = async (name) => {
    // Plain HTTP has neither digests nor a service worker.
    if (!crypto.subtle) return fetch(name, { integrity: FILES[name] });
    const response = await fetch(name);
    if (!response.ok) return response;
    const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
    if (`sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}` === FILES[name]) return response;
    await reloadWhole();
    throw new Error(`${name} belongs to another version`);
  };

  Object.assign(window, { fetchChecked, fileHashes: FILES });

  // The browser checks each module against the import map, and reports a mismatch to the script.
  /** @param {Event} event */
  const onError = async (event) => {
    const script = event.target;
    if (!(script instanceof HTMLScriptElement)) return;
    event.stopPropagation();
    await reloadWhole();
    script.onerror?.(event);
  };
  addEventListener("error", onError, true);
}
