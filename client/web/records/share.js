// Ways to take a finished game elsewhere.

import { copyButton } from "../ui/copy.js";
import { h } from "../ui/dom.js";
import { clock } from "../ui/format.js";
import { icon } from "../ui/icons.js";

/** @import { DailyTry, Replay } from "../net/protocol.js" */

const QUICK_MS = 10_000;
const STEADY_MS = 30_000;

/** @param {Replay} replay */
export function isRaceable({ finished, settings }) {
  return finished && !settings.practice && settings.deal !== "daily";
}

/**
 * The link that lets a friend play the same deck, and the results for a spreadsheet.
 * @param {Replay} replay
 * @param {string} base
 */
export function takeaways(replay, base) {
  const { game } = replay;
  const csv = { href: `/v1/games/${game}.csv`, download: `tercet-${game}.csv` };
  return h(
    "div.row",
    isRaceable(replay) &&
      copyButton("Race this deal: copy link", () => `${base}/g/${game}?race`, ".quiet"),
    h("a.button.quiet", csv, icon("download"), "CSV"),
  );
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
  const lines = [
    `Tercet daily ${day}`,
    `${squares} ${clock(time_ms ?? 0)}${streak > 1 ? `, ${streak} days running` : ""}`.trim(),
    `${base}/daily`,
  ];
  const text = lines.join("\n");
  return h(
    "div.share",
    h("pre", text),
    copyButton("Copy result", () => text),
  );
}
