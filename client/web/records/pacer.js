// In a race of a deal, how far the other run had got by now.

import { t } from "../language/phrases.js";
import { fetchReplay } from "../net/api.js";
import { h, redraw, withVariables } from "../ui/dom.js";
import { every } from "../ui/navigation.js";
import { winnerOf } from "./share.js";

/** @import { Replay } from "../net/protocol.js" */
/** @import { Session } from "../room/session.js" */
/** @typedef {{name: string, takenAt: number[]}} Run when each of its matches was taken */

const TICK_MS = 200;

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function pacer(session, signal) {
  const [mine, theirs] = [h("div.lane"), h("div.lane.theirs")];
  const element = h("div.pacer", { role: "group", "aria-label": t("Race") }, mine, theirs);
  /** @type {Run | null} */
  let run = null;
  let game = "";

  const draw = () => {
    if (!run) return;
    const { clocks, players } = session.state;
    const elapsed = clocks.elapsed_ms + session.sinceState;
    const me = players.find(({ id }) => id === session.me);
    const { name, takenAt } = run;
    drawLane(theirs, name, takenAt.filter((at) => at <= elapsed).length, takenAt.length);
    drawLane(mine, me ? t("You") : t("Leader"), me?.sets ?? leading(players), takenAt.length);
  };
  session.observe(async () => {
    const { deal } = session.state.settings;
    const raced = deal && deal !== "daily" ? deal : "";
    // It has its place before the replay arrives, so that no card moves.
    element.hidden = !raced;
    if (raced !== game) {
      [game, run] = [raced, null];
      const replay = raced && (await fetchReplay(raced, signal).catch(() => null));
      if (replay && game === raced) run = bestRun(replay);
    }
    draw();
  });
  every(TICK_MS, draw, signal);
  return element;
}

/** @param {Session["state"]["players"]} players */
function leading(players) {
  return Math.max(0, ...players.map(({ sets }) => sets ?? 0));
}

/**
 * @param {Replay} replay
 * @returns {Run}
 */
function bestRun(replay) {
  const best = winnerOf(replay);
  const taken = replay.steps.filter(({ player, cards }) => cards && player === best.id);
  return {
    name: best.you ? t("You, before") : best.name,
    takenAt: taken.map(({ at_ms, ms }) => at_ms + ms),
  };
}

/**
 * @param {HTMLElement} lane
 * @param {string} name
 * @param {number} count
 * @param {number} total
 */
function drawLane(lane, name, count, total) {
  redraw(lane, [name, count], () => [h("bdi.name", name), h("span.track"), h("b", count)]);
  withVariables(lane, { share: Math.min(1, count / Math.max(1, total)) });
}
