// How a player's games of one variant have gone.

import { useState } from "preact/hooks";
import { FigureRow, Panel } from "../../base/blocks";
import { Field, Select, type Options } from "../../base/fields";
import { percent, points, seconds, stopwatch } from "../../base/format";
import { t } from "../../base/phrases";
import { variantName } from "../../model/variants";
import type { Variant } from "../../protocol/types";
import type { PlayedGame } from "./games";
import { Plot } from "./plot";

const SMOOTHED_GAMES = 5;

/** The `history` is newest first, and `source` says which games those are, if not all. */
type Props = { title: string; history: PlayedGame[]; source?: string };

export function Progress({ title, history, source }: Props) {
  // Games with free help say nothing of a player's speed.
  const played = history.filter(
    ({ watched, kind }) => !watched && kind !== "tutorial" && kind !== "practice",
  );
  const variants = [...new Set(played.map(({ variant }) => variant))];
  const [chosen = variants[0], choose] = useState<Variant>();
  if (variants.length === 0) return null;

  const games = played.filter(({ variant }) => variant === chosen).reverse();
  const options: Options<Variant> = variants.map((id) => [id, variantName(id)]);
  return (
    <Panel title={title}>
      <Field label={t("Variant")} about={source}>
        <Select options={options} value={chosen} onChange={choose} />
      </Field>
      <div class="career">
        <FigureRow figures={figuresOf(games)} />
      </div>
      <div class="columns">
        <Plot of="ms_per_set" games={games} averaged={SMOOTHED_GAMES} />
        <Plot of="rating" games={games} />
      </div>
    </Panel>
  );
}

/** Only those that the games have. */
function figuresOf(games: PlayedGame[]) {
  const finished = games.filter((game) => game.finished);
  const contests = games.filter(({ players, place }) => players > 1 && place !== null);
  const wins = contests.filter(({ place }) => place === 1).length;
  const times = finished.flatMap(({ time_ms }) => time_ms ?? []);
  const paces = finished.flatMap(({ ms_per_set }) => ms_per_set ?? []);
  const scores = finished.flatMap(({ rules, score }) => (rules === "settle" ? score : []));
  const right = games.reduce((sum, { sets }) => sum + sets, 0);
  const claims = games.reduce((sum, { wrong = 0 }) => sum + wrong, right);
  return {
    [t("Played")]: t("{count, plural, one {# game} other {# games}}", { count: games.length }),
    ...(times.length > 0 && { [t("Best time")]: stopwatch(Math.min(...times)) }),
    ...(contests.length > 0 && {
      [t("Wins")]: t("{number} of {total}", { number: wins, total: contests.length }),
    }),
    ...(claims > 0 && { [t("Accuracy")]: percent(Math.floor((100 * right) / claims)) }),
    ...(paces.length > 0 && { [t("Best time per set")]: seconds(Math.min(...paces)) }),
    ...(scores.length > 0 && { [t("Best in Settle")]: points(Math.max(...scores)) }),
  };
}
