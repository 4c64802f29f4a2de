// What the page says to a screen reader, which can find nothing in a canvas.

/** Older lines are dropped, so that the page does not grow. */
const LINES_KEPT = 12;

/**
 * Each line is an element of its own, so the same words twice are said twice.
 * @param {string} line
 */
export function narrate(line) {
  const log = /** @type {HTMLElement} */ (document.getElementById("narration"));
  log.append(Object.assign(document.createElement("div"), { textContent: line }));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

/** @param {string} code */
export function setLanguage(code) {
  document.documentElement.lang = code;
}
