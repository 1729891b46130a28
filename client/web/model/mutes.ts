// Whom this person has muted for themselves, which the server never learns.

import { Watched } from "../base/watched";
import type { Room } from "./room";

export type Person = { id: string; name: string };

/** Over all rooms. The oldest is forgotten first. */
const KEPT = 200;

/** An id means something only within its room. */
const stored = new Watched<(Person & { room: string; by: string })[]>("muted");

export function mutedByMe({ name, me }: Room): Person[] {
  return (stored.get() ?? []).filter(({ room, by }) => room === name && by === me);
}

export function isMutedByMe(room: Room, id: string) {
  return mutedByMe(room).some((person) => person.id === id);
}

export function muteForMe({ name: room, me: by }: Room, { id, name }: Person, muted: boolean) {
  const rest = (stored.get() ?? []).filter(
    (it) => it.room !== room || it.by !== by || it.id !== id,
  );
  stored.set(muted ? [...rest, { room, by, id, name }].slice(-KEPT) : rest);
}
