// Places, points and rounds as people read them.

import { gameName } from "../games/catalogue.js";
import { locale, rich, t } from "../language/phrases.js";
import { h } from "../ui/dom.js";
import { number, span } from "../ui/format.js";

/** @import { Variant } from "../games/variants.js" */
/** @import { Settings } from "../net/protocol.js" */
/** @import { Standings } from "./shapes.js" */

const TWO_PLACES = new Intl.NumberFormat(locale, {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});
const NAMES = new Intl.ListFormat(locale, { style: "narrow" });
const NAMES_AND_MORE = new Intl.ListFormat(locale);

/** @param {number} place @returns {string} such as "22nd" */
export function ordinal(place) {
  return t("{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", { place });
}

/** @param {number | null} points a sum of shares of one's rivals */
export function roundPoints(points) {
  return points === null ? "?" : TWO_PLACES.format(points);
}

/** @param {number} table */
export function tableName(table) {
  return t("Table {number}", { number: table });
}

/** @param {number} team */
export function teamName(team) {
  return t("Team {team}", { team });
}

/** @param {Variant} variant @param {number} count @returns {string} such as "3 sets" */
export function matchCount({ match }, count) {
  if (match === "set") return t("{count, plural, one {# set} other {# sets}}", { count });
  if (match === "quad") return t("{count, plural, one {# quad} other {# quads}}", { count });
  return t("{count, plural, one {# match} other {# matches}}", { count });
}

/** @param {number} round @param {number} rounds */
export function roundName(round, rounds) {
  return rounds > 1 ? t("Round {round} of {rounds}", { round, rounds }) : t("The round");
}

/** @param {number} ms @returns {string} such as "30 s" or "3 min" */
export function duration(ms) {
  return ms % 60_000 === 0 ? t("{count} min", { count: ms / 60_000 }) : span(ms);
}

/** What will be played, in a line. @param {Settings} settings */
export function programme(settings) {
  const { seating, group_size, rounds, time_limit_ms, teams, rated } = settings;
  const limit = time_limit_ms > 0 && duration(time_limit_ms);
  return [
    gameName(settings),
    { apart: t("a table each"), groups: t("tables of {size}", { size: group_size }) }[seating] ??
      t("one table"),
    rounds > 1 ? roundCount(rounds, limit) : limit,
    teams > 0 && t("{count, plural, one {# team} other {# teams}}", { count: teams }),
    rated ? t("rated") : t("unrated"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {number} count @param {string | false} limit on each */
function roundCount(count, limit) {
  return limit
    ? t("{count, plural, one {# round} other {# rounds}} of {limit}", { count, limit })
    : t("{count, plural, one {# round} other {# rounds}}", { count });
}

/** Its word is apart from its number, so that a style can leave it out. @param {number | undefined} team */
export function teamTag(team) {
  if (team === undefined) return null;
  const parts = rich("Team {team}", { team: new Text(number(team)) });
  return h(
    "span.tag.team",
    { "data-team": team },
    parts.map((part) => (part instanceof Node ? part : h("span", part))),
  );
}

/**
 * Those who can win: the teams if there are any, or else the players.
 * @param {Standings} standings
 * @returns {{name: string, place: number | null, points: number | null, score?: number | null}[]}
 */
export function contenders({ players, teams }) {
  return teams?.map((it) => ({ ...it, name: teamName(it.team) })) ?? players;
}

/**
 * People's names as a list.
 * @param {{name: string}[]} people
 * @param {number} most that are named; the rest are counted
 */
export function names(people, most = Infinity) {
  const named = people.slice(0, most).map(({ name }) => name);
  const count = people.length - named.length;
  const parts =
    count > 0
      ? NAMES_AND_MORE.formatToParts([
          ...named,
          t("people|{count, plural, other {# more}}", { count }),
        ])
      : NAMES.formatToParts(named);
  return parts.map(({ type, value }) => (type === "element" ? h("bdi", value) : value));
}
