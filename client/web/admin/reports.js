// What players have reported, with what was said around it.

import { h } from "../ui/dom.js";
import { actionButton } from "./actions.js";
import { ask } from "./api.js";
import { standingButtons, standingTags } from "./people.js";
import { SteadyList } from "./steady-list.js";
import { counted, moment, nameOf, personLink } from "./words.js";

/** @import { Report } from "./api.js" */
/** @import { View } from "./desk.js" */

/** The server gives no more than this. */
const MOST = 100;

/** @param {(open: number) => void} count is told how many are open @returns {View} */
export function reportsView(count) {
  // A report that is closed moves far down the list, where focus should not follow it.
  const list = new SteadyList((/** @type {Report} */ it) => `${it.id} ${it.closed}`, reportRow);

  async function find() {
    /** @type {{items: Report[]}} */
    const { items } = await ask("reports");
    const open = items.filter(({ closed }) => !closed).length;
    count(open);
    if (open === 0) return { items, caption: "No report is waiting." };
    const more = open === MOST ? " Older ones appear as you close these." : "";
    return { items, caption: `${counted(open, "report")} waiting.${more}` };
  }

  return {
    title: "Reports",
    element: h(
      "div.stack",
      h("h1", "Reports"),
      h(
        "p.lead",
        "Players can report a name or a line of chat. Close a report once it is dealt with.",
      ),
      list.element,
    ),
    refresh: (asked) => list.show(find(), asked),
  };
}

/** @param {Report} report */
function reportRow(report) {
  const { id, at, room, closed, reporter, lines } = report;
  const subject = String(id);
  const what = lines.some(({ reported }) => reported) ? "A line by " : "The name ";
  const chat = lines.map(({ name, text, reported }) =>
    h(
      reported ? "li.reported" : "li",
      h("b", nameOf(name)),
      " ",
      h("bdi", text),
      reported && h("span.unseen", " (the reported line)"),
    ),
  );
  return [
    h(
      "div.about.wide",
      h(
        "div.title",
        h("h2", what, personLink(report)),
        standingTags(report),
        closed && h("span.tag", "Closed"),
      ),
      h(
        "p.muted",
        [`Report ${id}, from `, personLink(reporter)],
        room && [" in ", h("b", room)],
        `, ${moment(at)}`,
      ),
      chat.length > 0 && h("ol.context", chat),
    ),
    h(
      "div.row.snug",
      closed
        ? actionButton("Reopen", { action: "reopen-report", subject })
        : actionButton("Close report", { action: "close-report", subject }, ".primary"),
      standingButtons(report),
    ),
  ];
}
