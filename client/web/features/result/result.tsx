// The end of a game: what happened, what it counted for, what to do next, and one thing to learn.

import { CopyButton } from "../../base/copy";
import { clock, points } from "../../base/format";
import { useRequest } from "../../base/hooks";
import { t } from "../../base/phrases";
import { useGuard } from "../../base/press";
import { fetchReplay } from "../../model/replays";
import { sharedAddress } from "../../model/invitation";
import { whoWon } from "../../model/narration";
import type { Room } from "../../model/room";
import type { Ending } from "../../protocol/types";
import { DailyShare } from "../daily/daily-share";
import { raceLink } from "../race/ghost";
import { RaceResult } from "../race/race-result";
import { NameQuestion } from "../players/name";
import { ReplayButton } from "../replay/replay-button";
import { NextGame, SuggestedLevel } from "./next-game";
import { Figure, Outcome } from "./outcome";
import { Places } from "./places";
import { SlowestSet } from "./slowest-set";

const ENDINGS: Partial<Record<Ending, string>> = {
  time_up: t("Time is up."),
  rivals_gone: t("Everyone else had gone."),
};

export function Result({ room }: { room: Room }) {
  const { game, result } = room.state;
  // The result stands without its replay. In a series, only a visitor to the table sees it.
  const { value: replay } = useRequest(
    async (signal) => (game && !room.hasSeries ? fetchReplay(game, signal) : null),
    [game],
  );
  // What the replay adds moves the buttons.
  const ref = useGuard<HTMLElement>(Boolean(replay));
  if (!result) return null;
  const player = replay?.players.find(({ id }) => id === room.me);
  const ending = result.ending && ENDINGS[result.ending];
  const isAlone = result.players.length === 1;
  const link = replay && raceLink(replay, sharedAddress(room.addresses).base);
  const race = replay?.settings.ghost && player?.race && <RaceResult replay={replay} />;
  return (
    <section ref={ref} class="panel result stack" aria-label={t("Result")}>
      <div class="stack">
        {race || <h2>{whoWon(room)}</h2>}
        {!race && ending && <p class="muted">{ending}</p>}
        {!race && isAlone && !player?.listed && <PlainFigure room={room} />}
        {!race && player && <Outcome player={player} day={replay?.day} />}
        {!isAlone && <Places room={room} players={result.players} />}
      </div>
      {!room.hasSeries && (
        <div class="stack">
          <NextGame room={room} />
          {replay && (
            <div class="row">
              <ReplayButton game={replay.game} />
              {link && <CopyButton class="quiet" label={t("Challenge a friend")} text={link} />}
            </div>
          )}
          {replay?.kind === "daily" && <DailyShare replay={replay} />}
          {replay && <SuggestedLevel room={room} replay={replay} />}
          {player && !room.settings.real_names && (
            <NameQuestion identity={room.identity} onRename={(name) => room.rename(name)} />
          )}
          {replay && <SlowestSet replay={replay} me={room.me} />}
        </div>
      )}
    </section>
  );
}

/** What a game alone came to, where no list took it: Settle's score, or else the time. */
function PlainFigure({ room: { state } }: { room: Room }) {
  const isScore = Boolean(state.rulebook?.selection_ms) || state.result?.ending === "time_up";
  const figure = isScore
    ? points(state.result?.players[0].score ?? 0)
    : clock(state.clocks.elapsed_ms);
  return <Figure isScore={isScore}>{figure}</Figure>;
}
