import { CopyButton } from "../../base/copy";
import { clock } from "../../base/format";
import { t } from "../../base/phrases";
import { useAnswer } from "../../model/api";
import { useSharedAddress } from "../../model/invitation";
import type { ReplayAnswer } from "../../protocol/types";

const QUICK_MS = 10_000;
const STEADY_MS = 30_000;

/**
 * The viewer's timed try, as a line to paste anywhere. Its squares show how long each set took, and
 * nothing of the cards. The day is the replay's, which is not today if it ended after midnight.
 */
export function DailyShare({ replay: { day, players, steps } }: { replay: ReplayAnswer }) {
  const base = useSharedAddress().base;
  const { value: today, error } = useAnswer("GET /v1/daily");
  const listed = players.find(({ you }) => you)?.listed;
  if (!day || !listed || !(today || error)) return null;

  const squares = steps
    .filter(({ cards }) => cards)
    .map(({ ms }) => (ms < QUICK_MS ? "🟩" : ms < STEADY_MS ? "🟨" : "🟥"));
  const [time, count] = [clock(listed.figure), today?.you?.streak ?? 0];
  const result =
    count > 1 ? t("{time}, {count, plural, other {# days}} in a row", { time, count }) : time;
  const line = [t("Tercet daily {day}", { day }), squares.join(""), result].join(" ");
  return (
    <div class="share advice">
      <p>{line}</p>
      <CopyButton label={t("Copy result")} text={`${line} ${base}/daily`} />
    </div>
  );
}
