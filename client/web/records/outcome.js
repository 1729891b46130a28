// What a game changed for a player: the figure that a list got, a best, a rank and a rating.
// Or else, every reason that it changed nothing.

import { h } from "../ui/dom.js";
import { counted, listed, points, seconds, signed, stopwatch } from "../ui/format.js";

/** @import { Finisher, Listed } from "../net/protocol.js" */

/** @type {Record<string, string>} */
const REASONS = {
  fixed_deck: "the deck was not shuffled",
  practice: "it was practice",
  hint: "hints were in play",
  pause: "it was paused",
  unrated: "the room is unrated",
  watched: "the deal could have been watched",
  unfinished: "it was not played to its end",
  latecomer: "you joined after the start",
  left_early: "you left early",
  program: "a program played it",
  too_quick: "it was played faster than a person can",
  players_changed: "the players changed on the way",
  no_list: "no list uses these settings with these players",
  not_first_try: "only your first try of the day is timed",
};

/** @param {string} reason */
export function reasonFor(reason) {
  return REASONS[reason] ?? reason.replaceAll("_", " ");
}

/** @param {Finisher} player the viewer's own row of a replay */
export function outcome(player) {
  const { listed: figure, rating, not_counted: reasons = [] } = player;
  const lines = [
    figure && listing(figure, player),
    figure && standing(figure, player),
    rating && ratingMove(rating),
    reasons.length > 0 &&
      h("p.muted", `${rating ? "On no list" : "Not counted"}: ${listed(reasons.map(reasonFor))}.`),
  ];
  return lines.some(Boolean) && h("div.outcome", lines);
}

/** @param {Listed} figure */
const isScore = ({ list }) => list === "score";

/** @param {Listed} figure @param {number} amount */
const written = (figure, amount) => (isScore(figure) ? points(amount) : stopwatch(amount));

/**
 * @param {Listed} figure
 * @param {Finisher} player
 */
function listing(figure, { wrong }) {
  /** @type {Record<string, string>} */
  const causes = {
    away: "while away",
    wrong_claims: `for ${counted(wrong, "wrong claim")}`,
    lag: "of lag",
  };
  const [first, ...others] = figure.parts;
  const terms = others
    // Less than would show is not worth a word.
    .filter(({ amount }) => Math.abs(amount) >= (isScore(figure) ? 1 : 50))
    .map(({ kind, amount }) => {
      const size = isScore(figure) ? Math.abs(amount) : seconds(Math.abs(amount));
      return `${amount < 0 ? "−" : "+"} ${size} ${causes[kind] ?? kind}`;
    });
  return h(
    "p",
    `Listed ${isScore(figure) ? "score" : "time"}: `,
    h("b", written(figure, figure.figure)),
    terms.length > 0 &&
      h("small.muted", ` ${written(figure, first.amount)} ${first.kind} ${terms.join(" ")}`),
  );
}

/**
 * @param {Listed} figure
 * @param {Finisher} player
 */
function standing(figure, { best_before: best, week_rank }) {
  const rank =
    week_rank && ` Number ${week_rank} ${figure.list === "daily" ? "today" : "this week"}.`;
  if (best === undefined || figure.list === "daily") return !!rank && h("p", rank);
  if (best === null) return h("p", "Your first on this list.", rank);
  const gain = isScore(figure) ? figure.figure - best : best - figure.figure;
  if (gain <= 0) return h("p", `Your best is ${written(figure, best)}.`, rank);
  const margin = isScore(figure) ? counted(gain, "point") : seconds(gain);
  return h("p", h("span.tag.gold", `Personal best, by ${margin}`), rank);
}

/** @param {NonNullable<Finisher["rating"]>} rating */
function ratingMove({ before, after }) {
  const now = Math.round(after);
  if (before === null) return h("p", "Your first rating: ", h("b", now));
  return h("p", "Rating: ", h("b", now), ` (${signed(now - Math.round(before))})`);
}
