// /r/ROOM: gets a person into a room, or says what is in the way.

import { planFor, PLANS } from "../games/launch.js";
import { loadVariants } from "../games/variants.js";
import { guestIn, madeUpName, owner } from "../net/identity.js";
import { isOpenInAnotherTab, occupy } from "../net/tabs.js";
import { keepAwake } from "../room/awake.js";
import { Session } from "../room/session.js";
import { showRoom } from "../room/view.js";
import { button, h } from "../ui/dom.js";
import { reopen, replaceQuery } from "../ui/navigation.js";
import { showNotice, showPage } from "../ui/shell.js";

/** @import { Identity } from "../net/identity.js" */
/** @import { Reply } from "../net/protocol.js" */
/** @import { Visit } from "../ui/navigation.js" */

/** @param {Visit} visit */
export async function show(visit) {
  const room = visit.id.toLowerCase();
  if (visit.query.has("watch")) noteWatching(true);
  replaceQuery("");
  // Fetched beside the socket, so that it is there by the time that it is known to be needed.
  if (!planFor(room).get()?.start) import("../room/waiting.js").catch(() => {});
  await loadVariants();
  if (visit.signal.aborted) return;
  const guest = guestIn(room);
  if (guest.exists) return enter(room, guest, visit.signal);
  const taken = await isOpenInAnotherTab(room);
  if (visit.signal.aborted) return;
  if (!taken) return enter(room, owner, visit.signal);
  showNotice(
    "You are in this room in another tab",
    "This tab can be a second player, or take over your seat.",
    secondPlayerButton(room),
    button("", "Take over the seat", () => enter(room, owner, visit.signal)),
  );
}

/**
 * @param {string} room
 * @param {Identity} identity
 * @param {AbortSignal} visit
 */
function enter(room, identity, visit) {
  const stay = new AbortController();
  const session = new Session(room, identity, history.state?.watching === true);
  visit.addEventListener("abort", () => stay.abort());
  stay.signal.addEventListener("abort", () => session.link.close());
  keepAwake(session, stay.signal);

  const progress = h("p.lead", { role: "status" });
  showPage("Joining", h("div.notice.joining.stack", h("h1", "Taking your seat…"), progress));
  session.link.dropped.on((reason) => (progress.textContent = `${reason} Trying again.`));
  session.link.ended.on((refusal) => {
    stay.abort();
    explain(refusal, session, visit);
  });
  session.seated.on(() => {
    if (identity === owner) occupy(room, stay.signal);
    void showRoom(session, stay.signal);
    session.observe(() => noteWatching(!session.seat));
  }, stay.signal);
  session.link.open();
}

/**
 * Keeps a spectator a spectator across a reload. Not in the address, which gets sent to friends.
 * @param {boolean} watching
 */
function noteWatching(watching) {
  if (Boolean(history.state?.watching) !== watching) {
    history.replaceState({ ...history.state, watching }, "");
  }
}

/**
 * @param {Reply} refusal
 * @param {Session} session
 * @param {AbortSignal} visit
 */
function explain({ code, reason, message = "" }, { room, identity }, visit) {
  /** @param {string} label @param {() => void} [prepare] */
  const retry = (label, prepare) =>
    button(".primary", label, () => {
      prepare?.();
      enter(room, identity, visit);
    });
  switch (reason ?? code) {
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
        retry("Watch", () => noteWatching(true)),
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
    default:
      return showNotice("You could not join", message, retry("Try again"));
  }
}

/** @param {string} room */
function secondPlayerButton(room) {
  return button(".primary", "Join as a second player", () => {
    guestIn(room).renew();
    reopen();
  });
}
