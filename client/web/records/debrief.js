// What the history adds to a result: what it changed, a level to try, a weakness to practise, a rival to compare.

import { levelName } from "../games/catalogue.js";
import { launch, PLANS } from "../games/launch.js";
import { rich, t } from "../language/phrases.js";
import { fetchDaily, fetchReplay, sharedAddress } from "../net/api.js";
import { fill, h } from "../ui/dom.js";
import { clock, points, seconds } from "../ui/format.js";
import { dataTable } from "./data-table.js";
import { advice, practiceAdvice } from "./kinds.js";
import { outcome } from "./outcome.js";
import { dailyShare, takeaways, winnerOf } from "./share.js";

/** @import { Finisher, Replay } from "../net/protocol.js" */
/** @import { Session } from "../room/session.js" */

/**
 * @param {HTMLElement} element
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export async function fillDebrief(element, { state, me, addresses, identity }, signal) {
  const replay = state.game && (await fetchReplay(state.game, signal, identity.token));
  if (!replay) return;
  const { base } = sharedAddress(addresses);
  const { deal } = replay.settings;
  const player = replay.players.find(({ id }) => id === me);
  const own = player && outcome(player);
  fill(element, own);
  if (deal === "daily")
    return fill(element, own, ...(await dailyResult(replay, player, base, signal)));

  const original = deal && (await fetchReplay(deal, signal));
  fill(
    element,
    own,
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
      advice(
        t("{level} would be a close match.", { level: levelName(level) }),
        t("Play {level}", { level: levelName(level) }),
        () => launch(PLANS.computer(level, settings.variant, settings.rules)),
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
  const rows = [original, race].map((replay) => {
    const best = winnerOf(replay);
    const name = h("bdi", best.name);
    const who = replay === race ? rich("Now: {name}", { name }) : rich("Then: {name}", { name });
    return {
      cells: [who, points(best.score), clock(replay.duration_ms), seconds(best.ms_per_set)],
    };
  });
  return dataTable(t("Same deal"), [t("Same deal"), t("Score"), t("Time"), t("Per set")], rows);
}

/**
 * The replay knows its own day and time, which are not today's if it ended after midnight.
 * @param {Replay} replay
 * @param {Finisher | undefined} player
 * @param {string} base
 * @param {AbortSignal} signal
 */
async function dailyResult(replay, player, base, signal) {
  const { day, you } = await fetchDaily(signal);
  const attempt = player?.listed && { time_ms: player.listed.figure, streak: you?.streak ?? 0 };
  return [
    attempt && dailyShare(replay.day ?? day, attempt, replay, base),
    h("a.button.quiet", { href: "/daily" }, t("See today’s times")),
  ];
}
