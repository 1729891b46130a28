// The room before its first game, or after one that was stopped.

import { useState } from "preact/hooks";
import { Name, Panel } from "../../base/blocks";
import { Button } from "../../base/buttons";
import { DialogButton } from "../../base/dialog";
import { dotted, t } from "../../base/phrases";
import { useGuard } from "../../base/press";
import { formatOf, programme } from "../../model/formats";
import type { Room } from "../../model/room";
import { Chat } from "../chat/chat";
import { commandsOf } from "../game/actions";
import { Invitation } from "../invite/invitation";
import { ClassTools, Help } from "../later";
import { Players } from "../people/players";
import { PastGamesButton, PeopleButton } from "../series/room-tools";
import { Settings } from "../settings/settings";
import { takeSeat } from "../warnings/warnings";
import { teamName } from "../series/words";

const INVITE = {
  friends: t("Invite your friends"),
  class: t("Invite your class"),
  tournament: t("Invite the players"),
  arena: t("Invite the players"),
};

export function WaitingRoom({ room }: { room: Room }) {
  const format = formatOf(room.settings);
  const isPupil = format === "class" && !room.isHost;
  return (
    <main class="room waiting" data-phase="waiting">
      <Ready room={room} />
      {!isPupil && (
        <div class="stack">
          <Panel title={INVITE[format]}>
            <Invitation room={room} />
          </Panel>
          <div class="row snug room-tools">{format === "class" && <ClassTools room={room} />}</div>
        </div>
      )}
      <div class="side stack">
        <Players room={room} />
        <Chat room={room} />
      </div>
      {!isPupil && (
        <Panel title={t("Settings")}>
          <Settings room={room} />
        </Panel>
      )}
    </main>
  );
}

function Ready({ room }: { room: Room }) {
  const { state, settings, mayStart, seat, hasSeries, isHost } = room;
  const [wasStopped] = useState(state.events.some(({ kind }) => kind === "abandoned"));
  const leads = isHost && hasSeries;
  const buttons = useGuard([mayStart, !seat, leads], wasStopped);

  const count = state.players.length;
  const awaited =
    count > 0 && !settings.starts_at
      ? t("Waiting for {name} to start", { name: state.host_name })
      : t("Waiting for players");
  const here = t("{count, plural, one {# player} other {# players}} here", { count });
  const stopped =
    hasSeries || room.wasPastHalf
      ? t("The last game was stopped.")
      : t("The last game was stopped before half-way, so it does not count.");
  return (
    <section class="felt ready row spread">
      <div>
        {settings.title && (
          <p class="eyebrow">
            <Name>{settings.title}</Name>
          </p>
        )}
        <h2>{mayStart ? t("Ready when you are") : awaited}</h2>
        {wasStopped && <p>{stopped}</p>}
        <p>{dotted([here, hasSeries && programme(settings)])}</p>
        {hasSeries && <OwnPart room={room} />}
      </div>
      <div ref={buttons} class="row">
        {leads && <PeopleButton room={room} class="large" />}
        {(room.standings?.series ?? 1) > 1 && <PastGamesButton room={room} class="large" />}
        {!seat && !leads && (
          <Button class="large" onClick={() => takeSeat(room)}>
            {t("Take a seat")}
          </Button>
        )}
        {mayStart ? (
          <Button class="gold large default" icon="play" onClick={() => room.move("start")}>
            {settings.rounds !== 1 && settings.seating !== "arena"
              ? t("Start round {round}", { round: 1 })
              : t("Start game")}
          </Button>
        ) : (
          <DialogButton class="large" label={t("Read the rules")}>
            {(close) => <Help state={state} commands={commandsOf(room)} onClose={close} />}
          </DialogButton>
        )}
      </div>
    </section>
  );
}

/** In a crowd, a person cannot see at a glance that they are in. */
function OwnPart({ room }: { room: Room }) {
  const { seat, isHost } = room;
  const swap = () => (seat ? room.watch(true) : takeSeat(room));
  return (
    <p>
      {seat ? t("You are in as {name}", { name: seat.name }) : t("You are watching")}
      {seat?.team && ` · ${teamName(seat.team)}`}
      {isHost && " · "}
      {isHost && (
        <button type="button" class="in-text" onClick={swap}>
          {seat ? t("Just watch") : t("Play too")}
        </button>
      )}
    </p>
  );
}
