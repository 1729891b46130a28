// The columns that the lists of players are made of.

import { levelName } from "../games/catalogue.js";
import { h } from "../ui/dom.js";
import { date, points, stopwatch } from "../ui/format.js";

/** @import { Ranking } from "../net/protocol.js" */
/** @import { Columns } from "./data-table.js" */

/** @satisfies {Record<string, Columns<Ranking>[number]>} */
const FIGURES = {
  score: ["Score", ({ score }) => h("b", points(score))],
  time: ["Time", ({ time_ms }) => h("b", stopwatch(time_ms))],
  rating: ["Rating", ({ rating }) => h("b", Math.round(rating))],
  games: ["Games", ({ games }) => games],
  level: ["Highest beaten", ({ level }) => h("b", levelName(level))],
  played: [
    "Played",
    ({ game, played_at }) =>
      game ? h("a", { href: `/g/${game}` }, date(played_at)) : date(played_at),
  ],
};

/** @param {Ranking} row */
function playerCell({ player, name, profile, you }) {
  return [
    h("bdi.name", profile ? h("a", { href: `/u/${player}` }, name) : name),
    you && h("span.tag", "You"),
  ];
}

/**
 * @param {(keyof typeof FIGURES)[]} figures
 * @returns {Columns<Ranking>}
 */
export function rankingColumns(figures) {
  return [
    ["Rank", ({ rank }) => h("span.rank", { "data-rank": rank }, rank)],
    ["Player", playerCell],
    ...figures.map((figure) => FIGURES[figure]),
  ];
}
