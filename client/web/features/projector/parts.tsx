// What the projector's slides are made of. Type never shrinks to fit a crowd: fewer are named.

import { Address, Name } from "../../base/blocks";
import { classes } from "../../base/buttons";
import { number } from "../../base/format";
import { useNow } from "../../base/hooks";
import { rich, t } from "../../base/phrases";
import type { Room } from "../../model/room";
import type { Standings } from "../../protocol/types";
import { QrCode } from "../qr-code/qr-code";
import { CodeLetters, wayIn } from "../invite/room-code";
import { Names, teamColour } from "../series/names";
import { areHidden, nextTablesOf, tablesOf, type Table } from "../series/standings";
import { StandingsTable, TeamRanks } from "../series/standings-table";
import { TableProgress } from "../series/table-progress";

const ARRIVALS = 36;
const LEADERS = 10;
/** Up to the first many tables have a line each, and up to the second a label. */
const [FEW_TABLES, LABELLED_TABLES] = [10, 33];
/** Letters on a line, lines on a page, and the most pages that are worth waiting through. */
const SEATING = { letters: 26, lines: 12, pages: 4 };
const PAGE_MS = 7000;
const ONLY_HERE = t("This address works only on this computer. The host’s page says why.");

export function WayIn({ room }: { room: Room }) {
  const { page, link, reachable } = wayIn(room);
  const { code } = room.state;
  return (
    <div class="way-in stack">
      <p>{rich("Go to {address}", { address: <Address of={page} /> })}</p>
      {code && <CodeLetters code={code} />}
      {reachable && <QrCode link={link} label={t("QR code of the invitation link")} />}
      {!reachable && <p class="warning">{ONLY_HERE}</p>}
    </div>
  );
}

export function Arrivals({ room }: { room: Room }) {
  // The latest come first, because each newcomer looks for their own name.
  const here = room.state.players.filter(({ connected }) => connected).reverse();
  const count = here.length;
  const heading = t("{count, plural, one {# player} other {# players}} here", { count });
  return (
    <>
      <h2>{count > 0 ? heading : t("Waiting for players")}</h2>
      <ul class={classes("arrived row", count <= LEADERS && "few")}>
        {here.slice(0, ARRIVALS).map(({ id, name, team }) => (
          <li key={id} class={classes("name", Boolean(team) && "team")} style={teamColour(team)}>
            <Name>{name}</Name>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Leaders({ standings }: { standings: Standings }) {
  if (areHidden(standings))
    return <p class="message">{t("Scores are hidden until the round is over.")}</p>;
  const { teams, players } = standings;
  const count = LEADERS - Math.ceil((teams?.length ?? 0) / 2);
  return (
    <>
      <TeamRanks teams={teams} />
      <StandingsTable results={standings} shown={players.slice(0, count)} />
    </>
  );
}

export function Tables({ standings }: { standings: Standings }) {
  const tables = tablesOf(standings);
  const total = tables.length;
  if (total < 2) return null;
  const finished = tables.filter(({ over }) => over).length;
  const hidden = areHidden(standings);
  const shares = tables.reduce((sum, { over, done = 0 }) => sum + (over ? 1 : done / 100), 0);
  return (
    <>
      <h2>{t("{number} of {total} finished", { number: finished, total })}</h2>
      {total > LABELLED_TABLES ? (
        <progress aria-label={t("Tables")} value={(hidden ? finished : shares) / total} />
      ) : (
        <div class={classes("tables", total > FEW_TABLES && "many")}>
          {tables.map((table) => (
            <TableProgress key={table.number} table={table} hidden={hidden} />
          ))}
        </div>
      )}
    </>
  );
}

/** Who sits where next, or null if people would find it sooner on their own screens. */
export function seatingPages(standings: Standings) {
  const pages: Table[][] = [];
  let lines = Infinity;
  for (const table of nextTablesOf(standings)) {
    const letters = table.players.reduce((sum, { name }) => sum + name.length + ", ".length, 0);
    const needed = Math.max(2, Math.ceil(letters / SEATING.letters));
    lines += needed;
    if (lines > SEATING.lines) {
      pages.push([]);
      lines = needed;
    }
    pages.at(-1)?.push(table);
  }
  return pages.length > 0 && pages.length <= SEATING.pages ? pages : null;
}

export function Seating({ pages }: { pages: Table[][] }) {
  const total = pages.length;
  const page = Math.floor(useNow(1000) / PAGE_MS) % total;
  return (
    <>
      <h2>
        {total > 1 ? t("Tables ({number} of {total})", { number: page + 1, total }) : t("Tables")}
      </h2>
      <ul class="seating">
        {pages[page].map((table) => (
          <li class="line">
            <b>{number(table.number)}</b>
            <p>
              <Names people={table.players} />
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}
