// The lists of players, and the columns that they are made of.

import { Name } from "../../base/blocks";
import { date, number, points, stopwatch } from "../../base/format";
import { t } from "../../base/phrases";
import { Link } from "../../base/router";
import { levelName } from "../../model/game-names";
import type { DailyAnswer, LadderAnswer, RatingsAnswer, ScoresAnswer } from "../../protocol/types";
import { PagedTable, type Column } from "./data-table";

type Score = ScoresAnswer["items"][number];
/** Each list's rows have some of these figures. */
type Row = Pick<Score, "rank" | "player" | "name"> &
  Partial<Score & RatingsAnswer["items"][number] & LadderAnswer["items"][number]>;

const FIGURES = {
  score: { heading: t("Score"), cell: ({ score = 0 }) => <b>{points(score)}</b> },
  time: { heading: t("Time"), cell: ({ time_ms = 0 }) => <b>{stopwatch(time_ms)}</b> },
  rating: { heading: t("Rating"), cell: (row) => <Rating {...row} /> },
  games: { heading: t("Games"), cell: ({ games = 0 }) => number(games) },
  level: {
    heading: t("Highest level beaten"),
    cell: ({ level = "" }) => <b>{levelName(level)}</b>,
  },
  date: {
    heading: t("Date"),
    cell: ({ game, played_at = 0 }) => (
      <small>{game ? <Link href={`/g/${game}`}>{date(played_at)}</Link> : date(played_at)}</small>
    ),
  },
} satisfies Record<string, Column<Row>>;

export type Figure = keyof typeof FIGURES;

type RankingProps = {
  label: string;
  list: ScoresAnswer | RatingsAnswer | LadderAnswer | DailyAnswer;
  figures: Figure[];
  empty: string;
};

export function Ranking({ label, list, figures, empty }: RankingProps) {
  const columns: Column<Row>[] = [
    { heading: t("Rank"), cell: ({ rank }) => <Rank rank={rank} /> },
    { heading: t("Player"), cell: (row) => <Player {...row} />, words: true },
    ...figures.map((figure) => FIGURES[figure]),
  ];
  return <PagedTable<Row> label={label} columns={columns} first={list} empty={empty} />;
}

export function Rank({ rank }: { rank: number | null }) {
  return (
    <span class="rank" data-rank={rank}>
      {rank === null ? "–" : number(rank)}
    </span>
  );
}

export function Rating({ rating, provisional }: { rating?: number | null; provisional?: true }) {
  if (rating == null) return "–";
  return (
    <>
      <b>{number(Math.round(rating))}</b>
      {provisional && <small class="muted">{t("a rating that is|provisional")}</small>}
    </>
  );
}

function Player({ player, name, profile, you }: Row) {
  const shown = <Name class="name">{name}</Name>;
  return (
    <>
      {profile ? <Link href={`/u/${player}`}>{shown}</Link> : shown}{" "}
      {you && <span class="tag">{t("You")}</span>}
    </>
  );
}
