// The columns that the lists of players are made of.

import { levelName } from "../games/catalogue.js";
import { t } from "../language/phrases.js";
import { h } from "../ui/dom.js";
import { date, points, stopwatch } from "../ui/format.js";

/** @import { Ranking } from "../net/protocol.js" */
/** @import { Columns } from "./data-table.js" */

/** @satisfies {Record<string, Columns<Ranking>[number]>} */
const FIGURES = {
  score: [t("Score"), ({ score }) => h("b", points(score))],
  time: [t("Time"), ({ time_ms }) => h("b", stopwatch(time_ms))],
  rating: [t("Rating"), ({ rating }) => h("b", Math.round(rating))],
  games: [t("Games"), ({ games }) => games],
  level: [t("Highest beaten"), ({ level }) => h("b", levelName(level))],
  played: [
    t("when|Played"),
    ({ game, played_at }) =>
      game ? h("a", { href: `/g/${game}` }, date(played_at)) : date(played_at),
  ],
};

/** @param {Ranking} row */
function playerCell({ player, name, profile, you }) {
  return [
    h("bdi.name", profile ? h("a", { href: `/u/${player}` }, name) : name),
    you && h("span.tag", t("You")),
  ];
}

/**
 * @param {(keyof typeof FIGURES)[]} figures
 * @returns {Columns<Ranking>}
 */
export function rankingColumns(figures) {
  return [
    [t("Rank"), ({ rank }) => h("span.rank", { "data-rank": rank }, rank)],
    [t("Player"), playerCell],
    ...figures.map((figure) => FIGURES[figure]),
  ];
}
