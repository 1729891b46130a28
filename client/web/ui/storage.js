// Values that outlast a reload. Where storage is blocked or full, they are kept with the tab's
// history entry instead, and so last as long as the tab.

import { BASE } from "./base.js";

/** @type {Map<string, unknown>} */
const unsaved = new Map(history.state?.unsaved);

/** Notes in the current history entry whatever storage has refused. */
export function carryUnsaved() {
  if (unsaved.size === 0 && !history.state?.unsaved) return;
  try {
    history.replaceState({ ...history.state, unsaved }, "");
  } catch {
    // Safari limits how often this is done. The next change carries this one too.
  }
}

/**
 * A value kept in the browser as JSON.
 * @template T
 */
export class Stored {
  #area;

  /**
   * @param {string} name
   * @param {"localStorage" | "sessionStorage"} area shared by all tabs, or this tab's own
   */
  constructor(name, area = "localStorage") {
    // Servers beneath different paths of one host share its storage.
    this.key = `tercet${BASE}.${name}`;
    this.#area = area;
  }

  /** Whether what is kept will outlast the tab. */
  static get works() {
    const probe = new Stored("probe");
    return probe.#write(true) && probe.#write(null);
  }

  /** @returns {T | null} */
  get() {
    if (unsaved.has(this.key)) return /** @type {T} */ (unsaved.get(this.key));
    try {
      return JSON.parse(window[this.#area].getItem(this.key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {T | null} value null forgets it */
  set(value) {
    if (this.#write(value) || value === null) unsaved.delete(this.key);
    else unsaved.set(this.key, value);
    carryUnsaved();
  }

  /** @param {unknown} value */
  #write(value) {
    try {
      if (value === null) window[this.#area].removeItem(this.key);
      else window[this.#area].setItem(this.key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }
}
