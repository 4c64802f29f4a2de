// The queue of what the page has to tell the program. `PageEvent` in src/platform/web/host.rs reads it.

/** @typedef {"file" | "link" | "message" | "text" | "composing" | "composed" | "paste" | "copy" | "cut" | "closing"} Kind */

/** @type {string[]} */
const queue = [];
let waker = () => {};

/**
 * @param {Kind} kind
 * @param {string} [text]
 */
export function send(kind, text) {
  // JSON would keep half a surrogate pair, which is not text to Rust.
  queue.push(JSON.stringify({ kind, text: text?.toWellFormed() }));
  wake();
}

/** Has the program look at the page again. */
export function wake() {
  waker();
}

/** @param {(() => void) | undefined} newWaker */
export function setWaker(newWaker) {
  waker = newWaker ?? (() => {});
}

export function nextEvent() {
  return queue.shift();
}
