// /match: takes a seat in a room where a stranger will come who wants the same variant.

import { useLayoutEffect, useState } from "preact/hooks";
import { useNeeded } from "../base/hooks";
import { replaceQuery, type PageProps } from "../base/router";
import { located } from "../base/site-path";
import { Entrance } from "../features/join/entrance";
import { RoomScreen } from "../features/room/room-screen";
import { request } from "../model/api";
import type { Room } from "../model/room";
import { playableVariants } from "../model/variants";

export function MatchPage({ query }: PageProps) {
  const variant = playableVariants().find((id) => id === query.get("variant")) ?? "standard";
  const [tries, setTries] = useState(0);
  const name = useNeeded(
    async (signal) => {
      // Someone who was waiting has been told of a room with an opponent in it.
      const offered = tries === 0 && /^[a-z0-9-]{1,40}$/.exec(query.get("room") ?? "")?.[0];
      replaceQuery(`variant=${variant}`);
      return offered || (await request("GET /v1/match", { params: { variant }, signal })).room;
    },
    [tries],
  );
  if (!name) return null;
  return (
    <Entrance key={tries} name={name} onTaken={() => setTries(tries + 1)}>
      {(room) => <Match room={room} />}
    </Entrance>
  );
}

/** Once the game begins the address is the room's, so that a reload comes back to it. */
function Match({ room }: { room: Room }) {
  const hasBegun = room.state.phase !== "waiting";
  useLayoutEffect(() => {
    if (hasBegun) history.replaceState(history.state, "", located(`/r/${room.name}`));
  }, [hasBegun]);
  return <RoomScreen room={room} />;
}
