// Finishing early and setting homework both lower the room's number of rounds. The next series
// gets back the number that its host had chosen.

import { Stored } from "../../base/storage";
import { formatOf, FORMATS } from "../../model/formats";
import type { Room } from "../../model/room";

const planned = ({ name }: Room) => new Stored<number>(`rounds.${name}`);

/** The setting that makes `round` the last of this series. */
export function endingAt(room: Room, round: number) {
  planned(room).set(planned(room).get() ?? room.settings.rounds ?? null);
  return { rounds: round };
}

/** The last series stays in the past games. After homework, a class is set for a lesson again. */
export async function beginNewSeries(room: Room) {
  if (!(await room.move("start")).ok) return;
  const wasHomework = room.settings.open_ms && formatOf(room.settings) === "class";
  const rounds = planned(room).get() ?? (wasHomework ? FORMATS.class.settings.rounds : null);
  planned(room).set(null);
  if (!rounds) return;
  await room.send({ type: "configure", settings: { rounds, ...(wasHomework && { open_ms: 0 }) } });
}
