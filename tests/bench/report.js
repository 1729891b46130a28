// Figures as Markdown.

export function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const figure = (value) =>
  value.toLocaleString("en-GB", Math.abs(value) < 1000 ? { maximumSignificantDigits: 3 } : WHOLE);

const WHOLE = { maximumFractionDigits: 0 };

/** "median (least–most)" */
function spread(values) {
  if (!values.every(Number.isFinite)) return "";
  const [least, most] = [Math.min(...values), Math.max(...values)].map(figure);
  return least === most ? least : `${figure(median(values))} (${least}–${most})`;
}

export function table(headings, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  return [line(headings), `|${"---|".repeat(headings.length)}`, ...rows.map(line)].join("\n");
}

/** `rows` are `{name, runs}`, and `columns` maps a field of a run to its heading. */
export function results(heading, rows, columns) {
  const cells = (runs) => Object.keys(columns).map((field) => spread(valuesOf({ runs }, field)));
  return table(
    [heading, ...Object.values(columns)],
    rows.map(({ name, runs }) => [name, ...cells(runs)]),
  );
}

export const valuesOf = (row, field) => row.runs.map((run) => run[field]);

/** Each round's figure over its counterpart from the same round. */
export const ratios = (tops, bottoms) => tops.map((top, round) => top / bottoms[round]);

function target(what, values, bound, holds) {
  return [what, bound, spread(values), holds(median(values)) ? "yes" : "**no**"];
}

export const atMost = (what, values, limit) =>
  target(what, values, `at most ${figure(limit)}`, (value) => value <= limit);

export const atLeast = (what, values, limit) =>
  target(what, values, `at least ${figure(limit)}`, (value) => value >= limit);

export const targets = (...rows) => table(["", "target", "measured", "met"], rows);
