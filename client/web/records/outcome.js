// What a game changed for a player: the figure that a list got, a best, a rank and a rating.
// Or else, every reason that it changed nothing.

import { list, rich, t } from "../language/phrases.js";
import { h } from "../ui/dom.js";
import { points, seconds, signed, stopwatch } from "../ui/format.js";

/** @import { Finisher, Listed } from "../net/protocol.js" */

/** @type {Record<string, string>} */
const REASONS = {
  fixed_deck: t("the deck was not shuffled"),
  practice: t("it was practice"),
  hint: t("hints were in play"),
  pause: t("it was paused"),
  unrated: t("the room is unrated"),
  watched: t("the deal could have been watched"),
  unfinished: t("it was not played to its end"),
  latecomer: t("you joined after the start"),
  left_early: t("you left early"),
  program: t("a program played it"),
  too_quick: t("it was played faster than a person can"),
  players_changed: t("the players changed on the way"),
  no_list: t("no list uses these settings with these players"),
  not_first_try: t("only your first try of the day is timed"),
};

/** @param {string} reason */
export function reasonFor(reason) {
  return REASONS[reason] ?? reason.replaceAll("_", " ");
}

/** @param {Finisher} player the viewer's own row of a replay */
export function outcome(player) {
  const { listed: figure, rating } = player;
  const reasons = list(player.not_counted?.map(reasonFor) ?? []);
  const lines = [
    figure && listing(figure, player),
    figure && standing(figure, player),
    rating && ratingMove(rating),
    reasons !== "" &&
      h(
        "p.muted",
        rating
          ? t("On no list: {reasons}.", { reasons })
          : t("Not counted: {reasons}.", { reasons }),
      ),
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
  const [first, ...others] = figure.parts;
  const terms = others
    // Less than would show is not worth a word.
    .filter(({ amount }) => Math.abs(amount) >= (isScore(figure) ? 1 : 50))
    .map(({ kind, amount }) => {
      const size = (isScore(figure) ? points : seconds)(Math.abs(amount));
      return `${amount < 0 ? "−" : "+"} ${term(kind, size, wrong)}`;
    });
  const sum = [term(first.kind, written(figure, first.amount), wrong), ...terms].join(" ");
  const total = h("b", written(figure, figure.figure));
  return h(
    "p",
    isScore(figure)
      ? rich("Listed score: {total}", { total })
      : rich("Listed time: {total}", { total }),
    terms.length > 0 && h("small.muted", ` ${sum}`),
  );
}

/**
 * One part of the sum that makes a listed figure.
 * @param {string} kind
 * @param {string} amount
 * @param {number} count of wrong claims
 */
function term(kind, amount, count) {
  /** @type {Record<string, string>} */
  const terms = {
    played: t("{amount} played", { amount }),
    scored: t("{amount} scored", { amount }),
    away: t("{amount} while away", { amount }),
    wrong_claims: t("{amount} for {count, plural, one {# wrong claim} other {# wrong claims}}", {
      amount,
      count,
    }),
    lag: t("{amount} of lag", { amount }),
  };
  return terms[kind] ?? `${amount} ${kind}`;
}

/**
 * @param {Listed} figure
 * @param {Finisher} player
 */
function standing(figure, { best_before: best, week_rank: rank }) {
  if (figure.list === "daily") return !!rank && h("p", t("Number {rank} today.", { rank }));
  const record = best !== undefined && againstBest(figure, best);
  return (
    !!(record || rank) && h("p", record, !!rank && [" ", t("Number {rank} this week.", { rank })])
  );
}

/**
 * @param {Listed} figure
 * @param {number | null} best before this game
 */
function againstBest(figure, best) {
  if (best === null) return t("Your first on this list.");
  const gain = isScore(figure) ? figure.figure - best : best - figure.figure;
  if (gain <= 0) return t("Your best is {best}.", { best: written(figure, best) });
  return h(
    "span.tag.gold",
    isScore(figure)
      ? t("Personal best, by {gain, plural, one {# point} other {# points}}", { gain })
      : t("Personal best, by {time}", { time: seconds(gain) }),
  );
}

/** @param {NonNullable<Finisher["rating"]>} rating */
function ratingMove({ before, after }) {
  const now = Math.round(after);
  const rating = h("b", now);
  if (before === null) return h("p", rich("Your first rating: {rating}", { rating }));
  const change = signed(now - Math.round(before));
  return h("p", rich("Rating: {rating} ({change})", { rating, change }));
}
