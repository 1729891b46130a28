// The operator's notice: a strip above the room, or during a game a button in the header, since
// nothing may move or cover a card.

import { t } from "../language/phrases.js";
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
  const strip = h(
    "aside.bulletin",
    { "aria-label": TITLE },
    icon("flag"),
    whole,
    iconButton("close", t("Close"), dismiss),
  );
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
