// What covers the canvas: the loading bar, or the sentence that says why the game cannot go on.

import { tr } from "./words.js";

const cover = () => /** @type {HTMLElement} */ (document.getElementById("cover"));
const bar = () => /** @type {HTMLProgressElement} */ (document.querySelector("progress"));

let hasFailed = false;

/** @param {number} bytes how much more of the program has come */
export function showProgress(bytes) {
  bar().value += bytes;
}

export function uncover() {
  cover().hidden = !hasFailed;
}

/**
 * Only the first failure is shown, since the rest follow from it.
 * @param {string} sentence
 */
export function fail(sentence) {
  if (hasFailed) return;
  hasFailed = true;
  /** @type {HTMLElement} */ (document.getElementById("sentence")).textContent = sentence;
  bar().hidden = true;
  cover().hidden = false;
}

/**
 * A panic in a worker ends only its task.
 * @param {string} details
 */
export function reportPanic(details) {
  if (!globalThis.document) {
    throw new Error(tr("Some work has stopped because of a fault in the game ({details}).", { details }));
  }
  fail(tr("Space Elevator has stopped because of a fault of its own. Reload the page. ({details})", { details }));
}
