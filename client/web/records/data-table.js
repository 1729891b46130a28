// Tables of figures, and the server's paged lists shown as such.

import { t } from "../language/phrases.js";
import { request } from "../net/api.js";
import { button, fill, h } from "../ui/dom.js";
import { messageOf } from "../ui/format.js";

/** @import { List } from "../net/protocol.js" */
/** @import { Content } from "../ui/dom.js" */
/** @typedef {{cells: Content[], you?: boolean}} Row */

/**
 * @template T
 * @typedef {[heading: string, cell: (item: T) => Content][]} Columns
 */

/**
 * @param {string} label
 * @param {string[]} headings
 * @param {Row[]} rows
 */
export function dataTable(label, headings, rows) {
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  const table = h("table", h("thead", h("tr", head)), h("tbody", rows.map(tableRow)));
  return h("div.data", { role: "group", "aria-label": label, tabindex: 0 }, table);
}

/**
 * A list with a button for its next page.
 * @template {object} T
 * @param {List<T>} first
 * @param {{label: string, empty: string, columns: Columns<T>, signal: AbortSignal, token?: string}} options
 */
export function pagedTable(first, { label, empty, columns, signal, token }) {
  if (first.items.length === 0) return h("p.empty-list", empty);
  /** @param {T} item @returns {Row} */
  const rowOf = (item) => ({
    cells: columns.map(([, cell]) => cell(item)),
    you: "you" in item && item.you === true,
  });
  const headings = columns.map(([heading]) => heading);
  const table = dataTable(label, headings, first.items.map(rowOf));
  const failure = h("p.error", { role: "alert" });

  let { next } = first;
  const more = button("", t("Show more"), async () => {
    more.disabled = true;
    try {
      /** @type {List<T>} */
      const page = await request(next ?? "", { signal, token });
      table.querySelector("tbody")?.append(...page.items.map(rowOf).map(tableRow));
      next = page.next;
      fill(failure);
    } catch (error) {
      fill(failure, messageOf(error));
    }
    more.disabled = false;
    more.hidden = !next;
  });
  more.hidden = !next;
  return h("div.stack", table, more, failure);
}

/** @param {Row} row */
function tableRow({ cells, you }) {
  return h(
    you ? "tr.you" : "tr",
    cells.map((cell) => h("td", cell)),
  );
}
