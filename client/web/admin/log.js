// What operators have done, here or with a command.

import { h } from "../ui/dom.js";
import { undoButton } from "./actions.js";
import { ask } from "./api.js";
import { SteadyList } from "./steady-list.js";
import { counted, deed, moment } from "./words.js";

/** @import { Entry } from "./api.js" */
/** @import { View } from "./desk.js" */

/** @returns {View} */
export function logView() {
  const list = new SteadyList((/** @type {Entry} */ it) => `${it.at} ${it.action}`, entryRow);

  async function find() {
    /** @type {{items: Entry[]}} */
    const { items } = await ask("log");
    const caption = `${counted(items.length, "recent action")}, newest first.`;
    return { items, caption: items.length > 0 ? caption : "Nothing has been done yet." };
  }

  return {
    title: "Log",
    element: h("div.stack.log", h("h1", "Log"), list.element),
    refresh: (asked) => list.show(find(), asked),
  };
}

/** @param {Entry} entry */
function entryRow(entry) {
  const by = entry.by === "command" ? "By a command" : `From ${entry.by}`;
  return [
    h("div.about", h("p", deed(entry)), h("p.muted", `${by}, ${moment(entry.at)}`)),
    undoButton(entry),
  ];
}
