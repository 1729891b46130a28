import { Panel } from "../../base/blocks";
import { t } from "../../base/phrases";
import type { Room } from "../../model/room";
import type { ProgressRound } from "../../protocol/types";
import { ACCURACY, SETS, TIME, useProgress } from "./figures";

/** A pupil's latest round beside their one before. */
export function OwnProgress({ room }: { room: Room }) {
  const { last, before } = useProgress(room).value?.people.find(({ id }) => id === room.me) ?? {};
  if (!last) return null;
  return (
    <Panel title={(before && improvement(last, before)) || t("How you did")}>
      <div class="data own-progress">
        <table>
          {before && (
            <thead>
              <tr>
                <td />
                <th scope="col">{t("This time")}</th>
                <th scope="col">{t("Last time")}</th>
              </tr>
            </thead>
          )}
          <tbody>
            {[SETS, TIME, ACCURACY].map(({ heading, cell }) => (
              <tr>
                <th scope="row" class="words">
                  {heading}
                </th>
                <td>
                  <b>{cell(last)}</b>
                </td>
                {before && <td>{cell(before)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}

function improvement(last: ProgressRound, before: ProgressRound) {
  const count = last.sets - before.sets;
  if (count > 0)
    return t("{count, plural, one {# more set} other {# more sets}} than last time!", { count });
  const isFaster = last.ms_per_set && before.ms_per_set && last.ms_per_set < before.ms_per_set;
  // The table below must bear it out.
  if (isFaster && TIME.cell(last) !== TIME.cell(before)) return t("Faster than last time!");
  return last.sets > 0 && last.wrong < before.wrong && t("Fewer mistakes than last time!");
}
