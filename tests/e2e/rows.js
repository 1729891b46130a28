// Ways to read a list of rows, from JSON or from CSV.

/** One field of each row. */
export const fieldOf = (rows, field) => rows.map((row) => row[field]);

/** Some fields of each row, as one line: `linesOf(rows, "place name")` gives `["1 Ada", …]`. */
export const linesOf = (rows, fields) =>
  rows.map((row) =>
    fields
      .split(" ")
      .map((field) => String(row[field]))
      .join(" "),
  );

export const namesIn = (state) => fieldOf(state.players, "name");
export const scoresIn = (state) => fieldOf(state.players, "score");

/** RFC 4180, as far as a file with no line breaks in its cells needs. */
const parseCsv = (text) =>
  text
    .replace(/^\uFEFF/, "")
    .trimEnd()
    .split("\r\n")
    .map((line) =>
      [...line.matchAll(/(?:^|,)(?:"((?:[^"]|"")*)"|([^,]*))/g)].map(
        ([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? bare,
      ),
    );

/** One column of a CSV file, by its title. */
export function columnOf(text, title) {
  const [header, ...rows] = parseCsv(text);
  return rows.map((row) => row[header.findIndex((cell) => cell.toLowerCase() === title)]);
}

/** The rows of a CSV file, as objects. */
export function rowsIn(text) {
  const [header, ...rows] = parseCsv(text);
  return rows.map((row) => Object.fromEntries(row.map((cell, i) => [header[i], cell])));
}
