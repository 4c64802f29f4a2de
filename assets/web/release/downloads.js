// Catalogues, fonts and the menu's pictures, each fetched when the game first asks for it.

/** @type {Map<string, Promise<void>>} */
const begun = new Map();
/** Those that have ended. One that failed has no bytes. @type {Map<string, Uint8Array | undefined>} */
const ended = new Map();

/**
 * The offline copy starts with no fonts, since most visitors need none. This names the cache as offline.js does.
 * @param {Response} font
 */
async function keepOffline(font) {
  const [scope, release] = [new URL("..", import.meta.url), import.meta.url.split("/").at(-2)];
  await (await caches.open(`${scope} ${release}`)).put(font.url, font);
}

/** They are gzipped already, as the program is. @param {string} path within the folder `assets` */
async function unpacked(path) {
  const response = await fetch(new URL(`${path}.bin`, import.meta.url));
  if (!response.ok || !response.body) return undefined;
  if (path.endsWith(".otf")) keepOffline(response.clone()).catch((cause) => console.info(`No offline use: ${cause}`));
  return new Uint8Array(await new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/** @param {string} path */
export function download(path) {
  const end = (/** @type {Uint8Array | undefined} */ bytes) => void ended.set(path, bytes);
  if (!begun.has(path)) begun.set(path, unpacked(path).then(end, () => end(undefined)));
  return begun.get(path);
}

/** @param {string} path */
export function hasEnded(path) {
  download(path);
  return ended.has(path);
}

/** @param {string} path */
export function downloaded(path) {
  return ended.get(path);
}

export function preferredLanguages() {
  return [...navigator.languages];
}
