import { classes } from "../../base/buttons";
import { number, points } from "../../base/format";
import { t } from "../../base/phrases";
import { Names } from "./names";
import { contenders, type Results } from "./standings";
import { pointsFormat } from "./words";

const NAMES_ON_A_STEP = 3;

/** The first three places, of the teams if there are any. Those who tie share a step. */
export function Podium({ results }: { results: Results }) {
  const all = contenders(results);
  const hasPoints = all.some((it) => it.points);
  const written = pointsFormat(all);
  const step = (place: number) => {
    const here = all.filter((it) => it.place === place);
    if (here.length === 0) return null;
    return (
      <li data-place={place} class={classes(here.length > 1 && "shared")}>
        <p>
          <Names people={here} most={NAMES_ON_A_STEP} />
        </p>
        <div>
          <b>{number(place)}</b>
          <span>{hasPoints ? written(here[0].points) : points(here[0].score ?? 0)}</span>
        </div>
      </li>
    );
  };
  return (
    <ol class="podium" aria-label={t("Podium")}>
      {[1, 2, 3].map(step)}
    </ol>
  );
}
