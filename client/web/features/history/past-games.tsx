// The room's past games: each series with its podium and rounds, and the plain games with their tally.

import { useState } from "preact/hooks";
import { ActionButton } from "../../base/action-buttons";
import { Name } from "../../base/blocks";
import { Button } from "../../base/buttons";
import { Dialog, type Closable } from "../../base/dialog";
import { Failure } from "../../base/fields";
import { date, number, points } from "../../base/format";
import { useRefreshed } from "../../base/hooks";
import { dotted, rich, t } from "../../base/phrases";
import { download } from "../../model/api";
import { gameName } from "../../model/game-names";
import type { Room } from "../../model/room";
import type { HistoryAnswer } from "../../protocol/types";
import { DataTable, type Column } from "../lists/data-table";
import { ReplayButton } from "../replay/replay-button";
import { Names } from "../series/names";
import { Podium } from "../series/podium";
import { StandingsTable, TeamRanks } from "../series/standings-table";
import { pointsFormat, tableName } from "../series/words";
import { fetchHistory, fileName, type PastRound, type PastSeries } from "./history";
import { saveSpreadsheet } from "./spreadsheet";

const ROUNDS_AT_A_TIME = 20;
/** More winners than this are counted. */
const NAMED = 3;

const PLAYER: Column<{ name: string }> = {
  heading: t("Player"),
  cell: (row) => <Name>{row.name}</Name>,
  words: true,
};
const SETS: Column<{ sets: number }> = { heading: t("Sets"), cell: ({ sets }) => number(sets) };

export function PastGames({ room, onClose }: Closable & { room: Room }) {
  const [count, setCount] = useState(ROUNDS_AT_A_TIME);
  const { value: history, error } = useRefreshed(
    (signal) => fetchHistory(room, count, signal),
    [count, room.isRoundOn],
  );
  const saveCsv = () => download(`/v1/rooms/${room.name}/history.csv`, `${fileName(room)}.csv`);
  return (
    <Dialog title={t("Past games")} class="printable" onClose={onClose}>
      {history?.items.length === 0 && <p>{t("No game has ended here yet.")}</p>}
      {history && history.items.length > 0 && (
        <>
          <div class="row snug">
            <ActionButton
              icon="download"
              label={t("Spreadsheet")}
              onAct={() => saveSpreadsheet(room)}
            />
            <Button onClick={() => print()}>{t("Print")}</Button>
            <ActionButton label="CSV" onAct={saveCsv} />
          </div>
          {history.title && (
            <h3 class="on-paper">
              <Name>{history.title}</Name>
            </h3>
          )}
          {history.own_rows_only && (
            <p class="muted">{t("Only the host sees other people’s results.")}</p>
          )}
          {history.series?.map((series) => (
            <SeriesResults key={series.series} room={room} history={history} series={series} />
          ))}
          <PlainGames room={room} history={history} />
          {history.next && (
            <Button onClick={() => setCount(history.items.length + ROUNDS_AT_A_TIME)}>
              {t("Show more")}
            </Button>
          )}
        </>
      )}
      <Failure>{error?.message}</Failure>
    </Dialog>
  );
}

type HistoryProps = { room: Room; history: HistoryAnswer };

function SeriesResults({ room, history, series }: HistoryProps & { series: PastSeries }) {
  const rounds = history.items.filter((round) => round.series === series.series);
  if (series.players.length === 0) return null;
  const title = t("Series {number}", { number: series.series });
  return (
    <section class="stack past-series" aria-label={title}>
      <h3>
        {title}{" "}
        <small class="muted">{dotted([date(rounds[0].ended_at), gameName(rounds[0])])}</small>
      </h3>
      {series.over && !history.own_rows_only && <Podium results={series} />}
      <TeamRanks teams={series.teams} />
      <StandingsTable results={series} shown={series.players} me={room.me} />
      <div>{rounds.map((it) => <Round key={it.number} room={room} round={it} />).reverse()}</div>
    </section>
  );
}

function PlainGames({ room, history: { items, tally } }: HistoryProps) {
  const games = items.filter((round) => !round.series);
  if (games.length === 0) return null;
  return (
    <section class="stack past-series">
      <h3>{t("All games")}</h3>
      <DataTable
        label={t("All games")}
        rows={tally.map((row) => ({ ...row, you: row.id === room.me }))}
        columns={[
          PLAYER,
          { heading: t("Wins"), cell: (row) => number(row.wins) },
          { heading: t("Games"), cell: (row) => number(row.games) },
          SETS,
        ]}
      />
      <div>
        {games.map((it) => (
          <Round key={it.number} room={room} round={it} />
        ))}
      </div>
    </section>
  );
}

/** One line that says who won, and opens to everyone's result and replay. */
function Round({ room, round }: { room: Room; round: PastRound }) {
  const [isOpen, setOpen] = useState(false);
  const { players, series } = round;
  // A pupil is sent only their own rows, and so none of a round that they missed.
  if (players.length === 0) return null;
  const title = series
    ? t("Round {round}", { round: round.round ?? round.number })
    : `${number(round.number)}. ${gameName(round)}`;
  const isSolo = playedAlone(round);
  const severalTables = players.some(({ table }) => table !== players[0].table);
  const written = pointsFormat(players);
  const replay = ({ game, table }: PastRound["players"][number]) =>
    game && <ReplayButton game={game} label={severalTables ? tableName(table) : t("Replay")} />;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <b>{title}</b> <span class="muted">{summaryOf(round)}</span>
      </summary>
      {isOpen && (
        <DataTable
          label={title}
          rows={players.map((row) => ({ ...row, you: row.id === room.me }))}
          columns={[
            PLAYER,
            {
              heading: t("Place"),
              cell: ({ place }) => (isSolo ? t("Solo") : place && number(place)),
            },
            { heading: t("beside points|Score"), cell: (row) => points(row.score) },
            series ? { heading: t("Points"), cell: (row) => written(row.points) } : SETS,
            { heading: t("Replay"), cell: replay },
          ]}
        />
      )}
    </details>
  );
}

/** A pupil is sent only their own row, but first place among rivals always earns points. */
function playedAlone({ players }: PastRound) {
  return players.length === 1 && players[0].place === 1 && players[0].points === 0;
}

function summaryOf(round: PastRound) {
  const { players, seating } = round;
  if (playedAlone(round)) return [t("Solo"), " · ", <Name>{players[0].name}</Name>];
  // Each table of a group has a winner of its own.
  const winners = seating === "groups" ? [] : players.filter(({ place }) => place === 1);
  const names = <Names people={winners} most={NAMED} />;
  return winners.length > 0 && rich("Won by {names}", { names });
}
