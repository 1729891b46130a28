// /r/ROOM, and with ?projector the same room for a big screen.

import { useLayoutEffect, useState } from "preact/hooks";
import { replaceQuery, type PageProps } from "../base/router";
import { Entrance } from "../features/join/entrance";
import { Projector } from "../features/later";
import { RoomScreen } from "../features/room/room-screen";
import type { Room } from "../model/room";

export function RoomPage({ id, query }: PageProps) {
  const projector = query.has("projector");
  const [watch] = useState(query.has("watch") || history.state?.watching === true);
  useLayoutEffect(() => void (projector || replaceQuery("")), []);
  return (
    <Entrance name={id.toLowerCase()} watch={watch} projector={projector}>
      {(room) => (projector ? <Projector room={room} /> : <Stay room={room} />)}
    </Entrance>
  );
}

/** Keeps a spectator a spectator across a reload. Not in the address, which gets sent to friends. */
function Stay({ room }: { room: Room }) {
  const watching = room.isWatching;
  useLayoutEffect(() => history.replaceState({ ...history.state, watching }, ""), [watching]);
  return <RoomScreen room={room} />;
}
