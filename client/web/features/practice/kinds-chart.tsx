// Which kinds of set a player is slow to see.

import { Button, classes } from "../../base/buttons";
import { seconds } from "../../base/format";
import { t } from "../../base/phrases";
import { CardRow } from "../../cards/art";
import { kindName } from "../../model/game-names";
import { launch, PLANS } from "../../model/launch";
import type { Kind, KindsAnswer } from "../../protocol/types";

type Kinds = { kinds: KindsAnswer; slowest_kind: Kind | null };

/** A set of each kind, from one differing feature to four. */
export const KIND_EXAMPLES = [
  ["0020", "1020", "2020"],
  ["0000", "1100", "2200"],
  ["0001", "1111", "2221"],
  ["0020", "1111", "2202"],
];

export function hasKinds({ kinds }: Kinds) {
  return kinds.some(({ taken, missed }) => taken + missed > 0);
}

const SLOWEST_ON = [
  t("Slowest on sets where one feature differs."),
  t("Slowest on sets where two features differ."),
  t("Slowest on sets where three features differ."),
  t("Slowest on sets where all four differ."),
];

type ChartProps = Kinds & { offersPractice?: boolean };

export function KindsChart({ kinds, slowest_kind, offersPractice }: ChartProps) {
  const longest = Math.max(1, ...kinds.map((kind) => kind.ms_to_see ?? 0));
  return (
    <>
      <p class="muted">{t("How long it takes to spot each kind of set.")}</p>
      <ul class="kinds">
        {kinds.map(({ differs, taken, missed, ms_to_see }) => (
          <li key={differs} class={classes(differs === slowest_kind && "slowest")}>
            <span aria-hidden="true">
              <CardRow cards={KIND_EXAMPLES[differs - 1]} />
            </span>
            <span>
              <b>{kindName(differs)}</b>
              <small class="muted">{t("{taken} taken, {missed} missed", { taken, missed })}</small>
            </span>
            <b>{seconds(ms_to_see)}</b>
            <span class="bar" style={{ "--share": (ms_to_see ?? 0) / longest }} />
          </li>
        ))}
      </ul>
      {slowest_kind !== null && (
        <div class="advice">
          <p>{SLOWEST_ON[slowest_kind - 1]}</p>
          {offersPractice && (
            <Button onClick={() => launch(PLANS.practice(slowest_kind))}>{t("Practise")}</Button>
          )}
        </div>
      )}
    </>
  );
}
