// Keeps one whole version of the site, so that the game opens with no network.

// `cargo web` fills these in. A changed version is what makes a browser fetch the update.
const VERSION = "{version}";
const FILES = "{files}".split(" ");
// Other copies of the game may live on the same site.
const PREFIX = `tanchishe ${registration.scope} `;
const CACHE = PREFIX + VERSION;

// A page that is open has all its files already, so it plays on and the next visit is the new version.
addEventListener("install", (event) => {
  const requests = ["./", ...FILES].map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)).then(() => skipWaiting()));
});

async function dropOlderVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));

addEventListener("fetch", (event) => {
  const kept = caches.match(event.request, { cacheName: CACHE, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
