// A series' panels. Each draws nothing while it has nothing to say.

import { Panel } from "../../base/blocks";
import { Button } from "../../base/buttons";
import { useToggle } from "../../base/hooks";
import { dotted, rich, t } from "../../base/phrases";
import { matchCount } from "../../model/game-names";
import { ReplayButton } from "../replay/replay-button";
import { Names } from "./names";
import { usePages } from "./pager";
import { areComplete, areHidden, nextTablesOf, tablesOf, type SeriesProps } from "./standings";
import { leadersAnd, StandingsTable, TeamRanks } from "./standings-table";
import { TableProgress } from "./table-progress";
import { ordinal } from "./words";

export type WatchProps = SeriesProps & { onWatch: (table: number) => unknown };

const LEADERS = 10;

/** Where this person sits next, and with whom. */
export function NextTable({ room: { me }, standings }: SeriesProps) {
  const table = nextTablesOf(standings).find(({ players }) => players.some(({ id }) => id === me));
  const rivals = table?.players.filter(({ id }) => id !== me) ?? [];
  if (!table || rivals.length === 0 || standings.over) return null;
  return (
    <section class="panel noted">
      <h2>{t("Next: table {number}", { number: table.number })}</h2>
      <p>{rich("With {names}", { names: <Names people={rivals} most={8} /> })}</p>
    </section>
  );
}

/** How this person's last game went. */
export function OwnGame({ room }: SeriesProps) {
  const { result, game } = room.state;
  const own = result?.players.find(({ id }) => id === room.me);
  if (!result || !own) return null;
  const total = result.players.length;
  const place = total > 1 && own.place && ordinal(own.place);
  const facts = [
    place && t("{place} of {total} at your table", { place, total }),
    matchCount(room.variant, own.sets),
    own.wrong > 0 && t("{count, plural, one {# mistake} other {# mistakes}}", { count: own.wrong }),
  ];
  return (
    <section class="panel row spread">
      <div>
        <h2>{t("Your game")}</h2>
        <p>{dotted(facts)}</p>
      </div>
      {game && <ReplayButton game={game} />}
    </section>
  );
}

export function TablesToWatch({ room, standings, onWatch }: WatchProps) {
  const { seating, podium_only } = room.settings;
  const together = seating === "together";
  const tables = together ? [{ number: 1, players: [] }] : tablesOf(standings);
  const { shown, pager } = usePages(tables);
  if (seating === "arena" && !room.isWatching) return null;
  if (podium_only && !together && !room.isOwner) return null;
  if (!standings.running || !areComplete(standings) || areHidden(standings) || tables.length === 0)
    return null;
  return (
    <Panel title={t("Watch a table")}>
      <div class="tables">
        {shown.map((table) => (
          <button key={table.number} type="button" onClick={() => onWatch(table.number)}>
            <TableProgress table={table} />
          </button>
        ))}
      </div>
      {pager}
    </Panel>
  );
}

export function StandingsPanel({ room: { me }, standings }: SeriesProps) {
  const everyone = useToggle();
  const { shown: page, pager } = usePages(standings.players);
  const { own_only, podium_only, over, players, teams } = standings;
  // The podium has said all that a pupil is to know of the others.
  if (own_only || (podium_only && over) || players.length === 0) return null;
  if (areHidden(standings)) {
    return (
      <Panel title={t("Standings")}>
        <p class="muted">{t("Scores are hidden until the round is over.")}</p>
      </Panel>
    );
  }
  const shown = everyone.isOpen ? page : leadersAnd(me, standings, LEADERS);
  return (
    <Panel title={t("Standings")}>
      <TeamRanks teams={teams} />
      <StandingsTable results={standings} shown={shown} me={me} />
      {everyone.isOpen && pager}
      {!everyone.isOpen && shown.length < players.length && (
        <Button class="quiet" onClick={everyone.open}>
          {t("Show everyone")}
        </Button>
      )}
    </Panel>
  );
}
