// What keeps a person out of a room, and the ways forward from each.

import { planFor, PLANS } from "../games/launch.js";
import { madeUpName } from "../language/names.js";
import { t } from "../language/phrases.js";
import { guestIn } from "../net/identity.js";
import { askRealName } from "../rounds/real-name.js";
import { copyLine } from "../ui/copy.js";
import { askForText, openDialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { redirect, reopen } from "../ui/navigation.js";
import { showNotice } from "../ui/shell.js";

/** @import { Reply } from "../net/protocol.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {string} room
 * @param {() => void} takeOver
 */
export function explainOtherTab(room, takeOver) {
  showNotice(
    t("You are in this room in another tab"),
    t("This tab can be a second player, or take over your seat."),
    secondPlayerButton(room),
    button("", t("Take over the seat"), takeOver),
  );
}

/**
 * @param {Reply} refusal
 * @param {Session} session
 * @param {(watch?: boolean) => void} enter tries again
 */
export function explain({ code, reason, message = "", args }, { room, identity, token }, enter) {
  /** @param {string} label @param {() => void} [prepare] */
  const retry = (label, prepare, classes = ".primary") =>
    button(classes, label, () => {
      prepare?.();
      enter();
    });
  const named = identity.realNames.get(room);
  if (reason === "real_name" || (named && code === "bad_name")) {
    const answer = (/** @type {string} */ name) => {
      identity.realNames.set(room, name);
      enter();
    };
    return askRealName(answer, named ? { name: named, why: message } : undefined);
  }
  switch (code === "not_allowed" || reason === "too_many_waiting" ? reason : code) {
    case "room_not_found":
      return showNotice(
        t("There is no such room"),
        t("The link may be mistyped, or the room may have been closed."),
        retry(t("Make this room"), () => planFor(room).set(PLANS.friends())),
      );
    case "room_full":
      return showNotice(
        t("This room is full"),
        t("You can watch, and take a seat when one is free."),
        button(".primary", t("verb|Watch"), () => enter(true)),
      );
    case "locked":
      return showNotice(
        t("This room is locked"),
        t("Ask its host to unlock it, then try again."),
        retry(t("Try again")),
      );
    case "replaced":
      return showNotice(
        t("Your seat has moved"),
        t("You took it over in another tab or on another device."),
        retry(t("Play here instead")),
        secondPlayerButton(room),
      );
    case "removed":
      return showNotice(
        t("You were removed from this room"),
        t("You can still play in another room."),
      );
    case "declined":
      return showNotice(t("The host did not let you in"), t("You can still play in another room."));
    case "bad_name":
      return showNotice(
        t("That name cannot be used here"),
        message,
        retry(t("Join under another"), () => identity.update({ name: madeUpName() })),
        button("", t("Change name"), () => {
          const question = { title: t("Your name"), label: t("Name"), action: t("Join") };
          askForText({ ...question, value: identity.name }, (name) => {
            identity.update({ name });
            enter();
          });
        }),
      );
    case "unknown_token":
      return showNotice(
        t("This server does not know your key"),
        t(
          "It may have gone back to an older backup. Your key is still in this browser, and is kept even if you go on as someone new.",
        ),
        retry(t("Go on as someone new"), () => identity.setAside(token)),
        retry(t("Try again"), undefined, ""),
        button("", t("Show my key"), () => showKey(token ?? "")),
      );
    case "deleted":
      if (identity.token === token) identity.renew();
      return showNotice(
        t("Your identity was deleted"),
        t("Its name, scores and games are gone from every device."),
        retry(t("Join as someone new")),
      );
    case "daily_open":
      planFor(room).set(null);
      return redirect(`/r/${args?.room}`);
    case "upgrade":
      return showNotice(
        t("This page is too old for that room"),
        t("It plays a variant that is newer than the page."),
        button(".primary", t("Reload"), () => location.reload()),
      );
    default:
      return showNotice(t("You could not join"), message, retry(t("Try again")));
  }
}

/** @param {string} key */
function showKey(key) {
  openDialog(t("Your key"), () => [h("p", t("Keep it secret.")), copyLine(t("Your key"), key)]);
}

/** @param {string} room */
function secondPlayerButton(room) {
  return button(".primary", t("Join as a second player"), () => {
    guestIn(room).renew();
    reopen();
  });
}
