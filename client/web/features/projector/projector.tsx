// A screen for the whole room to read. It joins as a spectator of its own, so that the server never
// sends it what only the host may see.

import type { ComponentChild } from "preact";
import { Address } from "../../base/blocks";
import { Button } from "../../base/buttons";
import { useTimeout } from "../../base/hooks";
import { confetti } from "../../base/motion";
import { dotted, t } from "../../base/phrases";
import { programme } from "../../model/formats";
import type { Room } from "../../model/room";
import type { Standings } from "../../protocol/types";
import { CodeLetters, wayIn } from "../invite/room-code";
import { Podium } from "../series/podium";
import { RoundClock } from "../series/round-clock";
import { areComplete, stageOf } from "../series/standings";
import { moment, roundName } from "../series/words";
import { useScreen } from "../shell/page";
import { Arrivals, Leaders, Seating, seatingPages, Tables, WayIn } from "./parts";
import { Countdown } from "../game/overlay";

/** How long the podium takes to rise. */
const PODIUM_MS = 2400;

export function Projector({ room }: { room: Room }) {
  useScreen(t("Projector"));
  const standings = room.hasSeries ? room.standings : asStandings(room);
  const stage = standings && stageOf(standings);
  useTimeout(stage === "end" ? PODIUM_MS : null, confetti);
  const { title, left, right, showsWayIn } = standings ? slideOf(room, standings) : CONNECTING;
  const { code } = room.state;
  return (
    <main class="projector felt" data-stage={stage}>
      <header>
        <h1>{title}</h1>
        <RoundClock room={room} />
        {code && !showsWayIn && (
          <p class="corner">
            <Address of={wayIn(room).page} />
            <CodeLetters code={code} />
          </p>
        )}
      </header>
      <section class="stack">{left}</section>
      <section class="stack">{right}</section>
      <p class="trouble" role="alert">
        {room.trouble?.text}
      </p>
      {document.fullscreenEnabled && (
        <Button
          class="quiet full-screen"
          onClick={() => document.documentElement.requestFullscreen()}
        >
          {t("Full screen")}
        </Button>
      )}
    </main>
  );
}

type Slide = { title: string; left?: ComponentChild; right?: ComponentChild; showsWayIn?: boolean };

const CONNECTING: Slide = { title: t("Connecting…") };

function slideOf(room: Room, standings: Standings): Slide {
  const { settings, state } = room;
  const { round, rounds, paused, own_only } = standings;
  const leaders = !own_only && <Leaders standings={standings} />;
  const entrance = { left: <WayIn room={room} />, showsWayIn: true };
  switch (stageOf(standings)) {
    case "arrivals": {
      const when = settings.starts_at && t("Starts {when}", { when: moment(settings.starts_at) });
      const title = dotted([settings.title, when || programme(settings)]);
      return { title, ...entrance, right: <Arrivals room={room} /> };
    }
    case "round": {
      if (standings.open) return { title: t("Homework"), ...entrance };
      const name = rounds > 1 ? roundName(round, rounds) : (settings.title ?? "Tercet");
      const title = paused ? t("Paused") : name;
      // An arena's tables come and go, and anyone may still join it.
      if (settings.seating === "arena") return { title, ...entrance, right: leaders };
      if (state.phase === "countdown") return { title, left: <Countdown room={room} silent /> };
      const left = areComplete(standings) && <Tables standings={standings} />;
      return { title, left, right: leaders };
    }
    case "break": {
      const title = t("Next: round {round}", { round: round + 1 });
      const pages =
        settings.seating === "groups" && areComplete(standings) && seatingPages(standings);
      return { title, ...(pages ? { left: <Seating pages={pages} /> } : entrance), right: leaders };
    }
    case "end": {
      const onlyPodium = standings.podium_only && !standings.teams?.length;
      const left = <Podium results={standings} />;
      return { title: t("Final standings"), left, right: !onlyPodium && leaders };
    }
  }
}

/** A room of one table is sent no standings, so its game is put in their form. */
function asStandings({ state: { players, result }, isRunning }: Room): Standings {
  const lines = (result?.players ?? players)
    .map(({ id, name, place = null, score, sets }) => ({ id, name, place, score, sets, points: 0 }))
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  const [running, over] = [isRunning || undefined, Boolean(result)];
  return { type: "standings", round: 1, rounds: 1, running, over, players: lines };
}
