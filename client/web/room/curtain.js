// What covers the table when it is not in play: the countdown, a pause or the result.

import { t } from "../language/phrases.js";
import { button, h, redraw } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { every } from "../ui/navigation.js";
import { guard } from "../ui/press.js";
import { play } from "../ui/sound.js";
import { result } from "./result.js";

/** @import { Session } from "./session.js" */

const TICK_MS = 100;

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function curtain(session, signal) {
  const element = h("div.curtain");
  let shown = new AbortController();
  /** Ends the work of the last result, and gives the next its signal. */
  const renew = () => {
    shown.abort();
    shown = new AbortController();
    return shown.signal;
  };
  signal.addEventListener("abort", renew);
  const draw = () => {
    const { phase, game } = session.state;
    element.hidden = !["countdown", "paused", "over"].includes(phase);
    element.dataset.phase = phase;
    if (phase !== "over") shown.abort();
    if (phase === "countdown") {
      const count = Math.max(1, Math.ceil((session.timeLeft("countdown_ms") ?? 0) / 1000));
      redraw(element, count, () => countdown(count));
    } else if (phase === "paused") {
      redraw(element, [phase, session.isHost, session.state.host_name, session.isWatching], () =>
        paused(session),
      );
    } else {
      redraw(element, [phase, game], () => phase === "over" && result(session, renew()));
    }
  };
  // The result fades in after the last set has flown, and only then is it there to be meant.
  element.addEventListener("animationstart", ({ target }) => target === element && guard(element));
  session.observe(draw);
  every(TICK_MS, draw, signal);
  return element;
}

/** @param {number} count */
function countdown(count) {
  play("tick");
  return h("p.countdown", count);
}

/** @param {Session} session */
function paused(session) {
  return h(
    "div.panel.stack",
    h("h2", t("Paused")),
    h("p.muted", t("The cards are hidden and the clocks have stopped.")),
    session.isHost
      ? button(".primary", [icon("play"), t("Carry on")], () => session.send({ type: "resume" }))
      : h("p", t("Waiting for {name} to carry on.", { name: session.state.host_name })),
    session.isWatching && button("", t("Take a seat"), () => session.watch(false)),
  );
}
