// Who is here, with their scores.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Name } from "../../base/blocks";
import { classes } from "../../base/buttons";
import { points } from "../../base/format";
import { useGuard } from "../../base/press";
import { animate } from "../../base/motion";
import { dotted, t } from "../../base/phrases";
import { isMutedByMe, type Person } from "../../model/mutes";
import type { Room } from "../../model/room";
import type { StatePlayer } from "../../protocol/types";
import { AddComputer, paceOf } from "./add-computer";
import { Avatar } from "./avatar";
import { PersonButton, PersonDialog } from "./person";
import { teamName } from "../series/words";

/** A round trip is worth showing from here on. */
const SLOW_MS = 150;
/** So many get two columns of bare rows, which keeps a whole class in view. */
const CROWD = 9;

export function Players({ room }: { room: Room }) {
  const { watching, spectators } = room.presence;
  // A spectator who reloads is off the list for a moment, which must not close their dialog.
  const [opened, open] = useState<Person>();
  return (
    <section class={classes("people-panel panel stack", room.players.length >= CROWD && "crowd")}>
      <h2>{t("Players")}</h2>
      <ul class="players" aria-label={t("Players")} tabIndex={0}>
        {inOrder(room).map((player, index) => (
          <Row key={player.id} room={room} player={player} index={index} />
        ))}
      </ul>
      {watching > 0 && (
        <div class="name-list row">
          <span class="muted">
            {t("{count, plural, other {# watching:}}", { count: watching })}
          </span>
          {spectators.map((person) => (
            <span key={person.id} class="tag">
              <Name>{person.name}</Name>
              <PersonButton room={room} person={person} onOptions={() => open(person)} />
            </span>
          ))}
        </div>
      )}
      <AddComputer room={room} />
      {opened && <PersonDialog room={room} person={opened} onClose={() => open(undefined)} />}
    </section>
  );
}

/** The scores in one line, for where there is no room beside the table. */
export function ScoreStrip({ room }: { room: Room }) {
  return (
    <ul class="score-strip" aria-label={t("Players")} tabIndex={0}>
      {inOrder(room).map((player) => (
        <li key={player.id} {...marksOf(player, room)}>
          <Name class="name wraps">{player.name}</Name>
          {activityOf(player, room) ?? <SlowLink room={room} player={player} />}
          <Score score={player.score} />
        </li>
      ))}
    </ul>
  );
}

/** Where on screen the sets of a player go. */
export function scoreElementOf(room: Room, id = "") {
  const list = document.querySelector(".room :is(.score-strip, .players)");
  const isSecret = room.hidesScores && id !== room.me;
  return (isSecret ? null : list?.querySelector(`[data-player="${CSS.escape(id)}"]`)) ?? list;
}

/** One's own row comes first, so that it is in view however many play. */
function inOrder({ players, me }: Room) {
  const rank = ({ id, place }: StatePlayer) => (id === me ? -1 : (place ?? 0));
  return players.sort((a, b) => rank(a) - rank(b));
}

function marksOf({ id, connected }: StatePlayer, { me }: Room) {
  return {
    class: classes("player line", id === me && "me", !connected && "away"),
    "data-player": id,
  };
}

type RowProps = { room: Room; player: StatePlayer };

function Row({ room, player, index }: RowProps & { index: number }) {
  const role = roleOf(player, room);
  return (
    <li ref={useGuard<HTMLLIElement>(index)} {...marksOf(player, room)}>
      <Avatar player={player} />
      <div class="who">
        <Name class="name wraps">{player.name}</Name>
        {activityOf(player, room) ?? (role && <small class="role muted">{role}</small>)}
      </div>
      <SlowLink room={room} player={player} />
      {room.state.phase !== "waiting" && <Score score={player.score} />}
      <span class="control">
        <PersonButton room={room} person={player} />
      </span>
    </li>
  );
}

function Score({ score }: { score: number | null }) {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (ref.current && score) animate(ref.current, { scale: [1.6, 1] }, { duration: 400 });
  }, [score]);
  return (
    <b ref={ref} class="score">
      {points(score)}
    </b>
  );
}

function SlowLink({ room, player }: RowProps) {
  const ms = Math.round(room.presence.lag_ms[player.id] ?? 0);
  if (ms < SLOW_MS || !player.connected) return null;
  return (
    <span class="lag" title={t("Slow connection")}>
      {t("{ms} ms", { ms })}
    </span>
  );
}

function roleOf({ id, bot, rival, program, team, muted }: StatePlayer, room: Room) {
  const { me, state, variant } = room;
  return dotted([
    id === me && t("You"),
    id === state.host && !state.quick_match && (state.standing_in ? t("Stand-in host") : t("Host")),
    rival && t("Computer · matches you"),
    bot && !rival && t("{pace} a {noun}", { pace: paceOf(bot), noun: variant.noun }),
    program && t("Program"),
    team && teamName(team),
    muted ? t("by the host|Muted") : isMutedByMe(room, id) && t("Muted for you"),
  ]);
}

function activityOf(player: StatePlayer, { state, variant: { noun } }: Room) {
  const activity =
    (!player.connected && t("Away")) ||
    (player.id === state.caller && t("Set!")) ||
    (player.sitting_out && t("Sitting out")) ||
    (player.voted && t("No {noun}", { noun }));
  return activity ? <span class="doing tag gold">{activity}</span> : null;
}
