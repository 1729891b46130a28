// Ways to take a finished game elsewhere.

import { t } from "../language/phrases.js";
import { download } from "../net/api.js";
import { copyButton } from "../ui/copy.js";
import { openDialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { clock, messageOf } from "../ui/format.js";
import { icon } from "../ui/icons.js";

/** @import { DailyTry, Replay } from "../net/protocol.js" */

const QUICK_MS = 10_000;
const STEADY_MS = 30_000;

/** @param {Replay} replay */
export function isRaceable({ finished, settings }) {
  return finished && !settings.practice && settings.deal !== "daily";
}

/** Whose run a race of this deal is measured against. @param {Replay} replay */
export function winnerOf({ players }) {
  return players.find(({ place }) => place === 1) ?? players[0];
}

/**
 * The link that lets a friend play the same deck, and the results for a spreadsheet.
 * @param {Replay} replay
 * @param {string} base
 */
export function takeaways(replay, base) {
  const { game } = replay;
  return h(
    "div.row",
    isRaceable(replay) &&
      copyButton(t("Race this deal: copy link"), () => `${base}/g/${game}?race`, ".quiet"),
    csvButton(".quiet", () => download(`/v1/games/${game}.csv`, `tercet-${game}.csv`)),
  );
}

/**
 * @param {string} classes
 * @param {() => Promise<void>} save
 */
export function csvButton(classes, save) {
  const explain = (/** @type {unknown} */ error) =>
    openDialog("CSV", () => h("p.error", messageOf(error)));
  return button(classes, [icon("download"), "CSV"], () => save().catch(explain));
}

/**
 * A daily result to paste anywhere. Its squares show the pace of each set, and nothing of the cards.
 * @param {string} day
 * @param {Pick<DailyTry, "time_ms" | "streak">} attempt
 * @param {Replay | null} replay
 * @param {string} base
 */
export function dailyShare(day, { time_ms, streak }, replay, base) {
  const squares = (replay?.steps ?? [])
    .filter((step) => step.cards)
    .map(({ ms }) => (ms < QUICK_MS ? "🟩" : ms < STEADY_MS ? "🟨" : "🟥"))
    .join("");
  const time = clock(time_ms ?? 0);
  const result =
    streak > 1
      ? t("{time}, {count, plural, one {# day} other {# days}} running", { time, count: streak })
      : time;
  const lines = [t("Tercet daily {day}", { day }), `${squares} ${result}`.trim(), `${base}/daily`];
  const text = lines.join("\n");
  return h(
    "div.share",
    h("pre", text),
    copyButton(t("Copy result"), () => text),
  );
}
