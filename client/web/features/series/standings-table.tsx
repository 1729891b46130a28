import { useEffect, useMemo, useState } from "preact/hooks";
import { Name } from "../../base/blocks";
import { classes } from "../../base/buttons";
import { number, points } from "../../base/format";
import { t } from "../../base/phrases";
import { TeamTag } from "./names";
import { areHidden, type Results, type SeriesProps } from "./standings";
import { pointsFormat } from "./words";

const DOUBLE = t("Double points");
const LEADERS_BESIDE_TABLE = 5;

type Props = { results: Results; shown: Results["players"]; me?: string };

/** It changes a frame after the screen around it, so that a slow device has two short tasks. */
export function StandingsTable(props: Props) {
  const [drawn, draw] = useState(props);
  useEffect(() => draw(props), [props]);
  return useMemo(() => <Ranks {...drawn} />, [drawn]);
}

function Ranks({ results, shown, me }: Props) {
  // Nobody has points until a table has finished.
  const hasPoints = results.players.some((player) => player.points);
  const written = pointsFormat(results.players);
  return (
    <table class="ranks" aria-label={t("Standings")}>
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">{t("Place")}</span>
          </th>
          <th scope="col">{t("Player")}</th>
          <th scope="col">{t("beside points|Score")}</th>
          {hasPoints && <th scope="col">{t("Points")}</th>}
        </tr>
      </thead>
      <tbody>
        {/* Rows have no keys: to rewrite a few cells costs less than to move rows. */}
        {shown.map((player) => (
          <tr class={classes(player.id === me && "you", (player.away || player.removed) && "away")}>
            <td class="place">{player.place && number(player.place)}</td>
            <th scope="row">
              <div>
                <Name class="name wraps">{player.name}</Name>
                <TeamTag team={player.team} />
                {player.streak && (
                  <span class="tag gold" role="img" aria-label={DOUBLE} title={DOUBLE}>
                    ×{number(2)}
                  </span>
                )}
                {player.removed && <span class="tag">{t("Removed")}</span>}
                {!player.removed && player.away && <span class="tag">{t("Away")}</span>}
              </div>
            </th>
            <td>{points(player.score ?? player.sets)}</td>
            {hasPoints && <td>{written(player.points)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function TeamRanks({ teams }: Pick<Results, "teams">) {
  if (!teams?.some((team) => team.points)) return null;
  const written = pointsFormat(teams);
  return (
    <ol class="team-ranks" aria-label={t("Teams")}>
      {teams.map(({ team, points }) => (
        <li class="row spread">
          <TeamTag team={team} />
          <b>{written(points)}</b>
        </li>
      ))}
    </ol>
  );
}

/** The first `count`, and the reader's own line however far down it is. */
export function leadersAnd(me: string, { players }: Results, count: number) {
  return players.filter(({ id }, nth) => nth < count || id === me);
}

/** Beside a table, how the whole room stands. */
export function LiveStandings({ room: { standings, settings, me } }: Pick<SeriesProps, "room">) {
  if (!standings?.running || standings.own_only || areHidden(standings)) return null;
  if (settings.seating === "together") return null;
  const shown = leadersAnd(me, standings, LEADERS_BESIDE_TABLE);
  return (
    <section class="panel live-ranks">
      <StandingsTable results={standings} shown={shown} me={me} />
    </section>
  );
}
