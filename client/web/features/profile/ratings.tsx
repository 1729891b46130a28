import { Panel } from "../../base/blocks";
import { date, number } from "../../base/format";
import { t } from "../../base/phrases";
import { levelName } from "../../model/game-names";
import { variantName } from "../../model/variants";
import type { MeAnswer } from "../../protocol/types";
import { DataTable, type Column } from "../lists/data-table";
import { Rating } from "../lists/ranking";

const COLUMNS: Column<MeAnswer["standings"][number]>[] = [
  { heading: t("Variant"), cell: ({ variant }) => variantName(variant), words: true },
  { heading: t("Rating"), cell: (row) => <Rating {...row} /> },
  { heading: t("Rated games"), cell: ({ games }) => number(games) },
  { heading: t("Highest level beaten"), cell: ({ ladder }) => (ladder ? levelName(ladder) : "–") },
];

/** A player's rating and ladder level in each variant, and any rating given back to them. */
export function Ratings({ standings, refunds = [] }: Pick<MeAnswer, "standings" | "refunds">) {
  if (standings.length === 0) return null;
  return (
    <Panel title={t("Ratings and levels")}>
      <DataTable label={t("Ratings and levels")} columns={COLUMNS} rows={standings} />
      {standings.some(({ provisional }) => provisional) && (
        <p class="muted">{t("A rating is provisional until it comes from ten games.")}</p>
      )}
      {refunds.map(({ variant, points, at }) => (
        <p class="advice">
          {t(
            "{date}: you got back {points, plural, one {# rating point} other {# rating points}} in {variant}, because an opponent’s results were removed.",
            { date: date(at), points: Math.round(points), variant: variantName(variant) },
          )}
        </p>
      ))}
    </Panel>
  );
}
