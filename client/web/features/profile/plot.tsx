import { classes } from "../../base/buttons";
import { date, number, span } from "../../base/format";
import { t } from "../../base/phrases";

const GRID_STEPS = [1, 2, 5, 10, 20, 50, 100, 200];
const GRID_LINES = 4;
/** With more games than this, full-sized dots would hide the line. */
const CROWD = 40;

/** The figures that can be plotted. A game's figure is divided by the `unit`. */
const SCALES = {
  ms_per_set: { title: t("Time per set"), unit: 1000, written: (it: number) => span(1000 * it) },
  rating: { title: t("Rating"), unit: 1, written: (it: number) => number(Math.round(it)) },
};

type Props = {
  of: keyof typeof SCALES;
  /** Oldest first. */
  games: { ended_at: number; ms_per_set: number | null; rating?: number }[];
  caption?: string;
  /** How many games smooth the line. */
  averaged?: number;
};

/** One figure, game by game. Marks are placed in percentages, so that its text is not scaled. */
export function Plot({ of, games: all, caption, averaged = 1 }: Props) {
  const { title, unit, written } = SCALES[of];
  const games = all.filter((game) => game[of] != null);
  if (games.length < 2) return null;
  const values = games.map((game) => Number(game[of]) / unit);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const lowest = of === "rating" ? least : 0;
  const range = most - lowest;
  const step = GRID_STEPS.find((size) => size * GRID_LINES >= range) ?? Math.ceil(range);
  const floor = step * Math.floor(lowest / step);
  const steps = Math.max(1, Math.ceil((most - floor) / step));
  const x = (nth: number) => (100 * (nth + 0.5)) / values.length;
  const y = (value: number) => 100 - (100 * (value - floor)) / (steps * step);

  const grid = Array.from({ length: steps + 1 }, (_, line) => floor + line * step);
  const trend = values.map((_, nth) => {
    const recent = values.slice(Math.max(0, nth + 1 - averaged), nth + 1);
    return `${x(nth)},${y(recent.reduce((sum, value) => sum + value) / recent.length)}`;
  });
  const summary = t("{title} went from {first} to {last}, between {least} and {most}.", {
    title,
    first: written(values[0]),
    last: written(values[values.length - 1]),
    least: written(least),
    most: written(most),
  });
  const kind = classes("plot", games.length > CROWD && "crowded");
  return (
    <figure class="stack">
      <figcaption>
        <b>{title}</b> · <span class="muted">{caption ?? t("By game, oldest first.")}</span>
      </figcaption>
      {/* Time runs from left to right in every language. */}
      <div class={kind} dir="ltr" role="img" aria-label={summary}>
        {grid.map((value) => (
          <span class="grid-line" style={{ "--y": `${y(value)}%` }}>
            {written(value)}
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polyline points={trend.join(" ")} />
        </svg>
        {values.map((value, nth) => (
          <span
            class="dot"
            title={`${date(games[nth].ended_at)}: ${written(value)}`}
            style={{ "--x": `${x(nth)}%`, "--y": `${y(value)}%` }}
          />
        ))}
      </div>
    </figure>
  );
}
