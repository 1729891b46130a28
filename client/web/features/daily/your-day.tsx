import { useState } from "preact/hooks";
import { FigureRow, Panel } from "../../base/blocks";
import { days, MINUTE_MS, stopwatch } from "../../base/format";
import { useNow, useRequest, useTimeout } from "../../base/hooks";
import { t } from "../../base/phrases";
import { reopen } from "../../base/router";
import { fetchReplay } from "../../model/replays";
import type { DailyAnswer } from "../../protocol/types";
import { DailyShare } from "./daily-share";

const TICK_MS = 5000;

/** The viewer's time and streak, and a wait that does not trust the device's date. */
export function YourDay({ you, ends_in_ms = 0 }: DailyAnswer) {
  const [endsAt] = useState(performance.now() + ends_in_ms);
  const left = endsAt - useNow(TICK_MS);
  useTimeout(left < 0 ? 0 : null, reopen);
  const { game, time_ms, streak: count = 0 } = you ?? {};
  const replay = useRequest(async (signal) => game && fetchReplay(game, signal), [game]).value;
  const minutes = Math.max(1, Math.ceil(left / MINUTE_MS));
  const figures = {
    [t("Time")]: time_ms ? stopwatch(time_ms) : "–",
    [t("days|Streak")]: days(count),
    [t("Next in")]:
      minutes < 60
        ? t("{count} min", { count: minutes })
        : t("{count} h", { count: Math.round(minutes / 60) }),
  };
  return (
    <Panel title={t("Your day")}>
      <FigureRow figures={figures} />
      {you?.try === "lost" && (
        <p>
          {t(
            "You paused, left or restarted today’s puzzle, so it has no time. There is a new one tomorrow.",
          )}
        </p>
      )}
      {replay && <DailyShare replay={replay} />}
    </Panel>
  );
}
