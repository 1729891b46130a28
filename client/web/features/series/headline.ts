// What one person needs to know while they are not playing: how they stand, and what comes next.

import { duration } from "../../base/format";
import { t } from "../../base/phrases";
import type { Room } from "../../model/room";
import type { Standings } from "../../protocol/types";
import { areComplete, contenders, hasFinished, nextRound, tablesOf, type Line } from "./standings";
import { moment, ordinal, roundName } from "./words";

/** Three lines: which round this is, the news, and what happens next. */
type Headline = { stage: string; title: string; next?: string | false };

export function headlineFor(room: Room, standings: Standings, me?: Line): Headline {
  const { round, rounds, running, scored, over } = standings;
  if (running && standings.open) return homework(room, standings, me);
  if (running && room.settings.seating === "arena") return arena(room, standings, me);
  if (over) return { stage: t("Final standings"), ...outcome(standings, me) };
  const stage = roundName(round, rounds);
  if (running) {
    const count = areComplete(standings) ? tablesOf(standings).filter((it) => !it.over).length : 0;
    const next =
      count > 0 && t("{count, plural, one {# table} other {# tables}} still playing", { count });
    return { stage, title: duringRound(room, standings, me), next };
  }
  const next = beforeRound(room, standings);
  if (!scored) return { stage, title: t("Ready to begin"), next };
  const title = ownPlace(standings, me) ?? leader(standings);
  return { stage: t("Round {round} of {rounds} is over", { round, rounds }), title, next };
}

/** Whether this person, or their team if there are teams, is in first place. */
export function isWinner({ teams }: Standings, me?: Line) {
  return (teams?.length ? teams.find(({ team }) => team === me?.team) : me)?.place === 1;
}

function outcome(standings: Standings, me?: Line) {
  if (standings.players.filter(({ place }) => place).length === 1) return { title: t("Finished!") };
  const alone = leaders(standings).length === 1;
  const won = isWinner(standings, me);
  if (standings.teams?.length) {
    const ours = alone ? t("Your team wins!") : t("Your team shares the win!");
    return { title: won ? ours : leader(standings), next: ownPlace(standings, me) };
  }
  if (won) return { title: alone ? t("You win!") : t("You share the win!") };
  return { title: ownPlace(standings, me) ?? leader(standings) };
}

function ownPlace(standings: Standings, me?: Line) {
  const { players, over, podium_only, own_only } = standings;
  if (own_only || !me?.place)
    return (own_only || podium_only) && me?.sets ? t("Well played!") : undefined;
  const [place, total] = [ordinal(me.place), players.filter((it) => it.place).length];
  if (podium_only) return over ? t("You came {place}", { place }) : t("You are {place}", { place });
  const shared = players.some(({ id, place }) => place === me.place && id !== me.id);
  if (over)
    return shared
      ? t("You came joint {place} of {total}", { place, total })
      : t("You came {place} of {total}", { place, total });
  return shared
    ? t("You are joint {place} of {total}", { place, total })
    : t("You are {place} of {total}", { place, total });
}

function leaders(standings: Standings) {
  return contenders(standings).filter(({ place }) => place === 1);
}

function leader(standings: Standings) {
  const first = leaders(standings);
  const count = first.length;
  if (count === 0) return t("The round is over");
  const { name } = first[0];
  if (count === 1)
    return standings.over ? t("{name} wins!", { name }) : t("{name} leads", { name });
  return standings.over
    ? t("{count, plural, other {# share the win}}", { count })
    : t("{count, plural, other {# share the lead}}", { count });
}

function duringRound(room: Room, standings: Standings, me?: Line) {
  const { paused, round, rounds } = standings;
  if (paused) return t("Paused");
  if (room.isWatching) return t("The round is on");
  if (me?.table || room.seat) return ownPlace(standings, me) ?? t("Your table has finished");
  return round < rounds
    ? t("You play from round {round}", { round: round + 1 })
    : t("The last round has begun");
}

function beforeRound({ isHost, state }: Room, standings: Standings) {
  const round = nextRound(standings);
  if (standings.waiting_for_players)
    return t("Round {round} begins when most players are back.", { round });
  if (standings.next_round_ms !== undefined) return t("Round {round} begins by itself.", { round });
  return !isHost && t("{name} starts round {round}.", { name: state.host_name, round });
}

function homework({ isWatching, settings }: Room, standings: Standings, me?: Line): Headline {
  const [stage, when] = [t("Homework"), moment(standings.ends_at ?? 0)];
  const title = t("Open until {when}", { when });
  if (isWatching) return { stage, title };
  if (me && hasFinished(standings, me))
    return {
      stage,
      title: t("You have done it!"),
      next: t("The results come on {when}.", { when }),
    };
  const time = settings.time_limit_ms && duration(settings.time_limit_ms);
  const next = time
    ? t("You get one try of {time}. Your clock starts when you do.", { time })
    : t("You get one try. Your clock starts when you do.");
  return { stage, title, next };
}

function arena(room: Room, standings: Standings, me?: Line): Headline {
  const [stage, place] = [t("Arena"), ownPlace(standings, me)];
  if (standings.paused) return { stage, title: t("Paused") };
  if (room.isWatching) return { stage, title: place ?? t("You are watching") };
  const next = me?.streak ? t("Two wins in a row: your next game counts double.") : place;
  return { stage, title: t("Finding your next opponent…"), next };
}
