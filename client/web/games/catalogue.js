// What games, levels and kinds of set are called.

import { t } from "../language/phrases.js";
import { variantName } from "./variants.js";

/** @import { Settings } from "../net/protocol.js" */
/** @import { Options } from "../ui/fields.js" */

/**
 * @param {Pick<Settings, "rules" | "variant"> & Partial<Pick<Settings, "level" | "deal" | "practice">> & {kind?: string}} game
 *   a room's settings, or a record, which has a `kind` in their place
 */
export function gameName({ rules, variant, level, deal, practice, kind }) {
  if (kind === "daily" || deal === "daily") return t("Daily puzzle");
  if (kind === "practice" || practice) return t("Practice");
  const tutorial = kind === "tutorial" || (rules === "settle" && level === "tutorial");
  const parts = [
    tutorial ? t("Tutorial") : rulesName(rules),
    variant !== "standard" && variantName(variant),
  ];
  const game = parts.filter(Boolean).join(" · ");
  return kind === "race" ? t("Race: {game}", { game }) : game;
}

/** @param {string} rules */
export function rulesName(rules) {
  return { classic: t("Classic"), settle: t("Settle") }[rules] ?? rules;
}

/** @param {string | number} level */
export function levelName(level) {
  if (Number(level)) return t("Level {level}", { level: Number(level) });
  return (
    { tutorial: t("Tutorial"), beginner: t("Beginner"), rival: t("Rival") }[level] ?? String(level)
  );
}

/** The levels of computer players and of solo games. @type {Options} */
export const LEVEL_OPTIONS = ["beginner", 1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((level) => [
  String(level),
  levelName(level),
]);

/** @type {Options} */
export const OPPONENT_OPTIONS = [...LEVEL_OPTIONS, ["rival", t("Rival: matches you")]];

/**
 * A set's kind is the number of features in which its cards differ.
 * @param {number} differs
 * @param {number} features that the cards have
 */
export function kindName(differs, features = 4) {
  if (differs === features) {
    return t("features|All {differs, select, 3 {three} 4 {four} other {five}} differ", { differs });
  }
  return t(
    "{differs, select, 1 {One feature differs} 2 {Two features differ} 3 {Three features differ} other {Four features differ}}",
    { differs },
  );
}

/** @type {Options} */
export const KIND_OPTIONS = [1, 2, 3, 4].map((differs) => [differs, kindName(differs)]);
