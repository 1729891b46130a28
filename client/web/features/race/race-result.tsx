import { Name } from "../../base/blocks";
import { number, seconds, span, stopwatch } from "../../base/format";
import { t } from "../../base/phrases";
import { wrongClaimMs } from "../../model/variants";
import type { ReplayAnswer } from "../../protocol/types";
import { DataTable, type Column } from "../lists/data-table";
import { ghostName, racerIn, useGhost, type Racer } from "./ghost";

const SHOWN_MS = 100;

const COLUMNS: Column<Pick<Racer, "name" | "race">>[] = [
  { heading: t("Player"), cell: ({ name }) => <Name class="name">{name}</Name>, words: true },
  { heading: t("Time"), cell: ({ race }) => <b>{stopwatch(race.time_ms)}</b> },
  { heading: t("Wrong"), cell: ({ race }) => number(race.wrong) },
];

/** Who won a race, and by how much. Nothing, if it was not finished. */
export function RaceResult({ replay }: { replay: ReplayAnswer }) {
  const [racer, ghost] = [racerIn(replay), useGhost(replay.settings)];
  if (!racer || ghost === undefined) return null;
  if (!ghost) return <h2>{t("Finished in {time}", { time: stopwatch(racer.race.time_ms) })}</h2>;
  const rows = [
    { ...racer, name: racer.you ? t("You") : racer.name },
    { name: ghostName(ghost), race: ghost.race },
  ].sort((a, b) => a.race.time_ms - b.race.time_ms);
  return (
    <div class="stack">
      <h2>{verdict(racer, ghost)}</h2>
      <DataTable label={t("Race")} columns={COLUMNS} rows={rows} />
      {racer.race.wrong + ghost.race.wrong > 0 && (
        <p class="muted">
          {t("The times include {time} for each wrong claim.", { time: span(wrongClaimMs()) })}
        </p>
      )}
    </div>
  );
}

function verdict(racer: Racer, ghost: Racer) {
  const lead = ghost.race.time_ms - racer.race.time_ms;
  if (lead === 0) return t("The race is a tie!");
  const time =
    Math.abs(lead) < SHOWN_MS
      ? t("less than {time}", { time: seconds(SHOWN_MS) })
      : seconds(Math.abs(lead));
  if (racer.you && ghost.you) {
    return lead > 0
      ? t("You were {time} faster than last time!", { time })
      : t("You were {time} slower than last time", { time });
  }
  const [winner, loser] = lead > 0 ? [racer, ghost] : [ghost, racer];
  if (winner.you) return t("You beat {name} by {time}!", { name: loser.name, time });
  return t("{name} won by {time}", { name: winner.name, time });
}
