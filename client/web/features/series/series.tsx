import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Room } from "../../model/room";
import { NameTheClass } from "../class/name-the-class";
import { Overview } from "../later";
import { stageOf } from "./standings";
import { StartTime } from "./start-time";
import { WatchBar } from "./watch-bar";

type Props = { room: Room; table: ComponentChildren; waiting: ComponentChildren };

/**
 * Chooses the screen of a room with several tables, rounds or teams. A plain room passes through
 * too, so that a setting which makes it a series does not draw the waiting room afresh.
 */
export function Series({ room, table, waiting }: Props) {
  const { standings, state } = room;
  const [isLooking, setLooking] = useState(false);
  const isPlaying = Boolean(room.seat && room.isRunning);
  const mayLook = Boolean(standings?.running) && !isPlaying;
  useLayoutEffect(() => setLooking(false), [mayLook]);

  const lookAt = async (table: number) => {
    if (!state.table_number || (await room.send({ type: "view", table })).ok) setLooking(true);
  };
  const stopLooking = () => {
    setLooking(false);
    // The overview shows the result of the table that the server sends.
    const own = standings?.players.find(({ id }) => id === room.me)?.table;
    if (own && !room.seat && state.table_number) void room.ask({ type: "view", table: own });
  };

  const isPlainGame = !room.hasSeries && state.phase !== "waiting";
  if (isPlainGame || isPlaying || (isLooking && mayLook)) {
    const isVisiting = isLooking && !isPlaying;
    return [isVisiting && <WatchBar room={room} onChoose={lookAt} onClose={stopLooking} />, table];
  }
  if (state.phase === "waiting" && (!standings || stageOf(standings) === "arrivals"))
    return [<StartTime room={room} />, waiting, <NameTheClass room={room} />];
  return standings && <Overview room={room} standings={standings} onWatch={lookAt} />;
}
