// Keeps one whole version of the site, so that the game opens with no network.

// `cargo web` fills these in. A changed version is what makes a browser fetch the update.
const VERSION = "{version}";
// Each file's name has the SHA-256 of its content, written as `fetch` takes it for `integrity`.
const FILES = {/* files */};
// Other copies of the game may live on the same site.
const PREFIX = `tanchishe ${registration.scope} `;
const CACHE = PREFIX + VERSION;
const INDEX = "index.html";
// While servers behind a proxy are being updated, a request may reach one with another version.
const TRIES = 5;

/** Some hosts redirect index.html to its folder, and a page cannot be opened from a redirect. */
function addressOf(name) {
  return name === INDEX ? "./" : name;
}

async function download(name) {
  for (let attempt = 1; ; attempt++) {
    // A server may wrongly confirm the browser's own copy, so only the first try can use it.
    const cache = attempt === 1 ? "no-cache" : "reload";
    try {
      return await fetch(addressOf(name), { cache, integrity: FILES[name] });
    } catch (error) {
      if (attempt === TRIES) throw error;
    }
  }
}

/** If this fails, the browser keeps the version that it has and tries again at a later visit. */
async function install() {
  const responses = new Map();
  // With one request at a time, a proxy that takes its servers in turn sends the next try to another.
  for (const name of Object.keys(FILES)) {
    // A font is kept only for a visitor who has needed it.
    if (!name.endsWith(".otf") || (await caches.match(name))) responses.set(name, await download(name));
  }
  const cache = await caches.open(CACHE);
  await cache.put(INDEX, responses.get(INDEX).clone());
  for (const [name, response] of responses) await cache.put(addressOf(name), response);
  // A page that is open has all its files already, so it plays on and the next visit is the new version.
  await skipWaiting();
}

addEventListener("install", (event) => event.waitUntil(install()));

async function keepFont(name) {
  const cache = await caches.open(CACHE);
  if (name in FILES && !(await cache.match(name))) await cache.put(name, await download(name));
}

addEventListener("message", (event) => event.waitUntil(keepFont(event.data)));

async function dropOlderVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));

addEventListener("fetch", (event) => {
  const kept = caches.match(event.request, { cacheName: CACHE, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
