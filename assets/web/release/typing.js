// Keys, typed text and the clipboard.
//
// A canvas cannot bring up a phone's keyboard or an input method. So while a text field of the game has the focus, a
// hidden field of the page has it too. Its text is sent as events, and its other keys are passed to the canvas.

import { findCanvas } from "./canvas.js";
import { send } from "./events.js";
import { tr } from "./words.js";

const field = () => /** @type {HTMLInputElement} */ (document.getElementById("typing"));

/** @type {ReadonlyMap<string, string> | undefined} */
let layout;

/** Only some browsers tell what each key types. */
export async function learnKeyboard() {
  const { keyboard } = /** @type {{ keyboard?: { getLayoutMap(): Promise<typeof layout> } }} */ (navigator);
  layout = await keyboard?.getLayoutMap().catch(() => undefined);
}

/** @param {string} code */
export function typedBy(code) {
  return layout?.get(code);
}

export function prefersTouch() {
  return matchMedia("(pointer: coarse)").matches;
}

/** @param {boolean} isTyping */
export function setTyping(isTyping) {
  if (isTyping === (document.activeElement === field())) return;
  // Focus events come at once, and the program cannot take them in the middle of its frame.
  queueMicrotask(() => (isTyping ? field() : findCanvas()).focus({ preventScroll: true }));
}

/** @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    send("message", tr("The browser did not let the page copy. The address bar has the link to this screen."));
  }
}

export function followKeys() {
  findCanvas().addEventListener("keydown", (event) => isForBrowser(event) || event.preventDefault());
  document.addEventListener("paste", (event) => {
    event.preventDefault();
    send("paste", event.clipboardData?.getData("text") ?? "");
  });
  document.addEventListener("copy", () => send("copy"));
  document.addEventListener("cut", () => send("cut"));
  followField(field(), findCanvas());
  shareFocus(field(), findCanvas());
}

/**
 * Shortcuts, reloading and the way to the address bar stay the browser's.
 * @param {KeyboardEvent} event
 */
function isForBrowser(event) {
  return event.ctrlKey || event.metaKey || (event.altKey && event.key !== "Enter") || ["F5", "F6"].includes(event.key);
}

/**
 * @param {HTMLInputElement} field
 * @param {HTMLCanvasElement} canvas
 */
function followField(field, canvas) {
  /** @param {KeyboardEvent} event */
  const passOn = (event) => canvas.dispatchEvent(new KeyboardEvent(event.type, describe(event)));
  field.addEventListener("keyup", passOn);
  field.addEventListener("keydown", (event) => {
    const isShortcut = (event.ctrlKey && !event.altKey) || event.metaKey;
    const isText = [...event.key].length === 1 || ["Dead", "Process", "Unidentified"].includes(event.key);
    if (event.isComposing || (isText && !isShortcut)) return;
    if (!isForBrowser(event)) event.preventDefault();
    passOn(event);
  });
  field.addEventListener("input", (event) => {
    if (/** @type {InputEvent} */ (event).isComposing) return send("composing", field.value);
    if (field.value) send("text", field.value);
    field.value = "";
  });
  field.addEventListener("compositionend", (event) => {
    send("composed", event.data);
    field.value = "";
  });
}

/**
 * A phone's keyboard gives no code for its keys.
 * @param {KeyboardEvent} event
 */
function describe({ key, code, repeat, ctrlKey, shiftKey, altKey, metaKey }) {
  return { key, code: code || key, repeat, ctrlKey, shiftKey, altKey, metaKey };
}

/**
 * The game pauses when its canvas loses the focus, so to the game the field's focus is the canvas's.
 * @param {HTMLInputElement} field
 * @param {HTMLCanvasElement} canvas
 */
function shareFocus(field, canvas) {
  window.addEventListener("blur", (event) => event.relatedTarget === field && event.stopPropagation(), { capture: true });
  for (const kind of /** @type {const} */ (["focus", "blur"])) {
    field.addEventListener(kind, (event) => event.relatedTarget === canvas || canvas.dispatchEvent(new FocusEvent(kind)));
  }
  canvas.addEventListener("mousedown", (event) => document.activeElement === field && event.preventDefault());
  // Some phones show their keyboard only for a focus that is given during a tap.
  canvas.addEventListener("touchend", () => document.activeElement === field && field.focus());
}
