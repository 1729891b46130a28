/**
 * A value kept in the browser as JSON. Where storage is blocked or full, it lasts until a reload.
 * @template T
 */
export class Stored {
  /** @type {Map<string, unknown>} */
  static #unsaved = new Map();
  #key;
  #area;

  /**
   * @param {string} name
   * @param {"localStorage" | "sessionStorage"} area shared by all tabs, or this tab's own
   */
  constructor(name, area = "localStorage") {
    this.#key = `tercet.${name}`;
    this.#area = area;
  }

  /** Whether what is kept will outlast a reload. */
  static get works() {
    const probe = new Stored("probe");
    probe.set(true);
    const saved = !Stored.#unsaved.has(probe.#key);
    probe.set(null);
    return saved;
  }

  /** @returns {T | null} */
  get() {
    if (Stored.#unsaved.has(this.#key)) return /** @type {T} */ (Stored.#unsaved.get(this.#key));
    try {
      return JSON.parse(window[this.#area].getItem(this.#key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {T | null} value null forgets it */
  set(value) {
    try {
      if (value === null) window[this.#area].removeItem(this.#key);
      else window[this.#area].setItem(this.#key, JSON.stringify(value));
      Stored.#unsaved.delete(this.#key);
    } catch {
      Stored.#unsaved.set(this.#key, value);
    }
  }
}
