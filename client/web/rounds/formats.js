// The one choice that sets a room up. The server knows only the settings that each stands for.

import { FRIENDS_COUNTDOWN_MS, launch } from "../games/launch.js";
import { t } from "../language/phrases.js";
import { replaceQuery } from "../ui/navigation.js";

/** @import { Settings } from "../net/protocol.js" */
/** @import { Session } from "../room/session.js" */
/** @typedef {keyof typeof FORMATS} Format */

/** Every format sets all of these, so that none leaves anything behind for the next. */
const USUAL = {
  seating: "together",
  group_size: 4,
  rounds: 1,
  break_ms: 0,
  teams: 0,
  time_limit_ms: 0,
  countdown_ms: FRIENDS_COUNTDOWN_MS,
  more_cards: "vote",
  rated: true,
  host_starts: false,
  chat: true,
  code: false,
  real_names: false,
};

/** With a time limit and no votes, no table keeps the others waiting. */
const IN_ROUNDS = { ...USUAL, rounds: 3, more_cards: "auto", code: true };

export const FORMATS = {
  friends: {
    name: t("Friends"),
    about: t("One table, and the quickest eye wins."),
    settings: USUAL,
  },
  class: {
    name: t("Class"),
    about: t("A table each, so everyone plays. You watch."),
    settings: {
      ...IN_ROUNDS,
      seating: "apart",
      time_limit_ms: 180_000,
      rated: false,
      host_starts: true,
      chat: false,
      real_names: true,
    },
  },
  tournament: {
    name: t("Tournament"),
    about: t("Rounds at tables of four, like with like."),
    settings: { ...IN_ROUNDS, seating: "groups", time_limit_ms: 300_000, break_ms: 60_000 },
  },
};

/**
 * The format that a room is nearest to, whatever has been adjusted since.
 * @param {Session} session
 * @returns {Format}
 */
export function formatOf({ state: { settings }, hasRounds }) {
  if (settings.host_starts && !settings.rated) return "class";
  return hasRounds ? "tournament" : "friends";
}

/** Opens a new room. @param {Format} format */
export function launchFormat(format) {
  launch({ create: { rules: "classic", ...FORMATS[format].settings } });
  if (format === "class") replaceQuery("watch");
}

/**
 * @param {Session} session
 * @param {Format} format
 */
export async function chooseFormat(session, format) {
  const before = formatOf(session);
  if (format === before) return;
  /** @type {Partial<Settings>} */
  const settings = { ...FORMATS[format].settings };
  if (!session.variant.more_cards) delete settings.more_cards;
  const { ok } = await session.send({ type: "configure", settings });
  if (ok && [before, format].includes("class")) await session.watch(format === "class");
}
