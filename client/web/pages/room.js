// /r/ROOM: gets a person into a room, or says what is in the way.

import { planFor } from "../games/launch.js";
import { loadVariants } from "../games/variants.js";
import { t } from "../language/phrases.js";
import { guestIn, owner } from "../net/identity.js";
import { isOpenInAnotherTab, occupy } from "../net/tabs.js";
import { keepAwake } from "../room/awake.js";
import { waitAtDoor } from "../room/doorstep.js";
import { Session } from "../room/session.js";
import { showRoom } from "../room/view.js";
import { h } from "../ui/dom.js";
import { replaceQuery } from "../ui/navigation.js";
import { showNotice, showPage } from "../ui/shell.js";
import { Stored } from "../ui/storage.js";

/** @import { Identity } from "../net/identity.js" */
/** @import { Visit } from "../ui/navigation.js" */

/** The room that its maker last watched: a teacher who opens it again is no pupil. @type {Stored<string>} */
const overseen = new Stored("overseen-room");

/** @param {Visit} visit */
export async function show(visit) {
  if (visit.query.has("projector")) return (await import("../rounds/projector.js")).show(visit);
  const room = visit.id.toLowerCase();
  if (visit.query.has("watch") || overseen.get() === room) noteWatching(true);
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
  const { explainOtherTab } = await import("../room/obstacles.js");
  if (!visit.signal.aborted) explainOtherTab(room, () => enter(room, owner, visit.signal));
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
  waitAtDoor(session, stay.signal);

  const progress = h("p.lead", { role: "status" });
  showPage(t("Joining"), h("div.notice.joining.stack", h("h1", t("Taking your seat…")), progress));
  session.link.dropped.on(
    (reason) => (progress.textContent = t("{reason} Trying again.", { reason })),
  );
  session.link.ended.on(async (refusal) => {
    stay.abort();
    const obstacles = await import("../room/obstacles.js").catch(() => null);
    if (visit.aborted) return;
    if (!obstacles)
      return showNotice(t("You are not in the room"), t("Reload the page to try again."));
    obstacles.explain(refusal, session, (watch) => {
      if (watch) noteWatching(true);
      enter(room, identity, visit);
    });
  });
  session.seated.on(() => {
    if (identity === owner) occupy(room, stay.signal);
    void showRoom(session, stay.signal);
    session.observe(() => {
      const { isWatching, isMaker } = session;
      noteWatching(isWatching);
      if (isMaker && isWatching !== (overseen.get() === room))
        overseen.set(isWatching ? room : null);
    });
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
