// Ways to read the standings, shared by the players' screens, the host's and the projector.

import type { Room } from "../../model/room";
import type { Standings } from "../../protocol/types";
import { teamName } from "./words";

export type SeriesProps = { room: Room; standings: Standings };
export type Line = Standings["players"][number];
export type Table = NonNullable<Standings["tables"]>[number] & { number: number; players: Line[] };

/** What a podium or a table of places is drawn from: the standings, or a series in the history. */
export type Results = {
  players: (Pick<Line, "id" | "name" | "place" | "points" | "sets"> & Partial<Line>)[];
  teams?: Standings["teams"];
};

export function stageOf({ running, scored, over }: Standings) {
  if (running) return "round";
  if (over) return "end";
  return scored ? "break" : "arrivals";
}

/** The round that the host's next start begins. */
export function nextRound({ round, scored, over }: Standings) {
  if (over) return 1;
  return scored ? round + 1 : round;
}

/** Whether any round has ended in this room's series. */
export function hasPast({ scored, round, series = 1 }: Standings) {
  return scored || round > 1 || series > 1;
}

export function areHidden({ players }: Results) {
  return players.some(({ sets }) => sets === null);
}

/** Whether the standings list everyone, and so say who is at which table. */
export function areComplete({ own_only, podium_only }: Standings) {
  return !own_only && !podium_only;
}

/** Those who can win: the teams if there are any, or else the players. */
export function contenders({ players, teams }: Results) {
  if (!teams?.length) return players;
  return teams.map((it) => ({ ...it, name: teamName(it.team), score: null }));
}

/** This round's tables that have someone at them. */
export function tablesOf({ tables = [], players }: Standings): Table[] {
  return groupedBy(players, "table").map((table) => Object.assign(table, tables[table.number - 1]));
}

/** The next round's tables, as they would be if it began now. */
export function nextTablesOf({ players }: Standings): Table[] {
  return groupedBy(players, "next_table");
}

/** Whether someone has played their table of this round to its end. */
export function hasFinished({ tables }: Standings, { table }: Line) {
  return Boolean(table && tables?.[table - 1]?.over);
}

function groupedBy(lines: Line[], key: "table" | "next_table") {
  const tables: Table[] = [];
  for (const line of lines) {
    const number = line[key];
    if (number) (tables[number] ??= { number, players: [] }).players.push(line);
  }
  return tables.filter(Boolean);
}
