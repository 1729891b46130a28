// How a player's games of one variant have gone.

import { variantName } from "../games/variants.js";
import { t } from "../language/phrases.js";
import { fill, h } from "../ui/dom.js";
import { field, select } from "../ui/fields.js";
import { number, percent, points, seconds, span } from "../ui/format.js";
import { figureRow, panel } from "../ui/pieces.js";
import { plot } from "./plot.js";

/** @import { PlayedGame } from "../net/protocol.js" */

/** Games with free help say nothing of a player's pace. */
const LESSONS = ["tutorial", "practice"];

/**
 * @param {string} title
 * @param {PlayedGame[]} history newest first
 * @param {string} source which games those are, if not all
 */
export function progressPanel(title, history, source) {
  const played = history.filter(({ watched, kind }) => !watched && !LESSONS.includes(kind));
  const variants = [...new Set(played.map(({ variant }) => variant))];
  if (variants.length === 0) return null;
  const body = h("div.stack.career");
  /** @param {string} variant */
  const show = (variant) => fill(body, progress(played.filter((game) => game.variant === variant)));
  const chooser = select(
    variants.map((id) => [id, variantName(id)]),
    variants[0],
    show,
  );
  show(variants[0]);
  return panel(title, field(t("Variant"), chooser, source || undefined), body);
}

/** @param {PlayedGame[]} games newest first */
function progress(games) {
  /** @param {(game: PlayedGame) => number | null | undefined} measure */
  const series = (measure) =>
    [...games].reverse().flatMap((game) => {
      const value = measure(game);
      return typeof value === "number" ? { at: game.ended_at, value } : [];
    });
  const paces = series(({ ms_per_set }) => ms_per_set && ms_per_set / 1000);
  const ratings = series(({ rating }) => rating);
  return [
    figureRow(figures(games)),
    h(
      "div.columns",
      paces.length > 0 &&
        plot(t("Time per set"), paces, {
          written: (value) => span(value * 1000),
          from: 0,
          averaged: 5,
        }),
      ratings.length > 0 &&
        plot(t("Rating"), ratings, { written: (value) => number(Math.round(value)) }),
    ),
  ];
}

/** @param {PlayedGame[]} games */
function figures(games) {
  const finished = games.filter((game) => game.finished);
  const contests = finished.filter(({ players }) => players > 1);
  const wins = contests.filter(({ place }) => place === 1).length;
  const paces = finished.flatMap(({ ms_per_set }) => ms_per_set ?? []);
  const scores = finished.flatMap(({ rules, score }) => (rules === "settle" ? score : []));
  const right = games.reduce((sum, { sets }) => sum + sets, 0);
  const claims = games.reduce((sum, { wrong }) => sum + wrong, right);
  return {
    [t("Played")]: t("{count, plural, one {# game} other {# games}}", { count: games.length }),
    [t("Wins")]:
      contests.length > 0
        ? t("{number} of {total}", { number: wins, total: contests.length })
        : "–",
    [t("Accuracy")]: claims > 0 ? percent(Math.floor((100 * right) / claims)) : "–",
    [t("Best pace")]: seconds(paces.length > 0 ? Math.min(...paces) : null),
    ...(scores.length > 0 && { [t("Best in Settle")]: points(Math.max(...scores)) }),
  };
}
