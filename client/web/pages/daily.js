// /daily: today's puzzle, its times, and the player's streak.

import { launch, PLANS } from "../games/launch.js";
import { loadVariants, variantOf, wrongClaimMs } from "../games/variants.js";
import { locale, t } from "../language/phrases.js";
import { fetchAddresses, fetchDaily, fetchReplay, sharedAddress } from "../net/api.js";
import { pagedTable } from "../records/data-table.js";
import { rankingColumns } from "../records/rankings.js";
import { dailyShare } from "../records/share.js";
import { button, fill, h } from "../ui/dom.js";
import { stopwatch } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { every, reopen } from "../ui/navigation.js";
import { figureRow, hero, panel } from "../ui/pieces.js";
import { showPage } from "../ui/shell.js";

/** @import { Daily, DailyTry } from "../net/protocol.js" */
/** @import { Visit } from "../ui/navigation.js" */

const DAY = new Intl.DateTimeFormat(locale, { dateStyle: "full", timeZone: "UTC" });
const MINUTE_MS = 60_000;
const TICK_MS = 5000;
const LOST = t(
  "Today’s timed try was paused, left or started again, so it has no time. Tomorrow brings another.",
);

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
    label: t("Today’s times"),
    empty: t("Nobody has finished it yet today."),
    columns: rankingColumns(["time"]),
    signal,
  });
  const { table_size, to_find } = variantOf("puzzle");
  showPage(
    t("Daily puzzle"),
    hero({
      eyebrow: DAY.format(new Date(day)),
      title: t("The daily puzzle"),
      text: t(
        "{cards, plural, other {# cards}} hide {sets, plural, other {# sets}}. Only your first try is timed, and each wrong claim adds {seconds, plural, other {# seconds}}.",
        { cards: table_size, sets: to_find, seconds: wrongClaimMs() / 1000 },
      ),
      action: playButton(you),
    }),
    h(
      "div.columns",
      panel(
        t("Your day"),
        figures(daily, signal),
        you?.try === "lost" && h("p", LOST),
        you?.try === "done" && dailyShare(day, you, replay, sharedAddress(addresses).base),
      ),
      panel(t("Today’s times"), times),
    ),
  );
}

/** @param {DailyTry} [you] */
function playButton(you) {
  if (you?.try === "open") {
    return h(
      "a.button.gold.large",
      { href: `/r/${you.room}` },
      t("Carry on: the clock is running"),
    );
  }
  const label = you && you.try !== "none" ? t("Play again, untimed") : t("Play today’s puzzle");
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
      [t("Time")]: you?.time_ms ? stopwatch(you.time_ms) : "–",
      [t("days|Streak")]: t("{count, plural, one {# day} other {# days}}", {
        count: you?.streak ?? 0,
      }),
      [t("Next in")]:
        minutes < 60
          ? t("{count} min", { count: minutes })
          : t("{count} h", { count: Math.round(minutes / 60) }),
    });
    fill(element, row);
  };
  draw();
  every(TICK_MS, () => (performance.now() < endsAt ? draw() : reopen()), signal);
  return element;
}
