// The files that a task can read: those that the user last picked or dropped, and the site's large pictures.
// The reads wait for their bytes, which only a worker may do.

import { tr } from "./words.js";

/** @type {Map<string, File>} */
export let offered = new Map();

/** @param {Map<string, File>} files by path */
export function offer(files) {
  offered = files;
}

export function offeredPaths() {
  return [...offered.keys()];
}

/** @param {string} path */
export function offeredSize(path) {
  return offered.get(path)?.size;
}

/** @param {string} path */
export function readOffered(path) {
  const file = offered.get(path);
  try {
    return file && new Uint8Array(new FileReaderSync().readAsArrayBuffer(file));
  } catch {
    // It has been moved or changed since it was picked.
    return undefined;
  }
}

/** @param {string} path within the folder `assets` */
export function fetchAsset(path) {
  const failure = new Error(
    tr("The picture {path} could not be downloaded. Check the connection, and reload the page.", { path }),
  );
  const request = new XMLHttpRequest();
  request.open("GET", new URL(path, import.meta.url), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    throw failure;
  }
  if (request.status !== 200) throw failure;
  return new Uint8Array(request.response);
}
