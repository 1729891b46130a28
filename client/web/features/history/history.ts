// A room's history, which the server gives a page at a time.

import { fetchPages } from "../../model/api";
import type { Room } from "../../model/room";
import type { HistoryAnswer } from "../../protocol/types";

export type PastRound = HistoryAnswer["items"][number];
export type PastSeries = NonNullable<HistoryAnswer["series"]>[number];

/** The latest rounds: at least `count` of them, if there are as many. */
export async function fetchHistory({ name }: Room, count: number, signal?: AbortSignal) {
  const path = `/v1/rooms/${name}/history?limit=${Math.min(count, 100)}`;
  const pages = await fetchPages<HistoryAnswer>(path, count, signal);
  // A series whose rounds are on two pages has its totals on both.
  const series = new Map(pages.flatMap((page) => page.series ?? []).map((it) => [it.series, it]));
  const items = pages.flatMap((page) => page.items);
  return { ...pages[0], items, series: [...series.values()], next: pages.at(-1)?.next ?? null };
}

/** What a room's downloads are called, without the ending. */
export function fileName({ name, settings }: Room) {
  return settings.title ?? `tercet-${name}`;
}
