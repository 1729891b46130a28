// A player's time per set, game by game.

import { h, svg, withVariables } from "../ui/dom.js";
import { date, seconds } from "../ui/format.js";

/** @import { PlayedGame } from "../net/protocol.js" */

const TREND_GAMES = 5;
const GRID_STEPS_S = [0.5, 1, 2, 5, 10, 20, 30, 60, 120, 300];
const GRID_LINES = 4;

/**
 * Marks are placed in percentages, so the plot fills any width without its text being scaled.
 * @param {PlayedGame[]} games newest first
 */
export function pacePlot(games) {
  const played = games.filter((game) => game.ms_per_set !== null).reverse();
  if (played.length === 0) return h("p.empty-list", "Take a few sets, and your pace appears here.");
  const times = played.map((game) => game.ms_per_set ?? 0);
  const slowest = Math.max(...times);
  const step =
    1000 *
    (GRID_STEPS_S.find((s) => s * 1000 * GRID_LINES >= slowest) ?? Math.ceil(slowest / 1000));
  const lines = Math.max(1, Math.ceil(slowest / step));
  const x = (/** @type {number} */ nth) => (100 * (nth + 0.5)) / times.length;
  const y = (/** @type {number} */ ms) => 100 - (100 * ms) / (lines * step);

  const grid = Array.from({ length: lines + 1 }, (_, line) =>
    withVariables(h("span.grid-line", `${(line * step) / 1000} s`), { y: `${y(line * step)}%` }),
  );
  const trend = times.map((_, nth) => {
    const recent = times.slice(Math.max(0, nth + 1 - TREND_GAMES), nth + 1);
    return `${x(nth)},${y(recent.reduce((sum, ms) => sum + ms) / recent.length)}`;
  });
  const dots = played.map(({ ended_at }, nth) =>
    withVariables(h("span.dot", { title: `${date(ended_at)}: ${seconds(times[nth])}` }), {
      x: `${x(nth)}%`,
      y: `${y(times[nth])}%`,
    }),
  );
  const [first, last] = [times[0], times[times.length - 1]].map(seconds);
  const summary = `Time per set went from ${first} to ${last}. Best: ${seconds(Math.min(...times))}.`;
  const line = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("polyline", { points: trend.join(" ") }),
  );
  return h(
    "figure.stack",
    h("div.plot", { role: "img", "aria-label": summary }, grid, line, dots),
    h(
      "figcaption.muted",
      `Each dot is a game, oldest first. The line averages ${TREND_GAMES} games.`,
    ),
  );
}
