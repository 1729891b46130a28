// A player's games and ratings, for their own page and for their public one.

import { gameName, levelName } from "../games/catalogue.js";
import { variantName } from "../games/variants.js";
import { h } from "../ui/dom.js";
import { date, points, seconds } from "../ui/format.js";
import { panel } from "../ui/pieces.js";
import { dataTable, pagedTable } from "./data-table.js";

/** @import { List, PlayedGame, Standing } from "../net/protocol.js" */
/** @import { Columns } from "./data-table.js" */

/** @type {Columns<PlayedGame>} */
const GAME_COLUMNS = [
  [
    "Game",
    (game) => [
      h("a", { href: `/g/${game.game}` }, gameName(game)),
      h("small.muted", notesOn(game)),
    ],
  ],
  ["Place", placeOf],
  ["Score", ({ score, watched }) => (watched ? "–" : h("b", points(score)))],
  ["Per set", ({ ms_per_set, watched }) => seconds(watched ? null : ms_per_set)],
];

/**
 * @param {string} label
 * @param {List<PlayedGame>} games
 * @param {AbortSignal} signal
 */
export function gamesPanel(label, games, signal) {
  return panel("Games", pagedTable(games, { label, empty: "", columns: GAME_COLUMNS, signal }));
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
  const headings = ["Variant", "Rating", "Rated games", "Highest beaten"];
  return rows.length > 0 && panel("Standing", dataTable(label, headings, rows));
}

/** @param {PlayedGame} game */
function notesOn({ ended_at, level, rival, finished, ranked, kind }) {
  const unranked = finished && !ranked && kind === "game" && "unranked";
  return [date(ended_at), rival ? "the rival" : level && levelName(level), unranked]
    .filter(Boolean)
    .join(" · ");
}

/** @param {PlayedGame} game */
function placeOf({ finished, players, place, watched }) {
  if (watched) return "Watched";
  if (!finished) return "Abandoned";
  return players === 1 ? "Solo" : `${place} of ${players}`;
}
