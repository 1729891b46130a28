// What one can do about someone else: mute them, report them, or as the room's maker remove them.

import { t } from "../language/phrases.js";
import { openDialog } from "../ui/dialog.js";
import { button, fill, focusOn, h } from "../ui/dom.js";
import { field, toggle } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { isMutedByHost } from "./mutes.js";
import { removePlayer } from "./warnings.js";

/** @import { ChatLine } from "../net/protocol.js" */
/** @import { Person } from "./mutes.js" */
/** @import { Session } from "./session.js" */

/** The server keeps no more of a room's lines than this. */
const REPORTABLE = 50;

/**
 * @param {Session} session
 * @param {Person} person
 * @param {ChatLine} [line] the one to offer first for a report
 */
export function openPerson(session, person, line) {
  openDialog(t("Options for {name}", { name: person.name }), ({ close, signal }) => {
    const own = toggle(session.mutes.has(person.id), (on) => session.mutes.set(person, on));
    const remove = button(".danger", t("Remove"), () => {
      close();
      removePlayer(session, person);
    });
    session.observe(() => (remove.hidden = !session.isMaker), signal);
    const report = button("", [icon("flag"), t("verb|Report")], () => {
      fill(body, reportForm(session, person, line, close));
      /** @type {HTMLElement | null} */ (body.querySelector(":checked"))?.focus();
    });
    const body = h(
      "div.stack",
      field(t("Mute for me"), own, t("Hides their messages from you. They are not told.")),
      roomMute(session, person, signal),
      h("div.row", report, remove),
    );
    return body;
  });
}

/** @param {Session} session @param {Person} person @param {AbortSignal} signal */
function roomMute(session, { id }, signal) {
  const failure = h("span.error", { role: "alert" });
  let known = isMutedByHost(id, session);
  const box = toggle(known, async (muted) => {
    const { ok, message } = await session.link.ask({ type: "mute", player: id, muted });
    fill(failure, !ok && message);
    if (!ok) box.checked = known;
  });
  const about = h(
    "span",
    t("They cannot chat or change their name here, and are told so."),
    failure,
  );
  const element = field(t("Mute for everyone"), box, about);
  session.observe(() => {
    element.hidden = !session.isMaker;
    // News of a spectator comes up to a second after the reply, and must not flick the switch back.
    if (known !== isMutedByHost(id, session)) box.checked = known = !known;
  }, signal);
  return element;
}

/**
 * @param {Session} session
 * @param {Person} person
 * @param {ChatLine | undefined} pressed
 * @param {() => void} close
 */
function reportForm(session, { id, name }, pressed, close) {
  const lines = session.chat.lines.slice(-REPORTABLE).filter(({ player }) => player === id);
  let chosen = pressed && lines.includes(pressed) ? pressed : undefined;
  /** @param {ChatLine | undefined} line @param {Node} label */
  const choice = (line, label) => {
    const onchange = () => (chosen = line);
    return h(
      "label",
      h("input", { type: "radio", name: "about", checked: line === chosen, onchange }),
      label,
    );
  };
  const failure = h("p.error", { role: "alert" });
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const { ok, message } = await session.link.ask({
      type: "report",
      player: id,
      line: chosen?.line,
    });
    if (!ok) return fill(failure, message);
    const thanks = h("p", t("Reported. Thank you."));
    form.replaceWith(thanks, h("div.row", button("", t("Done"), close)));
    focusOn(thanks);
  };
  const form = h(
    "form.stack",
    { onsubmit },
    h("h3", t("What do you want to report?")),
    h(
      "div.grounds",
      { role: "radiogroup", "aria-label": t("What do you want to report?") },
      choice(undefined, h("span", t("The name “{name}”", { name }))),
      lines.reverse().map((line) => choice(line, h("bdi", line.text))),
    ),
    h(
      "p.muted",
      t(
        "Whoever runs this server will see your name, theirs, and up to 10 lines of this room’s chat. The person you report is not told.",
      ),
    ),
    failure,
    h("div.row", h("button.button.primary", t("Send report")), button("", t("Cancel"), close)),
  );
  return form;
}
