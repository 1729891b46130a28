// /daily: today's puzzle, its times, and the player's streak.

import { launch, PLANS } from "../games/launch.js";
import { loadVariants, variantOf, wrongClaimMs } from "../games/variants.js";
import { fetchAddresses, fetchDaily, fetchReplay, sharedAddress } from "../net/api.js";
import { pagedTable } from "../records/data-table.js";
import { rankingColumns } from "../records/rankings.js";
import { dailyShare } from "../records/share.js";
import { button, fill, h } from "../ui/dom.js";
import { counted, stopwatch } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { every, reopen } from "../ui/navigation.js";
import { figureRow, hero, panel } from "../ui/pieces.js";
import { showPage } from "../ui/shell.js";

/** @import { Daily, DailyTry } from "../net/protocol.js" */
/** @import { Visit } from "../ui/navigation.js" */

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "full", timeZone: "UTC" });
const MINUTE_MS = 60_000;
const TICK_MS = 5000;
const LOST =
  "Today’s timed try was paused, left or started again, so it has no time. Tomorrow brings another.";

/** @param {Visit} visit */
export async function show({ signal }) {
  const [daily, addresses] = await Promise.all([
    fetchDaily(signal),
    fetchAddresses(signal),
    loadVariants(),
  ]);
  const { day, you } = daily;
  const replay = you?.game ? await fetchReplay(you.game, signal) : null;
  const times = pagedTable(daily, {
    label: "Today’s times",
    empty: "Nobody has finished it yet today.",
    columns: rankingColumns(["time"]),
    signal,
  });
  const { table_size, to_find } = variantOf("puzzle");
  showPage(
    "Daily puzzle",
    hero({
      eyebrow: DAY.format(new Date(day)),
      title: "The daily puzzle",
      text: `${table_size} cards hide ${to_find} sets. Only your first try is timed, and each wrong claim adds ${wrongClaimMs() / 1000} seconds.`,
      action: playButton(you),
    }),
    h(
      "div.columns",
      panel(
        "Your day",
        figures(daily, signal),
        you?.try === "lost" && h("p", LOST),
        you?.try === "done" && dailyShare(day, you, replay, sharedAddress(addresses).base),
      ),
      panel("Today’s times", times),
    ),
  );
}

/** @param {DailyTry} [you] */
function playButton(you) {
  if (you?.try === "open") {
    return h("a.button.gold.large", { href: `/r/${you.room}` }, "Carry on: the clock is running");
  }
  const label = you && you.try !== "none" ? "Play again, untimed" : "Play today’s puzzle";
  return button(".gold.large", [icon("play"), label], () => launch(PLANS.deal("daily")));
}

/**
 * The wait for the next puzzle goes by the server's word, since the device's date may be wrong.
 * @param {Daily} daily
 * @param {AbortSignal} signal
 */
function figures({ you, ends_in_ms }, signal) {
  const element = h("div");
  const endsAt = performance.now() + ends_in_ms;
  const draw = () => {
    const minutes = Math.max(1, Math.ceil((endsAt - performance.now()) / MINUTE_MS));
    const row = figureRow({
      Time: you?.time_ms ? stopwatch(you.time_ms) : "–",
      Streak: counted(you?.streak ?? 0, "day"),
      "Next in": minutes < 60 ? `${minutes} min` : `${Math.round(minutes / 60)} h`,
    });
    fill(element, row);
  };
  draw();
  every(TICK_MS, () => (performance.now() < endsAt ? draw() : reopen()), signal);
  return element;
}
