// What games, levels and kinds of set are called.

import { capitalised } from "../ui/format.js";
import { variantName } from "./variants.js";

/** @import { Settings } from "../net/protocol.js" */
/** @import { Options } from "../ui/fields.js" */

/** @param {Pick<Settings, "rules" | "variant"> & Partial<Settings>} settings */
export function gameName({ rules, variant, level, deal, practice }) {
  if (deal === "daily") return "Daily puzzle";
  if (practice) return "Practice";
  if (rules === "settle" && level === "tutorial") return "Tutorial";
  return capitalised(rules) + (variant === "standard" ? "" : ` · ${variantName(variant)}`);
}

/** @param {string | number} level */
export function levelName(level) {
  return Number(level) ? `Level ${level}` : capitalised(String(level));
}

/** The levels of computer players and of solo games. @type {Options} */
export const LEVEL_OPTIONS = ["beginner", 1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((level) => [
  String(level),
  levelName(level),
]);

/** @type {Options} */
export const OPPONENT_OPTIONS = [...LEVEL_OPTIONS, ["rival", "Rival: matches you"]];

/**
 * A set's kind is the number of features in which its cards differ.
 * @param {number} differs
 */
export function kindName(differs) {
  return ["One feature differs", "Two features differ", "Three features differ", "All four differ"][
    differs - 1
  ];
}

/** @type {Options} */
export const KIND_OPTIONS = [1, 2, 3, 4].map((differs) => [differs, kindName(differs)]);
