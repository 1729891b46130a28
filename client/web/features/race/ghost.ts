// A race is against one player of a finished game: its ghost.

import { useRequest } from "../../base/hooks";
import { t } from "../../base/phrases";
import { launch } from "../../model/launch";
import { fetchReplay } from "../../model/replays";
import type { Player, ReplayAnswer, ReplayPlayer, Settings } from "../../protocol/types";

export type Racer = ReplayPlayer & Required<Pick<ReplayPlayer, "race">>;

const canRace = (player?: ReplayPlayer): player is Racer => player?.race !== undefined;

/** The player with this id. Without one, the viewer if they played, or the best who can be raced. */
export function racerIn({ players }: ReplayAnswer, id?: Player | null) {
  const best = players.filter(canRace).sort((a, b) => (a.place ?? 0) - (b.place ?? 0))[0];
  const player = id ? players.find((it) => it.id === id) : (players.find(({ you }) => you) ?? best);
  return canRace(player) ? player : undefined;
}

/** The link that lets a friend race whoever shares it. Null if the game cannot be raced. */
export function raceLink(replay: ReplayAnswer, base: string) {
  const ghost = racerIn(replay);
  return ghost ? `${base}/g/${replay.game}?race=${ghost.id}` : null;
}

export function startRace({ game }: ReplayAnswer, ghost: Racer) {
  launch({ create: { deal: game, ghost: ghost.id }, start: true });
}

/** The ghost of a game with these settings. Undefined until it comes, and null if it will not. */
export function useGhost({ deal, ghost }: Settings) {
  const find = async (signal: AbortSignal) => {
    const replay = deal && ghost && (await fetchReplay(deal, signal).catch(() => null));
    return (replay && racerIn(replay, ghost)) || null;
  };
  return useRequest(find, [deal, ghost]).value;
}

export function ghostName({ you, name }: Racer) {
  return you ? t("You, last time") : name;
}
