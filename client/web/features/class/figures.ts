// A class's progress: fetching it, and the figures by which a day or a round is measured.

import { number, percent, seconds } from "../../base/format";
import { t } from "../../base/phrases";
import { useAnswer } from "../../model/api";
import { kindName } from "../../model/game-names";
import type { Room } from "../../model/room";
import type { ProgressDay } from "../../protocol/types";
import type { Column } from "../lists/data-table";

type Figures = Pick<ProgressDay, "sets" | "ms_per_set" | "accuracy" | "slowest_kind">;
type Figure = Column<Figures>;

export const SETS: Figure = { heading: t("Sets"), cell: ({ sets }) => number(sets) };
export const TIME: Figure = { heading: t("Time per set"), cell: (it) => seconds(it.ms_per_set) };
export const ACCURACY: Figure = {
  heading: t("Accuracy"),
  cell: ({ accuracy }) => (accuracy === null ? "–" : percent(100 * accuracy)),
};
export const HARDEST: Figure = {
  heading: t("Hardest sets"),
  cell: ({ slowest_kind }) => (slowest_kind ? kindName(slowest_kind) : "–"),
  words: true,
};

/** Days are the reader's own. It is fetched again after each round. */
export function useProgress({ name, standings }: Room) {
  const params = { room: name, utc_offset: -new Date().getTimezoneOffset() };
  const facts = [standings?.series, standings?.round, standings?.running];
  return useAnswer("GET /v1/rooms/{room}/progress", params, facts);
}
