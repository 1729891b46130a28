// A list that keeps itself up to date, but never while someone is about to press something in it.

import { button, fill, h } from "../ui/dom.js";

/** @import { Content } from "../ui/dom.js" */

/** For this long after a touch, a key or a scroll, the list counts as in use. */
const IN_USE_MS = 8000;
/** A press this soon after rows have changed was aimed at what was there before. */
const SETTLING_MS = 600;

/** @template T */
export class SteadyList {
  #rows = h("ul.rows", { tabindex: -1 });
  #caption = h("p.muted", "Loading…");
  #offer = button(".quiet.gold", "Show changes", () => this.#draw());
  element = h("div.stack", h("div.list-head", this.#caption, this.#offer), this.#rows);

  #keyOf;
  #rowOf;
  /** @type {{items: T[], caption: string}} */
  #latest = { items: [], caption: "" };
  /** What each row on screen was drawn from. @type {Map<Element, {key: unknown, facts: string}>} */
  #drawn = new Map();
  #requests = 0;
  #asked = false;
  #usedAt = -Infinity;
  #settling = 0;

  /** @param {(item: T) => unknown} keyOf @param {(item: T) => Content} rowOf */
  constructor(keyOf, rowOf) {
    this.#keyOf = keyOf;
    this.#rowOf = rowOf;
    this.#offer.hidden = true;
    for (const type of ["pointerdown", "pointermove", "touchmove", "wheel", "keydown"]) {
      this.#rows.addEventListener(type, () => (this.#usedAt = Date.now()), { passive: true });
    }
  }

  /**
   * @param {Promise<{items: T[], caption: string}>} request overtakes any that is still under way
   * @param {boolean} asked the operator expects a change, so it need not wait
   */
  async show(request, asked) {
    const number = ++this.#requests;
    this.#asked ||= asked;
    const answer = await request;
    if (number !== this.#requests) return;
    this.#latest = answer;
    if (this.#asked || !this.#changed() || !this.#inUse()) this.#draw();
    else this.#offer.hidden = false;
    this.#asked = false;
  }

  #changed() {
    const shown = [...this.#drawn.values()].map(({ facts }) => facts);
    return `[${shown}]` !== JSON.stringify(this.#latest.items);
  }

  #inUse() {
    const selection = getSelection();
    return (
      Date.now() - this.#usedAt < IN_USE_MS ||
      document.querySelector("dialog[open]") !== null ||
      (matchMedia("(hover: hover)").matches && this.#rows.querySelector("button:hover") !== null) ||
      (selection?.type === "Range" && this.#rows.contains(selection.anchorNode))
    );
  }

  #draw() {
    if (document.activeElement === this.#offer) this.#rows.focus({ preventScroll: true });
    this.#offer.hidden = true;
    fill(this.#caption, this.#latest.caption);
    if (!this.#changed()) return;

    const refocus = this.#noteFocus();
    this.#drawn = new Map(
      this.#latest.items.map((item) => [
        h("li.panel", { tabindex: -1 }, this.#rowOf(item)),
        { key: this.#keyOf(item), facts: JSON.stringify(item) },
      ]),
    );
    fill(this.#rows, [...this.#drawn.keys()]);
    refocus();

    this.#rows.classList.add("settling");
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.#rows.classList.remove("settling"), SETTLING_MS);
  }

  /** Focus follows its item. If that has gone, it goes to a row, where Enter does nothing. */
  #noteFocus() {
    const focused = document.activeElement;
    const rows = [...this.#drawn];
    const place = rows.findIndex(([row]) => row.contains(focused));
    if (place < 0) return () => {};
    const [old, { key }] = rows[place];
    const buttonsOf = (/** @type {Element} */ row) => [...row.querySelectorAll("button")];
    const nth = buttonsOf(old).findIndex((it) => it === focused);
    return () => {
      const same = [...this.#drawn].find(([, it]) => it.key === key)?.[0];
      const row = same ?? this.#rows.children[place] ?? this.#rows;
      const target = (same && buttonsOf(same)[nth]) ?? row;
      /** @type {HTMLElement} */ (target).focus({ preventScroll: true });
    };
  }
}
