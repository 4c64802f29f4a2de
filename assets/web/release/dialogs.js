// How files come and go: the picker, drops and downloads.

import { send } from "./events.js";
import { offer } from "./files.js";
import { tr } from "./words.js";

const MOST_FILES = 2000;

/** @typedef {[path: string, file: File]} Found */

export function pickFiles() {
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  picker.addEventListener("change", () => open(Array.from(picker.files ?? [], (file) => [file.name, file])));
  picker.click();
}

export function followDrops() {
  addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    const items = Array.from(event.dataTransfer?.items ?? []).filter((item) => item.kind === "file");
    // A drop's items can be had only during its event.
    const dropped = items.map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
    gather(dropped, []).then(open, (cause) =>
      send("message", tr("What was dropped cannot be opened: {cause}.", { cause: cause.message })),
    );
  });
}

/**
 * Adds the files among `entries`, and those in the folders among them, to `found`.
 * @param {(FileSystemEntry | File | null)[]} entries
 * @param {Found[]} found
 */
async function gather(entries, found) {
  for (const entry of entries) {
    if (entry instanceof File) {
      found.push([entry.name, entry]);
    } else if (entry?.isFile) {
      const file = await new Promise((...ends) => /** @type {FileSystemFileEntry} */ (entry).file(...ends));
      found.push([entry.fullPath.slice(1), file]);
    } else if (entry) {
      const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
      const readSome = () => new Promise((...ends) => reader.readEntries(...ends));
      for (let some = await readSome(); some.length > 0; some = await readSome()) await gather(some, found);
    }
    if (found.length > MOST_FILES) throw new Error(tr("it has more than {most} files", { most: MOST_FILES }));
  }
  return found;
}

/**
 * The program knows which of the files it opens, and finds a model's materials and textures among the rest.
 * @param {Found[]} found
 */
function open(found) {
  offer(new Map(found));
  for (const [path] of found) send("file", path);
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers ask the user before they read it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
