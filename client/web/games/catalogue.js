// What the variants, levels and kinds of set are called, and what they mean.

import { capitalised } from "../ui/format.js";
import { variantName } from "./variants.js";

/** @import { Card, Settings } from "../net/protocol.js" */
/** @import { Options } from "../ui/fields.js" */

/**
 * @typedef {object} Variant
 * @property {string} name
 * @property {string} about
 * @property {string} match what a match is called
 * @property {number} size of the table
 * @property {Card[]} example a match; four cards are in their two pairs
 * @property {number} [links] how many cards a match takes from the one before
 * @property {number} [goal] how many matches there are to find, where the cards stay
 */

/** @type {Record<string, Variant>} */
export const VARIANTS = {
  standard: {
    name: "Standard",
    about: "The whole deck, on twelve cards.",
    match: "set",
    size: 12,
    example: ["0001", "1112", "2220"],
  },
  junior: {
    name: "Junior",
    about: "Only the solid cards, on nine.",
    match: "set",
    size: 9,
    example: ["0000", "0110", "0220"],
  },
  puzzle: {
    name: "Puzzle",
    about: "Twelve cards hide exactly six sets.",
    match: "set",
    size: 12,
    goal: 6,
    example: ["1212", "1202", "1222"],
  },
  chain: {
    name: "Chain",
    about: "Each set uses one card of the last.",
    match: "set",
    size: 12,
    links: 1,
    example: ["0120", "1121", "2122"],
  },
  ultra: {
    name: "Ultra",
    about: "Two pairs that need the same card.",
    match: "match",
    size: 12,
    example: ["0000", "1000", "2100", "2200"],
  },
  ultra9: {
    name: "Ultra 9",
    about: "Ultra, on only nine cards.",
    match: "match",
    size: 9,
    example: ["0211", "0212", "1210", "2210"],
  },
  "ultra-chain": {
    name: "Ultra chain",
    about: "Ultra, with two cards of the last match.",
    match: "match",
    size: 12,
    links: 2,
    example: ["1022", "1122", "1202", "1212"],
  },
};

/** @type {Options} */
export const VARIANT_OPTIONS = Object.entries(VARIANTS).map(([id, { name }]) => [id, name]);

/**
 * A newer server may have variants that this client has not heard of.
 * @param {string} id
 * @returns {Variant}
 */
export function variantOf(id) {
  return VARIANTS[id] ?? { ...VARIANTS.standard, name: capitalised(id), about: "" };
}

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

/**
 * A level's times, in seconds: between solo deductions, and a computer player's window.
 * @param {string} level
 */
export function paceOf(level) {
  if (!Number(level)) return { period: 20, from: 30, to: 40 };
  /** @param {number} first @param {number} last */
  const between = (first, last) => first + ((last - first) * (Number(level) - 1)) / 9;
  return { period: between(10, 5), from: between(15, 1), to: between(25, 3) };
}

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
