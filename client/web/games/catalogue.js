// What games, levels and kinds of set are called.

import { capitalised } from "../ui/format.js";
import { variantName } from "./variants.js";

/** @import { Settings } from "../net/protocol.js" */
/** @import { Options } from "../ui/fields.js" */

/**
 * @param {Pick<Settings, "rules" | "variant"> & Partial<Pick<Settings, "level" | "deal" | "practice">> & {kind?: string}} game
 *   a room's settings, or a record, which has a `kind` in their place
 */
export function gameName({ rules, variant, level, deal, practice, kind }) {
  if (kind === "daily" || deal === "daily") return "Daily puzzle";
  if (kind === "practice" || practice) return "Practice";
  const tutorial = kind === "tutorial" || (rules === "settle" && level === "tutorial");
  const parts = [
    tutorial ? "Tutorial" : capitalised(rules),
    variant !== "standard" && variantName(variant),
  ];
  return (kind === "race" ? "Race: " : "") + parts.filter(Boolean).join(" · ");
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
 * @param {number} features that the cards have
 */
export function kindName(differs, features = 4) {
  const count = ["one", "two", "three", "four", "five"][differs - 1];
  if (differs === features) return `All ${count} differ`;
  return `${capitalised(count)} ${differs === 1 ? "feature differs" : "features differ"}`;
}

/** @type {Options} */
export const KIND_OPTIONS = [1, 2, 3, 4].map((differs) => [differs, kindName(differs)]);
