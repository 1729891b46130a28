import type { ComponentChildren } from "preact";
import { Panel } from "../../base/blocks";
import { date, points, seconds, stopwatch } from "../../base/format";
import { dotted, t } from "../../base/phrases";
import { Link } from "../../base/router";
import { gameName, levelName } from "../../model/game-names";
import type { GamesAnswer } from "../../protocol/types";
import { PagedTable, type Column } from "../lists/data-table";

export type PlayedGame = GamesAnswer["items"][number];

const COLUMNS: Column<PlayedGame>[] = [
  { heading: t("Game"), cell: (game) => <Game {...game} />, words: true },
  { heading: t("Place"), cell: placeOf },
  { heading: t("Result"), cell: (game) => <b>{resultOf(game)}</b> },
  { heading: t("Per set"), cell: (game) => seconds(game.watched ? null : game.ms_per_set) },
];

type Props = { title: string; first: GamesAnswer; empty: ComponentChildren };

export function Games({ title, ...list }: Props) {
  return (
    <Panel title={title}>
      <PagedTable label={title} columns={COLUMNS} {...list} />
    </Panel>
  );
}

function Game({ level, ...game }: PlayedGame) {
  const notes = [
    date(game.ended_at),
    game.rival ? levelName("rival") : level && levelName(level),
    game.finished && !game.ranked && game.kind === "game" && t("did not count"),
  ];
  return (
    <>
      <Link href={`/g/${game.game}`}>{gameName(game)}</Link>
      <small class="muted">{dotted(notes)}</small>
    </>
  );
}

function placeOf({ finished, players, place, watched }: PlayedGame) {
  if (watched) return t("Watched");
  if (players === 1) return finished ? t("Solo") : t("Not finished");
  // A game that was stopped after half-way has places, and counts.
  if (place === null) return t("Not finished");
  return t("{number} of {total}", { number: place, total: players });
}

/** The time where that is what counts, and otherwise the score. */
function resultOf({ watched, time_ms, score }: PlayedGame) {
  if (watched) return "–";
  return time_ms === undefined ? points(score) : stopwatch(time_ms);
}
