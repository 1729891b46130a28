import { useAnswer } from "../../model/api";
import type { Room } from "../../model/room";
import type { RosterAnswer } from "../../protocol/types";

export type Pupil = RosterAnswer["items"][number] & { cameToday?: boolean };

/** The class list, fetched again whenever someone comes or goes. Only the owner may ask. */
export function useRoster({ name: room, standings, presence }: Room) {
  const players = standings?.players.filter(({ away }) => !away) ?? [];
  const here = new Set([...players, ...presence.spectators].map(({ id }) => id));
  const { value, error, reload } = useAnswer("GET /v1/rooms/{room}/roster", { room }, here.size);
  const midnight = new Date().setHours(0, 0, 0, 0);
  const pupils = value?.items.map((it): Pupil => ({
    ...it,
    cameToday: here.has(it.id) || (it.seen_at ?? 0) >= midnight,
  }));
  return { pupils, error, reload };
}
