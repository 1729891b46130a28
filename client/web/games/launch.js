// One-click games. A plan is left for the room's page, which makes the room and carries it out.

import { navigate } from "../ui/navigation.js";
import { Stored } from "../ui/storage.js";
import { variantOf } from "./variants.js";

/** @import { Settings } from "../net/protocol.js" */
/** @typedef {{create: Partial<Settings>, bot?: string, start?: boolean}} Plan */

// Thirty-two symbols, without those that are misread, make twelve of them 60 random bits.
const SYMBOLS = "abcdefghijkmnpqrstuvwxyz23456789";

export const FRIENDS_COUNTDOWN_MS = 3000;

/** @param {string} variant */
const dealsByItself = (variant) => variantOf(variant).more_cards && { more_cards: "auto" };

/** The first four use exactly the settings that the high-score lists count. */
export const PLANS = {
  /** @param {string} level @returns {Plan} */
  solo: (level, variant = "standard") => ({
    create: { rules: "settle", level, variant },
    start: true,
  }),
  /** @param {string} level @returns {Plan} */
  computer: (level, variant = "standard", rules = "settle") => ({
    create: { rules, variant, ...(rules === "classic" && dealsByItself(variant)) },
    bot: level,
    start: true,
  }),
  /** @param {string} variant @returns {Plan} */
  timeTrial: (variant) => ({
    create: { rules: "classic", variant, ...dealsByItself(variant) },
    start: true,
  }),
  /** @param {string} deal "daily", or a finished game @returns {Plan} */
  deal: (deal) => ({ create: { deal }, start: true }),
  /** @returns {Plan} */
  friends: (variant = "standard") => ({
    create: { rules: "classic", variant, countdown_ms: FRIENDS_COUNTDOWN_MS },
  }),
  /** @param {number} practice a kind of set @returns {Plan} */
  practice: (practice) => ({
    create: { rules: "classic", practice, more_cards: "auto", hints: true, penalty: "none" },
    start: true,
  }),
};

/** @param {string} room @returns {Stored<Plan>} */
export function planFor(room) {
  return new Stored(`plan.${room}`, "sessionStorage");
}

/** The last room that was made to start at once, and so has no countdown. @type {Stored<string>} */
export const roomForOne = new Stored("room-for-one");

/**
 * Opens a new room whose name cannot be guessed.
 * @param {Plan} plan
 */
export function launch(plan) {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  const symbols = Array.from(bytes, (byte) => SYMBOLS[byte % SYMBOLS.length]).join("");
  const room = symbols.replace(/(.{4})(?=.)/g, "$1-");
  planFor(room).set(plan);
  if (plan.start) roomForOne.set(room);
  navigate(`/r/${room}`);
}
