// The parts of the room that many a game never needs, and that are fetched when one does.

import { openDialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { commandsOf } from "./actions.js";

/** @import { Session } from "./session.js" */

/**
 * A part of the screen if it is needed now, and otherwise a marker that it will replace.
 * @param {Session} session
 * @param {() => unknown} needed
 * @param {() => Promise<Node>} make
 * @returns {Promise<Node>}
 */
export async function whenNeeded(session, needed, make) {
  if (needed()) return make().catch(failure);
  const marker = new Comment();
  const waiting = new AbortController();
  session.observe(async () => {
    if (!needed() || !marker.parentNode) return;
    waiting.abort();
    marker.replaceWith(await make().catch(failure));
  }, waiting.signal);
  return marker;
}

/** @param {Session} session */
export function openMenu(session) {
  import("./menu.js").then((menu) => menu.openMenu(session), explainFailure);
}

/** @param {Session} session */
export function askForName(session) {
  import("./menu.js").then((menu) => menu.askForName(session), explainFailure);
}

/** @param {Session} session */
export function openHistory(session) {
  import("./history.js").then((history) => history.openHistory(session), explainFailure);
}

/** @param {Session} session */
export function openHelp(session) {
  const [state, commands] = [session.state, commandsOf(session)];
  import("../learn/help.js").then((help) => help.openHelp(state, commands), explainFailure);
}

function explainFailure() {
  openDialog("No connection", failure);
}

// A browser does not try a module twice, so only a reload helps.
function failure() {
  const reload = button("", "Reload", () => location.reload());
  return h("div.row", h("p", "Part of this page did not load."), reload);
}
