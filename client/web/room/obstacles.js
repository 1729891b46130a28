// What keeps a person out of a room, and the ways forward from each.

import { planFor, PLANS } from "../games/launch.js";
import { guestIn, madeUpName } from "../net/identity.js";
import { askRealName } from "../rounds/real-name.js";
import { copyLine } from "../ui/copy.js";
import { openDialog } from "../ui/dialog.js";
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
    "You are in this room in another tab",
    "This tab can be a second player, or take over your seat.",
    secondPlayerButton(room),
    button("", "Take over the seat", takeOver),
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
  switch (code === "not_allowed" ? reason : code) {
    case "room_not_found":
      return showNotice(
        "There is no such room",
        "The link may be mistyped, or the room may have been closed.",
        retry("Make this room", () => planFor(room).set(PLANS.friends())),
      );
    case "room_full":
      return showNotice(
        "This room is full",
        "You can watch, and take a seat when one is free.",
        button(".primary", "Watch", () => enter(true)),
      );
    case "locked":
      return showNotice(
        "This room is locked",
        "Ask its host to unlock it, then try again.",
        retry("Try again"),
      );
    case "replaced":
      return showNotice(
        "Your seat has moved",
        "You took it over in another tab or on another device.",
        retry("Play here instead"),
        secondPlayerButton(room),
      );
    case "removed":
      return showNotice("You were removed from this room", "You can still play in another.");
    case "bad_name":
      return showNotice(
        "That name cannot be used here",
        message,
        retry("Join under another", () => identity.update({ name: madeUpName() })),
      );
    case "unknown_token":
      return showNotice(
        "This server does not know your key",
        "It may have gone back to an older backup. Your key is still in this browser, and is kept even if you go on as someone new.",
        retry("Go on as someone new", () => identity.setAside(token)),
        retry("Try again", undefined, ""),
        button("", "Show my key", () => showKey(token ?? "")),
      );
    case "deleted":
      if (identity.token === token) identity.renew();
      return showNotice(
        "Your identity was deleted",
        "Its name, scores and games are gone from every device.",
        retry("Join as someone new"),
      );
    case "daily_open":
      planFor(room).set(null);
      return redirect(`/r/${args?.room}`);
    case "upgrade":
      return showNotice(
        "This page is too old for that room",
        "It plays a variant that is newer than the page.",
        button(".primary", "Reload", () => location.reload()),
      );
    default:
      return showNotice("You could not join", message, retry("Try again"));
  }
}

/** @param {string} key */
function showKey(key) {
  openDialog("Your key", () => [h("p", "Keep it secret."), copyLine("Key", key)]);
}

/** @param {string} room */
function secondPlayerButton(room) {
  return button(".primary", "Join as a second player", () => {
    guestIn(room).renew();
    reopen();
  });
}
