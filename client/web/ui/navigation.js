// Moves between pages without a reload.

import { BASE, located } from "./base.js";
import { Channel } from "./channel.js";
import { noRepeat } from "./press.js";
import { carryUnsaved } from "./storage.js";

/**
 * @typedef {object} Visit
 * @property {string} id the room or game that the path names
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborted when the person leaves the page
 */

/** @type {Channel<AbortSignal>} */
const arrivals = new Channel();
let stay = new AbortController();

/** Ends the page on show, and opens the one that the address names. */
export function reopen() {
  stay.abort();
  stay = new AbortController();
  carryUnsaved();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  arrivals.emit(stay.signal);
}

/** @param {string} path */
export function navigate(path) {
  noRepeat();
  history.pushState(null, "", located(path));
  reopen();
}

/**
 * Goes elsewhere in place of this page, which "Back" then skips.
 * @param {string} path
 */
export function redirect(path) {
  history.replaceState(null, "", located(path));
  reopen();
}

/**
 * Notes a page's own choices in its address, so that a reload or a shared link keeps them.
 * @param {string} query
 */
export function replaceQuery(query) {
  history.replaceState(history.state, "", location.pathname + (query && `?${query}`));
}

/**
 * Calls `open` now and after each move.
 * @param {(signal: AbortSignal) => void} open
 */
export function onNavigation(open) {
  arrivals.on(open);
  addEventListener("popstate", reopen);
  addEventListener("click", followLink);
  reopen();
}

/**
 * Calls `tick` at intervals for as long as a visit lasts.
 * @param {number} ms
 * @param {() => unknown} tick
 * @param {AbortSignal} signal
 */
export function every(ms, tick, signal) {
  const timer = setInterval(tick, ms);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || !link.href.startsWith(`${location.origin}${BASE}/`) || link.hasAttribute("download"))
    return;
  if (link.target || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  navigate(link.pathname.slice(BASE.length) + link.search);
}
