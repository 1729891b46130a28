// The strip above the table: the deck, the clocks, and whatever the player is waiting on.

import { h, redraw, withVariables } from "../ui/dom.js";
import { clock, listed, points } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { every } from "../ui/navigation.js";

/** @import { Hand } from "./hand.js" */
/** @import { Session } from "./session.js" */
/** @typedef {{text: string, share?: number}} Prompt `share` is how much of its time is left */

const TICK_MS = 100;
const HURRY_MS = 10_000;

/** The server tells what is left of a vote, which at the first vote is all of it. */
let longestVote = 0;

/** @param {number} ms */
const inSeconds = (ms) => `${Math.ceil(ms / 1000)} s`;

/**
 * @param {Session} session
 * @param {Hand} hand
 * @param {AbortSignal} signal
 */
export function statusBar(session, hand, signal) {
  const [deck, time, prompt] = [h("p.deck"), h("p.time"), h("p.prompt")];
  const deduction = h("p.deduction");
  const fuse = h("div.fuse");

  const draw = () => {
    const stock = stockOf(session);
    redraw(deck, stock, () => [icon("deck"), stock]);

    const { clocks, phase } = session.state;
    const limit = session.timeLeft("limit_ms");
    const elapsed = clocks.elapsed_ms + (phase === "playing" ? session.sinceState : 0);
    const shown = limit === undefined ? clock(elapsed) : `${clock(limit + 999)} left`;
    redraw(time, shown, () => [icon("clock"), shown]);
    time.classList.toggle("hurry", limit !== undefined && limit < HURRY_MS);

    drawDeduction(deduction, session);

    const { text, share } = promptFor(session, hand);
    redraw(prompt, text, () => text);
    fuse.hidden = share === undefined;
    withVariables(fuse, { share: share ?? 1 });
  };
  session.observe(draw);
  hand.changed.on(draw);
  every(TICK_MS, draw, signal);
  return h("div.status", deck, prompt, deduction, time, fuse);
}

/** @param {Session} session */
function stockOf({ state, variant: { to_find } }) {
  return to_find ? `${state.found?.length ?? 0} of ${to_find}` : `${state.cards_left} left`;
}

/**
 * @param {HTMLElement} element
 * @param {Session} session
 */
function drawDeduction(element, session) {
  const left = session.timeLeft("deduction_ms");
  element.hidden = left === undefined;
  if (left === undefined) return;
  const { deduction_ms = left, deduction_points = 0 } = session.state.rulebook;
  redraw(element, inSeconds(left), () => `${points(deduction_points)} in ${inSeconds(left)}`);
  withVariables(element, {
    share: left / deduction_ms,
  });
}

/**
 * @param {Session} session
 * @param {Hand} hand
 * @returns {Prompt}
 */
function promptFor(session, hand) {
  const { state, seat, me } = session;
  if (state.phase !== "playing") return { text: "" };
  if (hand.clock) {
    const share = Math.max(0, hand.clock.endsAt - performance.now()) / hand.clock.length;
    const missing = (state.least_match_size ?? state.match_size) - hand.picked.length;
    return { text: missing > 0 ? `Pick ${missing} more!` : "Pick more, or claim!", share };
  }
  if (state.caller) {
    const left = session.timeLeft("call_ms") ?? 0;
    const who = state.caller === me ? "Your call" : `${session.nameOf(state.caller)} called`;
    return { text: `${who}: ${inSeconds(left)}`, share: left / (state.rulebook.call_ms ?? left) };
  }
  if (seat?.sitting_out) return { text: "You are sitting out" };
  const ban = (seat?.call_ban_ms ?? 0) - session.sinceState;
  if (ban > 0) return { text: `Call again in ${inSeconds(ban)}` };
  const voters = state.players.filter((player) => player.voted).map(({ name }) => name);
  if (voters.length > 0) {
    const left = session.timeLeft("more_cards_ms");
    longestVote = Math.max(longestVote, state.clocks.more_cards_ms ?? 0);
    const text = `No ${session.variant.noun}: ${listed(voters)}`;
    return { text, share: left && left / longestVote };
  }
  return { text: state.settings.first_to ? `First to ${state.settings.first_to}` : "" };
}
