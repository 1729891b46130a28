// /r/ROOM?projector: a screen for the whole room to read. It has no controls, and joins as a
// spectator of its own, so that the server never sends it what only the host may see.

import { loadVariants } from "../games/variants.js";
import { t } from "../language/phrases.js";
import { Identity } from "../net/identity.js";
import { keepAwake } from "../room/awake.js";
import { waitAtDoor } from "../room/doorstep.js";
import { Session } from "../room/session.js";
import { button, h, redraw } from "../ui/dom.js";
import { confetti } from "../ui/motion.js";
import { every, reopen } from "../ui/navigation.js";
import { showNotice, showScreen } from "../ui/shell.js";
import { Stored } from "../ui/storage.js";
import { stageOf, standingsOf } from "./evening.js";
import { repaint, roundClock } from "./parts.js";
import { slideOf } from "./slides.js";

/** @import { Reply } from "../net/protocol.js" */
/** @import { Visit } from "../ui/navigation.js" */

const NAME = t("Projector");
const TICK_MS = 250;
/** How long the podium takes to rise. */
const PODIUM_MS = 2400;

/** @param {Visit} visit */
export async function show({ id, signal }) {
  const room = id.toLowerCase();
  await loadVariants();
  if (signal.aborted) return;
  const identity = new Identity(new Stored("projector", "sessionStorage"));
  identity.update({ name: NAME });
  identity.realNames.set(room, NAME);
  const session = new Session(room, identity, true);
  const stay = new AbortController();
  signal.addEventListener("abort", () => stay.abort());
  stay.signal.addEventListener("abort", () => session.link.close());
  keepAwake(session, stay.signal);
  showScreen(NAME, h("main.projector.felt", h("h1.message", t("Connecting…"))));
  session.link.ended.on((refusal) => {
    stay.abort();
    explain(refusal, identity);
  });
  session.seated.on(() => showScreen(NAME, screen(session, stay.signal)), stay.signal);
  waitAtDoor(session, stay.signal);
  session.link.open();
}

/** @param {Reply} refusal @param {Identity} identity */
function explain({ code, reason, message }, identity) {
  // Its identity is worth nothing, so a new one is the cure for anything that is wrong with it.
  const afresh = () => {
    identity.renew();
    reopen();
  };
  if (reason === "unknown_token") return afresh();
  const locked = [code, reason].includes("locked");
  const why = locked ? t("The room is locked. Unlock it until this screen has joined.") : message;
  showNotice(
    t("The projector cannot show this room"),
    why ?? t("It was removed, or opened in another tab."),
    button(".primary", t("Try again"), afresh),
  );
}

/** @param {Session} session @param {AbortSignal} signal */
function screen(session, signal) {
  const [title, corner, left, right] = [h("h1"), h("p.corner"), h("section"), h("section")];
  const trouble = h("p.trouble", { role: "alert" });
  const head = h("header", title, roundClock(session, signal), corner);
  const main = h("main.projector.felt", head, left, right, trouble, fullScreenButton(signal));
  const draw = () => {
    const standings = standingsOf(session);
    redraw(trouble, session.trouble, () => session.trouble?.text);
    if (!standings) return;
    const stage = stageOf(standings);
    // A round's first table comes before its standings, and would pass for the whole room.
    if (session.isRunning && stage !== "round") return;
    if (stage === "end" && main.dataset.stage !== stage) {
      setTimeout(() => signal.aborted || confetti(), PODIUM_MS);
    }
    main.dataset.stage = stage;
    const slide = slideOf(standings, session);
    [title, corner, left, right].forEach((element, nth) => repaint(element, slide[nth]));
  };
  // By the clock and not by the message: the table that a spectator is sent may be a busy one.
  every(TICK_MS, draw, signal);
  draw();
  return main;
}

/** @param {AbortSignal} signal */
function fullScreenButton(signal) {
  const element = button(".full-screen", t("Full screen"), () =>
    document.documentElement.requestFullscreen(),
  );
  const draw = () =>
    (element.hidden = !document.fullscreenEnabled || document.fullscreenElement !== null);
  document.addEventListener("fullscreenchange", draw, { signal });
  draw();
  return element;
}
