// A player's games and ratings, for their own page and for their public one.

import { gameName, levelName } from "../games/catalogue.js";
import { variantName } from "../games/variants.js";
import { t } from "../language/phrases.js";
import { h } from "../ui/dom.js";
import { date, points, seconds } from "../ui/format.js";
import { pageHead, panel } from "../ui/pieces.js";
import { dataTable, pagedTable } from "./data-table.js";

/** @import { List, PlayedGame, Standing } from "../net/protocol.js" */
/** @import { Columns } from "./data-table.js" */

/** @type {Columns<PlayedGame>} */
const GAME_COLUMNS = [
  [
    t("Game"),
    (game) => [
      h("a", { href: `/g/${game.game}` }, gameName(game)),
      h("small.muted", notesOn(game)),
    ],
  ],
  [t("Place"), placeOf],
  [t("Score"), ({ score, watched }) => (watched ? "–" : h("b", points(score)))],
  [t("Per set"), ({ ms_per_set, watched }) => seconds(watched ? null : ms_per_set)],
];

/**
 * @param {string} name
 * @param {string} lead
 */
export function personHead(name, lead) {
  const head = pageHead("", lead);
  head.querySelector("h1")?.append(h("bdi", name));
  return head;
}

/**
 * @param {string} label
 * @param {List<PlayedGame>} games
 * @param {AbortSignal} signal
 */
export function gamesPanel(label, games, signal) {
  return panel(t("Games"), pagedTable(games, { label, empty: "", columns: GAME_COLUMNS, signal }));
}

/**
 * @param {string} label
 * @param {Standing[]} standings
 */
export function standingPanel(label, standings) {
  const rows = standings.map(({ variant, rating, games, ladder }) => ({
    cells: [
      variantName(variant),
      h("b", rating === null ? "–" : Math.round(rating)),
      games,
      ladder === null ? "–" : levelName(ladder),
    ],
  }));
  const headings = [t("Variant"), t("Rating"), t("Rated games"), t("Highest beaten")];
  return rows.length > 0 && panel(t("Standing"), dataTable(label, headings, rows));
}

/** @param {PlayedGame} game */
function notesOn({ ended_at, level, rival, finished, ranked, kind }) {
  const unranked = finished && !ranked && kind === "game" && t("unranked");
  return [date(ended_at), rival ? t("the rival") : level && levelName(level), unranked]
    .filter(Boolean)
    .join(" · ");
}

/** @param {PlayedGame} game */
function placeOf({ finished, players, place, watched }) {
  if (watched) return t("Watched");
  if (!finished) return t("Abandoned");
  return players === 1 ? t("Solo") : t("{number} of {total}", { number: place, total: players });
}
