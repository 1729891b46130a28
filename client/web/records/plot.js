// One figure of a player's, game by game.

import { t } from "../language/phrases.js";
import { h, svg, withVariables } from "../ui/dom.js";
import { date } from "../ui/format.js";

const GRID_STEPS = [1, 2, 5, 10, 20, 50, 100, 200];
const GRID_LINES = 4;
/** With more games than this, full-sized dots would hide the line. */
const CROWD = 40;

/**
 * Marks are placed in percentages, so the plot fills any width without its text being scaled.
 * @param {string} title
 * @param {{at: number, value: number}[]} games oldest first, and at least one
 * @param {{written: (value: number) => string, from?: number, averaged?: number}} manner
 *   `from` fixes the foot of the scale, and `averaged` is how many games smooth the line
 */
export function plot(title, games, { written, from, averaged = 1 }) {
  const values = games.map(({ value }) => value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const range = most - (from ?? least);
  const step = GRID_STEPS.find((size) => size * GRID_LINES >= range) ?? Math.ceil(range);
  const floor = from ?? step * Math.floor(least / step);
  const lines = Math.max(1, Math.ceil((most - floor) / step));
  const x = (/** @type {number} */ nth) => (100 * (nth + 0.5)) / values.length;
  const y = (/** @type {number} */ value) => 100 - (100 * (value - floor)) / (lines * step);

  const grid = Array.from({ length: lines + 1 }, (_, line) =>
    withVariables(h("span.grid-line", written(floor + line * step)), {
      y: `${y(floor + line * step)}%`,
    }),
  );
  const trend = values.map((_, nth) => {
    const recent = values.slice(Math.max(0, nth + 1 - averaged), nth + 1);
    return `${x(nth)},${y(recent.reduce((sum, value) => sum + value) / recent.length)}`;
  });
  const dots = games.map(({ at, value }, nth) =>
    withVariables(h("span.dot", { title: `${date(at)}: ${written(value)}` }), {
      x: `${x(nth)}%`,
      y: `${y(value)}%`,
    }),
  );
  const [first, last] = [values[0], values[values.length - 1]].map(written);
  const summary = t("{title} went from {first} to {last}, between {least} and {most}.", {
    title,
    first,
    last,
    least: written(least),
    most: written(most),
  });
  const line = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("polyline", { points: trend.join(" ") }),
  );
  // Time runs from left to right in every language, as the marks' places assume.
  const marks = {
    dir: "ltr",
    role: "img",
    "aria-label": summary,
    "data-crowded": games.length > CROWD,
  };
  return h(
    "figure.stack",
    h(
      "figcaption",
      h("b", title),
      " · ",
      h(
        "span.muted",
        averaged > 1
          ? t("By game, oldest first. The line averages {count, plural, other {# games}}.", {
              count: averaged,
            })
          : t("By game, oldest first."),
      ),
    ),
    h("div.plot", marks, grid, line, dots),
  );
}
