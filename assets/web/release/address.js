// The address bar and the browser's history.

import { send } from "./events.js";

/** The part from `#` that the program last heard of, or showed. */
let known = "";

export function followAddress() {
  known = location.hash;
  addEventListener("hashchange", () => send("link", (known = location.hash)));
}

/** What a link to this site has before its `#`. */
export function site() {
  return location.origin + location.pathname;
}

/**
 * @param {string} fragment
 * @param {boolean} isNew whether Back should lead to the address before
 */
export function showAddress(fragment, isNew) {
  const hash = fragment && `#${fragment}`;
  // If the user has just gone elsewhere, the event that says so is still to come.
  if (hash === location.hash || known !== location.hash) return;
  try {
    history[isNew ? "pushState" : "replaceState"](null, "", site() + location.search + hash);
    known = location.hash;
  } catch {
    // Some browsers refuse a page that changes its address too often. The next change puts it right.
  }
}
