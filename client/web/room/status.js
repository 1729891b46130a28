// The strip above the table: the deck, the clocks, and whatever the player is waiting on.

import { list, t } from "../language/phrases.js";
import { h, redraw, withVariables } from "../ui/dom.js";
import { clock, points, span } from "../ui/format.js";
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
const inSeconds = (ms) => span(Math.ceil(ms / 1000) * 1000);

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
    const shown =
      limit === undefined ? clock(elapsed) : t("{time} left", { time: clock(limit + 999) });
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
  return to_find
    ? t("{found} of {total}", { found: state.found?.length ?? 0, total: to_find })
    : t("{count, plural, other {# left}}", { count: state.cards_left });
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
  redraw(element, inSeconds(left), () =>
    t("{points} in {time}", { points: points(deduction_points), time: inSeconds(left) }),
  );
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
    return {
      text:
        missing > 0
          ? t("{count, plural, other {Pick # more!}}", { count: missing })
          : t("Pick more, or claim!"),
      share,
    };
  }
  if (state.caller) {
    const left = session.timeLeft("call_ms") ?? 0;
    const [name, time] = [session.nameOf(state.caller), inSeconds(left)];
    const text =
      state.caller === me
        ? t("Your call: {time}", { time })
        : t("{name} called: {time}", { name, time });
    return { text, share: left / (state.rulebook.call_ms ?? left) };
  }
  if (seat?.sitting_out) return { text: t("You are sitting out") };
  const ban = (seat?.call_ban_ms ?? 0) - session.sinceState;
  if (ban > 0) return { text: t("Call again in {time}", { time: inSeconds(ban) }) };
  const voters = state.players.filter((player) => player.voted).map(({ name }) => name);
  if (voters.length > 0) {
    const left = session.timeLeft("more_cards_ms");
    longestVote = Math.max(longestVote, state.clocks.more_cards_ms ?? 0);
    const text = t("No {noun}: {names}", { noun: session.variant.noun, names: list(voters) });
    return { text, share: left && left / longestVote };
  }
  const goal = state.settings.first_to;
  return { text: goal ? t("First to {goal}", { goal }) : "" };
}
