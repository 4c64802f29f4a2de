// The service worker, which keeps one release so that the game starts with no network.
//
// The page itself is asked of the server first, so a new release is played at once. Its worker takes over, and drops
// the old files, only when no tab is left that may still need them.

// scripts/make_site.py fills these in.
const RELEASE = "$release";
const FILES = "$files".split(" ");

/** A server that has not answered after this many milliseconds counts as gone. */
const PATIENCE = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites may share the origin, and so its caches.
const cacheName = `${scope} ${RELEASE}`;

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isPage = [scope, `${scope}index.html`].includes(origin + pathname);
  event.respondWith(isPage ? newestPage() : keptOrFetched(event.request));
});

async function keepRelease() {
  const cache = await caches.open(cacheName);
  await cache.addAll([new Request(scope, { cache: "no-cache" }), ...FILES]);
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function newestPage() {
  const fresh = await fetch(scope, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) }).catch(() => null);
  return fresh?.ok ? fresh : keptOrFetched(scope);
}

/** @param {Request | string} request */
async function keptOrFetched(request) {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}
