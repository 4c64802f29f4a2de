// Files as items of local storage, with one character for each byte.

import { send } from "./events.js";
import { tr } from "./words.js";

/** Where storage is blocked, even asking for it throws. */
function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

export function warnIfBlocked() {
  if (storage()) return;
  const warning = tr(
    "Progress lasts only until you leave, as this browser does not let the page store anything. Settings can export it.",
  );
  send("message", warning);
}

export function listKeys() {
  return Object.keys(storage() ?? {});
}

/** @param {string} key */
export function readItem(key) {
  const text = storage()?.getItem(key);
  return typeof text === "string" ? Uint8Array.from(text, (letter) => letter.charCodeAt(0)) : undefined;
}

/**
 * @param {string} key
 * @param {Uint8Array} bytes
 * @returns {string | undefined} the reason, if it failed
 */
export function writeItem(key, bytes) {
  const items = storage();
  if (!items) return tr("this browser does not let the page store anything");
  try {
    items.setItem(key, Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return undefined;
  } catch {
    return tr("the browser's storage for this site is full");
  }
}

/** @param {string} key */
export function removeItem(key) {
  storage()?.removeItem(key);
}
