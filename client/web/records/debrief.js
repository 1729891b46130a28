// What the history adds to a result: a level to try, a weakness to practise, a rival to compare.

import { levelName } from "../games/catalogue.js";
import { launch, PLANS } from "../games/launch.js";
import { fetchDaily, fetchReplay, sharedAddress } from "../net/api.js";
import { fill, h } from "../ui/dom.js";
import { clock, points, seconds } from "../ui/format.js";
import { dataTable } from "./data-table.js";
import { advice, practiceAdvice } from "./kinds.js";
import { dailyShare, takeaways } from "./share.js";

/** @import { Finisher, Replay } from "../net/protocol.js" */
/** @import { Session } from "../room/session.js" */

/**
 * @param {HTMLElement} element
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export async function fillDebrief(element, { state, me, addresses }, signal) {
  const replay = state.game && (await fetchReplay(state.game, signal));
  if (!replay) return;
  const { base } = sharedAddress(addresses);
  const { deal } = state.settings;
  if (deal === "daily") return fill(element, await dailyResult(replay, base, signal));

  const player = replay.players.find(({ id }) => id === me);
  const original = deal && (await fetchReplay(deal, signal));
  fill(
    element,
    original && comparison(original, replay),
    player && adviceFor(player, replay),
    takeaways(replay, base),
  );
}

/**
 * @param {Finisher} player
 * @param {Replay} replay
 */
function adviceFor({ suggested_level: level, slowest_kind }, { settings }) {
  return [
    level &&
      advice(`${levelName(level)} would be a close match.`, `Play ${levelName(level)}`, () =>
        launch(PLANS.computer(level, settings.variant)),
      ),
    slowest_kind !== null && practiceAdvice(slowest_kind),
  ];
}

/**
 * The best of the game that was raced, against the best of this one.
 * @param {Replay} original
 * @param {Replay} race
 */
function comparison(original, race) {
  const rows = Object.entries({ Then: original, Now: race }).map(([when, replay]) => {
    const best = replay.players.find(({ place }) => place === 1) ?? replay.players[0];
    const who = [`${when}: `, h("bdi", best.name)];
    return {
      cells: [who, points(best.score), clock(replay.duration_ms), seconds(best.ms_per_set)],
    };
  });
  return dataTable("The same deal", ["Same deal", "Score", "Time", "Per set"], rows);
}

/**
 * @param {Replay} replay
 * @param {string} base
 * @param {AbortSignal} signal
 */
async function dailyResult(replay, base, signal) {
  const { day, you } = await fetchDaily(signal);
  return [
    you?.game === replay.game
      ? dailyShare(day, you, replay, base)
      : h("p.muted", "Only your first try of the day is timed."),
    h("a.button.quiet", { href: "/daily" }, "See today’s times"),
  ];
}
