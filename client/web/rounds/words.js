// Places, points and rounds as people read them.

import { gameName } from "../games/catalogue.js";
import { h } from "../ui/dom.js";
import { counted } from "../ui/format.js";

/** @import { Settings } from "../net/protocol.js" */

const ORDINALS = new Intl.PluralRules("en-GB", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };

/** @param {number} place @returns {string} such as "22nd" */
export function ordinal(place) {
  return place + (ENDINGS[ORDINALS.select(place)] ?? "th");
}

/** @param {number | null} points a sum of shares of one's rivals */
export function roundPoints(points) {
  return points === null ? "?" : points.toFixed(2);
}

/** @param {number} round @param {number} rounds */
export function roundName(round, rounds) {
  return rounds > 1 ? `Round ${round} of ${rounds}` : "The round";
}

/** @param {number} ms @returns {string} such as "30 s" or "3 min" */
export function duration(ms) {
  return ms % 60_000 === 0 ? `${ms / 60_000} min` : `${ms / 1000} s`;
}

/** What will be played, in a line. @param {Settings} settings */
export function programme(settings) {
  const { seating, group_size, rounds, time_limit_ms, teams, rated } = settings;
  const limit = time_limit_ms > 0 && duration(time_limit_ms);
  return [
    gameName(settings),
    { apart: "a table each", groups: `tables of ${group_size}` }[seating] ?? "one table",
    rounds > 1 ? counted(rounds, "round") + (limit ? ` of ${limit}` : "") : limit,
    teams > 0 && counted(teams, "team"),
    rated ? "rated" : "unrated",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {number | undefined} team */
export function teamTag(team) {
  return team !== undefined && h("span.tag.team", { "data-team": team }, h("span", "Team "), team);
}

/** People's names with commas between them. @param {{name: string}[]} people */
export function names(people) {
  return people.flatMap(({ name }, nth) => [nth > 0 && ", ", h("bdi", name)]);
}
