// /daily: today's puzzle, its times, and the player's streak.

import { launch, PLANS } from "../games/launch.js";
import { fetchAddresses, fetchDaily, fetchReplay, sharedAddress } from "../net/api.js";
import { pagedTable } from "../records/data-table.js";
import { rankingColumns } from "../records/rankings.js";
import { dailyShare } from "../records/share.js";
import { button, h } from "../ui/dom.js";
import { counted, stopwatch } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { figureRow, hero, panel } from "../ui/pieces.js";
import { showPage } from "../ui/shell.js";

/** @import { Daily, DailyTry } from "../net/protocol.js" */
/** @import { Visit } from "../ui/navigation.js" */

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "full", timeZone: "UTC" });
const MINUTE_MS = 60_000;

/** @param {Visit} visit */
export async function show({ signal }) {
  const [daily, addresses] = await Promise.all([fetchDaily(signal), fetchAddresses(signal)]);
  const { day, you } = daily;
  const replay = you?.game ? await fetchReplay(you.game, signal) : null;
  const times = pagedTable(daily, {
    label: "Today’s times",
    empty: "Nobody has finished it yet today.",
    columns: rankingColumns(["time"]),
    signal,
  });
  showPage(
    "Daily puzzle",
    hero({
      eyebrow: DAY.format(new Date(day)),
      title: "The daily puzzle",
      text: "Twelve cards hide six sets. Only your first try is timed, and each wrong claim adds 10 seconds.",
      action: playButton(you),
    }),
    h(
      "div.columns",
      panel(
        "Your day",
        figures(daily),
        you?.game && dailyShare(day, you, replay, sharedAddress(addresses).base),
      ),
      panel("Today’s times", times),
    ),
  );
}

/** @param {DailyTry} [you] */
function playButton(you) {
  if (you?.room && !you.game) {
    return h("a.button.gold.large", { href: `/r/${you.room}` }, "Carry on: the clock is running");
  }
  const label = you?.game ? "Play again, untimed" : "Play today’s puzzle";
  return button(".gold.large", [icon("play"), label], () => launch(PLANS.deal("daily")));
}

/** @param {Daily} daily */
function figures({ you, ends_at }) {
  const minutes = Math.max(1, Math.ceil((ends_at - Date.now()) / MINUTE_MS));
  return figureRow({
    Time: you?.time_ms ? stopwatch(you.time_ms) : "–",
    Streak: counted(you?.streak ?? 0, "day"),
    "Next in": minutes < 60 ? `${minutes} min` : `${Math.round(minutes / 60)} h`,
  });
}
