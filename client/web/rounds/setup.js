// Setting a room up: one choice, with every setting folded away below it.

import { t } from "../language/phrases.js";
import { h, redraw } from "../ui/dom.js";
import { panel } from "../ui/pieces.js";
import { Stored } from "../ui/storage.js";
import { chooseFormat, formatOf, FORMATS } from "./formats.js";
import { programme } from "./words.js";

/** @import { Session } from "../room/session.js" */
/** @import { Content } from "../ui/dom.js" */
/** @import { Format } from "./formats.js" */

/** Someone who has once wanted the settings finds them open. @type {Stored<boolean>} */
const unfolded = new Stored("settings-open");

let made = 0;

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function formatChoice(session, signal) {
  const choices = /** @type {Format[]} */ (Object.keys(FORMATS)).map((format) => {
    const { name, about } = FORMATS[format];
    const onclick = () => chooseFormat(session, format);
    const id = `format-${++made}`;
    const choice = h("button", { type: "button", "aria-describedby": id, onclick }, name);
    const draw = () => choice.setAttribute("aria-pressed", String(formatOf(session) === format));
    session.observe(draw, signal);
    return h("div", choice, h("p.muted", { id }, about));
  });
  const element = panel(t("Who is playing?"), h("div.formats", choices));
  session.observe(() => (element.hidden = !session.isMaker || session.isRoundOn), signal);
  return element;
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {Content} settings
 */
export function foldedSettings(session, signal, settings) {
  const summary = h("span.muted");
  session.observe(() => {
    const text = programme(session.state.settings);
    redraw(summary, text, () => text);
  }, signal);
  const fold = h(
    "details.panel.fold",
    { open: unfolded.get() === true },
    h("summary", h("h2", t("Settings")), summary),
    h("div.stack", settings),
  );
  fold.addEventListener("toggle", () => unfolded.set(fold.open || null));
  return fold;
}
