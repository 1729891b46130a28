import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ActionButton } from "../../base/action-buttons";
import { Name, Panel } from "../../base/blocks";
import { Field, Select, type Options } from "../../base/fields";
import { number, points, seconds } from "../../base/format";
import { t } from "../../base/phrases";
import { download } from "../../model/api";
import type { ReplayAnswer, ReplayPlayer } from "../../protocol/types";
import { DataTable, type Column } from "../lists/data-table";
import { Rank } from "../lists/ranking";
import { hasKinds, KindsChart } from "../practice/kinds-chart";
import { Stepper } from "./stepper";

const FIGURES: Column<ReplayPlayer>[] = [
  { heading: t("Score"), cell: ({ score }) => <b>{points(score)}</b> },
  { heading: t("Sets"), cell: ({ sets }) => number(sets) },
  { heading: t("Wrong"), cell: ({ wrong }) => number(wrong) },
  { heading: t("Per set"), cell: ({ ms_per_set }) => seconds(ms_per_set) },
];

type ViewerProps = {
  replay: ReplayAnswer;
  /** Whether to offer practice, which would take someone in a room out of it. */
  offersPractice?: boolean;
  /** More to say under the results. */
  children?: ComponentChildren;
};

/** A finished game's tables and results, for its own page or for a dialog in its room. */
export function ReplayViewer({ replay, offersPractice, children }: ViewerProps) {
  const { game, steps, players } = replay;
  const saveCsv = () => download(`/v1/games/${game}.csv`, `tercet-${game}.csv`);
  const inOrder = [...players].sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  const finisher: Column<ReplayPlayer> = {
    heading: t("Player"),
    cell: (player) => <Finisher {...player} hasRivals={players.length > 1} />,
    words: true,
  };
  return (
    <>
      {steps.length > 0 && <Stepper replay={replay} />}
      <div class="columns">
        <Panel title={t("Results")}>
          <DataTable label={t("Results")} columns={[finisher, ...FIGURES]} rows={inOrder} />
          {children && <div class="results-note">{children}</div>}
          <div class="row">
            <ActionButton class="quiet" icon="download" label="CSV" onAct={saveCsv} />
          </div>
        </Panel>
        <Kinds players={players.filter(hasKinds)} offersPractice={offersPractice} />
      </div>
    </>
  );
}

function Finisher(player: ReplayPlayer & { hasRivals: boolean }) {
  const { place, name, bot, program, left, hasRivals } = player;
  return (
    <div class="line">
      {hasRivals && <Rank rank={place} />}
      <div>
        <Name class="name">{name}</Name>{" "}
        {(bot || program) && <span class="tag">{bot ? t("Computer") : t("Program")}</span>}
        {left && <span class="tag">{t("gone|Left")}</span>}
      </div>
    </div>
  );
}

function Kinds({ players, offersPractice }: { players: ReplayPlayer[]; offersPractice?: boolean }) {
  const [chosen, choose] = useState<string>();
  if (players.length === 0) return null;
  const shown = players.find(({ id, you }) => (chosen ? id === chosen : you)) ?? players[0];
  const options: Options<string> = players.map(({ id, name }) => [id, name]);
  return (
    <Panel title={t("Kinds of set")}>
      {players.length > 1 && (
        <div translate={false}>
          <Field label={t("Player")}>
            <Select options={options} value={shown.id} onChange={choose} />
          </Field>
        </div>
      )}
      <KindsChart {...shown} offersPractice={offersPractice} />
    </Panel>
  );
}
