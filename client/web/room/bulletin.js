// The operator's notice: a strip above the home page or a room, or during a game a button in the
// header, since nothing may move or cover a card.

import { t } from "../language/phrases.js";
import { request } from "../net/api.js";
import { announce } from "../ui/announce.js";
import { openDialog } from "../ui/dialog.js";
import { button, fill, h } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { Stored } from "../ui/storage.js";

/** @import { Session } from "./session.js" */

const TITLE = t("Notice from this server");

/** The server repeats its notice at every join. @type {Stored<string>} */
const read = new Stored("notice-read", "sessionStorage");

/** @param {Session} session */
export function bulletin(session) {
  let [text, isRead] = ["", false];
  const [whole, clipped] = [h("p", { dir: "auto" }), h("span.name.long", { dir: "auto" })];
  const dismiss = () => {
    read.set(text);
    isRead = true;
    draw();
  };
  const open = () => {
    openDialog(TITLE, () => h("p", { dir: "auto" }, text));
    dismiss();
  };
  const strip = stripOf(whole, dismiss);
  const call = button(".gold.call", [icon("flag"), h("span.unseen", TITLE), clipped], open);

  const draw = () => {
    if (text !== session.bulletin) {
      text = session.bulletin;
      isRead = read.get() === text;
      for (const element of [whole, clipped]) fill(element, text);
      if (text && !isRead) announce(`${TITLE}: ${text}`);
    }
    strip.hidden = !text || isRead || session.isRunning;
    call.hidden = !text || isRead || !session.isRunning;
  };
  session.observe(draw);
  return { strip, button: call };
}

/**
 * For a page that has no socket: a marker, which the strip replaces if there is a notice.
 * @param {AbortSignal} signal
 */
export function fetchedBulletin(signal) {
  const marker = new Comment();
  const show = (/** @type {{message: string | null}} */ { message }) => {
    if (!message || read.get() === message) return;
    const strip = stripOf(h("p", { dir: "auto" }, message), () => {
      read.set(message);
      strip.remove();
    });
    marker.replaceWith(strip);
  };
  request("/v1/notice", { signal }).then(show, () => {});
  return marker;
}

/** @param {HTMLElement} text @param {() => void} dismiss */
function stripOf(text, dismiss) {
  const close = iconButton("close", t("Close"), dismiss);
  return h("aside.bulletin", { "aria-label": TITLE }, icon("flag"), text, close);
}
