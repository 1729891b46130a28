// A room's whole history as an .xlsx, with headings in the reader's language.

import { wallClock } from "../../base/format";
import { importOnDemand } from "../../base/on-demand";
import { t } from "../../base/phrases";
import { saveFile } from "../../base/save-file";
import type { Room } from "../../model/room";
import type { HistoryAnswer } from "../../protocol/types";
import { fetchHistory, fileName } from "./history";

const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
/** By the field of a row that each shows. */
const COLUMNS = {
  date: { header: t("Date"), width: 18, numFmt: "yyyy-mm-dd hh:mm" },
  series: { header: t("Series") },
  round: { header: t("Round") },
  table: { header: t("Table") },
  place: { header: t("Place") },
  name: { header: t("Name"), width: 26, numFmt: "@" },
  team: { header: t("Team") },
  points: { header: t("Points"), numFmt: "0.00" },
  score: { header: t("beside points|Score") },
  wins: { header: t("Wins") },
  games: { header: t("Games") },
  sets: { header: t("Sets") },
  wrong: { header: t("Mistakes") },
  removed: { header: t("Removed") },
};
const RESULT = ["place", "name", "team", "points", "score", "sets", "wrong"] as const;

type Key = keyof typeof COLUMNS;
type Row = Partial<Record<Key, string | number | Date | null>>;

export async function saveSpreadsheet(room: Room) {
  const [{ writeXlsx }, history] = await Promise.all([
    importOnDemand<typeof import("../../libraries/spreadsheet")>("spreadsheet"),
    fetchHistory(room, Infinity),
  ]);
  const bytes = await writeXlsx({ sheets: sheetsOf(history) });
  saveFile(new Blob([Uint8Array.from(bytes)], { type: XLSX }), `${fileName(room)}.xlsx`);
}

/** Oldest first, and without the sheets that would be empty. */
function sheetsOf({ items, series = [], tally }: HistoryAnswer) {
  // A spreadsheet has no time zones, and the library writes UTC.
  const rounds = items.map((it) => ({ ...it, date: wallClock(it.ended_at) })).reverse();
  const endOf = new Map(rounds.map((round) => [round.series, round.date]));
  const all = series.map((it) => ({ ...it, date: endOf.get(it.series) })).reverse();
  const standings = all.flatMap((it) =>
    it.players.map((player) => ({ ...it, ...player, removed: player.removed && "✓" })),
  );
  const teams = all.flatMap((it) => it.teams.map((team) => ({ ...it, ...team })));
  const results = rounds.flatMap((it) => it.players.map((player) => ({ ...it, ...player })));
  return [
    sheet(t("Standings"), standings, ["date", "series", ...RESULT, "removed"]),
    sheet(t("Teams"), teams, ["date", "series", "place", "team", "points"]),
    sheet(t("Rounds"), results, ["date", "series", "round", "table", ...RESULT]),
    sheet(t("All games"), endOf.has(null) ? tally : [], ["name", "wins", "games", "sets"]),
  ].filter(({ data }) => data.length > 0);
}

/** Leaves out the columns that would be empty. */
function sheet(name: string, rows: Row[], wanted: Key[]) {
  const keys = wanted.filter((key) => rows.some((row) => row[key] != null));
  return {
    name,
    columns: keys.map((key) => ({ key, width: 12, ...COLUMNS[key] })),
    data: rows.map((row) => Object.fromEntries(keys.map((key) => [key, row[key] ?? null]))),
    freezePane: { rows: 1 },
    view: { rightToLeft: document.dir === "rtl" },
  };
}
