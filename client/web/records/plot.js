// One figure of a player's, game by game.

import { h, svg, withVariables } from "../ui/dom.js";
import { date } from "../ui/format.js";

const TREND_GAMES = 5;
const GRID_STEPS = [0.5, 1, 2, 5, 10, 20, 30, 60, 120, 300];
const GRID_LINES = 4;
/** With more games than this, full-sized dots would hide the line. */
const CROWD = 40;

/**
 * Marks are placed in percentages, so the plot fills any width without its text being scaled.
 * @param {string} title
 * @param {{at: number, value: number}[]} games oldest first, and at least one
 * @param {(value: number) => string} written
 */
export function plot(title, games, written) {
  const values = games.map(({ value }) => value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = GRID_STEPS.find((size) => size * GRID_LINES >= most) ?? Math.ceil(most);
  const lines = Math.max(1, Math.ceil(most / step));
  const x = (/** @type {number} */ nth) => (100 * (nth + 0.5)) / values.length;
  const y = (/** @type {number} */ value) => 100 - (100 * value) / (lines * step);

  const grid = Array.from({ length: lines + 1 }, (_, line) =>
    withVariables(h("span.grid-line", written(line * step)), { y: `${y(line * step)}%` }),
  );
  const trend = values.map((_, nth) => {
    const recent = values.slice(Math.max(0, nth + 1 - TREND_GAMES), nth + 1);
    return `${x(nth)},${y(recent.reduce((sum, value) => sum + value) / recent.length)}`;
  });
  const dots = games.map(({ at, value }, nth) =>
    withVariables(h("span.dot", { title: `${date(at)}: ${written(value)}` }), {
      x: `${x(nth)}%`,
      y: `${y(value)}%`,
    }),
  );
  const [first, last] = [values[0], values[values.length - 1]].map(written);
  const summary = `${title} went from ${first} to ${last}, between ${written(least)} and ${written(most)}.`;
  const line = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("polyline", { points: trend.join(" ") }),
  );
  const marks = { role: "img", "aria-label": summary, "data-crowded": games.length > CROWD };
  return h(
    "figure.stack",
    h("div.plot", marks, grid, line, dots),
    h(
      "figcaption.muted",
      h("b", title),
      `. Each dot is a game, oldest first. The line averages ${TREND_GAMES} games.`,
    ),
  );
}
