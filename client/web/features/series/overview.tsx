// Where everyone is when they are not at a table: between rounds, late, finished early, or hosting.

import { useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../../base/announce";
import { confetti } from "../../base/motion";
import { sentences } from "../../base/phrases";
import { formatOf } from "../../model/formats";
import { Chat } from "../chat/chat";
import { HomeworkDone } from "../class/homework";
import { OwnProgress } from "../class/own-progress";
import { RoomCode } from "../invite/room-code";
import { headlineFor, isWinner } from "./headline";
import { NextTable, OwnGame, StandingsPanel, TablesToWatch, type WatchProps } from "./panels";
import { Podium } from "./podium";
import { RoomTools } from "./room-tools";
import { RoundClock } from "./round-clock";
import { RoundControls } from "./round-controls";
import type { SeriesProps } from "./standings";
import { useGuard } from "../../base/press";

export function Overview({ room, standings, onWatch }: WatchProps) {
  const main = useGuard<HTMLElement>(null, true);
  useLayoutEffect(() => void scrollTo(0, 0), []);
  const isPupil = formatOf(room.settings) === "class" && !room.isOwner;
  const props = { room, standings };
  return (
    <main class="overview" ref={main}>
      <div class="stack">
        <Banner {...props} />
        <NextTable {...props} />
        {isPupil && !room.isWatching && !standings.running && <OwnProgress room={room} />}
        <OwnGame {...props} />
        {room.isOwner && standings.open && standings.running && <HomeworkDone {...props} />}
        <RoomTools {...props} />
        <TablesToWatch {...props} onWatch={onWatch} />
      </div>
      <StandingsPanel {...props} />
      <div class="stack">
        {room.state.code && !isPupil && (
          <section class="panel">
            <RoomCode room={room} />
          </section>
        )}
        <Chat room={room} />
      </div>
    </main>
  );
}

function Banner({ room, standings }: SeriesProps) {
  const me = standings.players.find(({ id }) => id === room.me);
  const { stage, title, next } = headlineFor(room, standings, me);
  const { running, over, open, own_only } = standings;
  const wasRunning = useRef(running);
  useLayoutEffect(() => {
    if (wasRunning.current && !running) {
      announce(sentences(`${stage}.`, title));
      if (over && isWinner(standings, me)) confetti();
    }
    wasRunning.current = running;
  }, [running]);
  return (
    <section class="felt round-banner stack">
      <div class="line">
        <div class="words stack">
          <p class="eyebrow">{stage}</p>
          <h2>{title}</h2>
          {next && <p>{next}</p>}
        </div>
        {!open && <RoundClock room={room} />}
      </div>
      {over && !own_only && <Podium results={standings} />}
      <RoundControls room={room} standings={standings} />
    </section>
  );
}
