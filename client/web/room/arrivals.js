// The host's list of those who wait to be let in, and the button that says there are some.

import { t } from "../language/phrases.js";
import { announce } from "../ui/announce.js";
import { openDialog } from "../ui/dialog.js";
import { button, fill, focusOn, h, redraw } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { guard, guardOnChange, noRepeat } from "../ui/press.js";
import { play } from "../ui/sound.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function arrivalsButton(session) {
  const element = button(".gold.call.knocking", "", () => openArrivals(session));
  let before = 0;
  session.observe(() => {
    const count = session.arrivals.length;
    element.hidden = count === 0;
    element.dataset.phase = session.state.phase;
    if (count === before) return;
    const label = t("{count, plural, other {# waiting to join}}", { count });
    element.setAttribute("aria-label", label);
    fill(element, icon("people"), h("span.long", label), h("span.short", count));
    // Only the first is heard, or a class that comes in one by one would drown the game.
    if (before === 0) {
      guard(element);
      announce(label);
      play("chat");
    }
    before = count;
  });
  return element;
}

/** @param {Session} session */
function openArrivals(session) {
  openDialog(t("Waiting to join"), ({ close, signal }) => {
    const [queue, failure] = [h("ul.queue"), h("p.error", { role: "alert" })];
    const nobody = h("p.muted", t("Nobody is waiting."));
    /** Rows are kept, so that an arrival does not take the focus from one. @type {Map<number, HTMLElement>} */
    const rows = new Map();

    /** @param {boolean} admit @param {number} [number] without one, everybody */
    const decide = async (admit, number) => {
      noRepeat();
      const last = number === undefined || rows.size === 1;
      const { ok, message } = await session.link.ask({ type: "admit", number, admit });
      fill(failure, !ok && message);
      if (ok && last) close();
    };
    const all = button(".primary", t("Let all in"), () => decide(true));

    session.observe(() => {
      const { arrivals } = session;
      const numbers = new Set(arrivals.map(({ number }) => number));
      for (const [number, row] of rows) {
        if (numbers.has(number)) continue;
        if (row.contains(document.activeElement)) focusOn(queue);
        row.remove();
        rows.delete(number);
      }
      for (const [index, { number, name }] of arrivals.entries()) {
        const row = rows.get(number) ?? queue.appendChild(h("li"));
        rows.set(number, row);
        guardOnChange(row, index);
        redraw(row, name, () => arrival(name, (admit) => decide(admit, number)));
      }
      nobody.hidden = rows.size > 0;
      all.hidden = rows.size < 2;
      // Nobody is let in whose name the host has had no time to see.
      guardOnChange(all, [...numbers]);
    }, signal);
    return [nobody, queue, failure, all];
  });
}

/** @param {string} name @param {(admit: boolean) => unknown} decide */
function arrival(name, decide) {
  return h(
    "div",
    { role: "group", "aria-label": name },
    h("bdi.name", name),
    h(
      "div.line",
      button(".quiet.danger", t("Turn away"), () => decide(false)),
      button(".quiet", t("Let in"), () => decide(true)),
    ),
  );
}
