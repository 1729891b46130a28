// The parts of the room that many a game never needs, and that are fetched when one does.

import { t } from "../language/phrases.js";
import { openDialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { commandsOf } from "./actions.js";

/** @import { ChatLine } from "../net/protocol.js" */
/** @import { Person } from "./mutes.js" */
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

/**
 * Opens what one can do about someone else.
 * @param {Session} session
 * @param {Person} person
 * @param {ChatLine} [line] of theirs, which was pressed
 */
export function openPerson(session, person, line) {
  import("./person.js").then((it) => it.openPerson(session, person, line), explainFailure);
}

/** @param {Session} session @param {Person} person */
export function personButton(session, person) {
  if (person.id === session.me) return null;
  const label = t("Options for {name}", { name: person.name });
  return iconButton("more", label, () => openPerson(session, person));
}

function explainFailure() {
  openDialog(t("No connection"), failure);
}

// A browser does not try a module twice, so only a reload helps.
function failure() {
  const reload = button("", t("Reload"), () => location.reload());
  return h("div.row", h("p", t("Part of this page did not load.")), reload);
}
