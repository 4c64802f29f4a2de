// The address bar and the browser's history.

import { send } from "./events.js";

export function followAddress() {
  addEventListener("hashchange", () => send("link", location.hash));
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
  if (hash === location.hash) return;
  try {
    history[isNew ? "pushState" : "replaceState"](null, "", site() + location.search + hash);
  } catch {
    // Some browsers refuse a page that changes its address too often. The next change puts it right.
  }
}
