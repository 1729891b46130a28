// The variants. The server says what each is made of, with its sizes, clocks and points. Here are
// only their words, so a new combination of known cards, matches and tables needs one more line.

import { request } from "../net/api.js";
import { capitalised } from "../ui/format.js";

/** @import { Rulebook } from "../net/protocol.js" */
/** @import { Options } from "../ui/fields.js" */
/** @import { Level, Row, Rows } from "./shapes.js" */
/** @typedef {Row & {name: string, about: string, difficulty: number, noun: string, task: string}} Variant */

export const DIFFICULTIES = ["Easy", "Medium", "Hard", "Fiendish"];

/** @type {Record<string, [name: string, difficulty: number, about: string]>} */
const WORDS = {
  standard: ["Standard", 1, "The game as it comes."],
  junior: ["Junior", 0, "Only the solid cards, so one feature less."],
  puzzle: ["Puzzle", 1, "One table: find every set that it hides."],
  hunt: ["Hunt", 1, "Find every set, table after table."],
  shuffle: ["Shuffle", 1, "The table is rearranged after each set."],
  chain: ["Chain", 1, "Each set uses one card of the last."],
  mega: ["Mega", 2, "A fifth feature to check: the border."],
  ultra: ["Ultra", 2, "Two pairs that need the same card."],
  ultra9: ["Ultra 9", 2, "Ultra, on a smaller table."],
  "ultra-chain": ["Ultra chain", 2, "Ultra, with two cards of the last match."],
  "ultra-hunt": ["Ultra hunt", 3, "Find every Ultra match on each table."],
  ghost: ["Ghost", 3, "Three pairs whose missing cards are a set."],
  "quad-junior": ["Quad junior", 1, "Quads, with only the solid cards."],
  quad: ["Quad", 3, "Four cards: alike, different or two pairs."],
  "quad-chain": ["Quad chain", 2, "Each quad uses two cards of the last."],
  "quad-hunt": ["Quad hunt", 2, "Find every quad, table after table."],
  dots: ["Dots", 2, "Any cards in which every dot pairs up."],
};

/** The kinds of match. Each is a family of variants. */
export const MATCHES = {
  set: { family: "Sets", noun: "set", task: "Find a set!" },
  ultra: { family: "Pairs", noun: "match", task: "Find two pairs that need the same card!" },
  ghost: {
    family: "Pairs",
    noun: "match",
    task: "Find three pairs whose missing cards are a set!",
  },
  quad: { family: "Quads", noun: "quad", task: "Find a quad!" },
  dots: { family: "Dots", noun: "match", task: "Find cards in which every dot pairs up!" },
};

const DECKS = ["standard", "mega", "quad", "dots"];

/** @type {Rows} */
let rows;
/** @type {Variant[]} */
let variants = [];
/** @type {Promise<void> | undefined} */
let loading;

/** Asks the server for its variants, once. The rest of this file needs the answer. */
export function loadVariants() {
  loading ??= request("/v1/variants")
    .then((/** @type {Rows} */ answer) => {
      rows = answer;
      const drawable = rows.items.filter(
        ({ cards, match }) => DECKS.includes(cards) && match in MATCHES,
      );
      variants = drawable.map(withWords);
    })
    .catch((error) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

/** @param {Row} row @returns {Variant} */
function withWords(row) {
  const [, difficulty = 2, about = ""] = WORDS[row.variant] ?? [];
  const { noun, task } = MATCHES[row.match];
  return { ...row, name: variantName(row.variant), difficulty, about, noun, task };
}

/** @param {string} id */
export function variantName(id) {
  return WORDS[id]?.[0] ?? capitalised(id.replaceAll("-", " "));
}

/**
 * @param {string} id
 * @returns {Variant}
 */
export function variantOf(id) {
  const variant = variants.find((row) => row.variant === id);
  if (!variant) throw new Error(`This page is too old for ${variantName(id)}. Reload it.`);
  return variant;
}

/** The names of those that this client can draw and explain. */
export function playableVariants() {
  return variants.map(({ variant }) => variant);
}

/** @returns {[family: string, members: Variant[]][]} each from its easiest to its hardest */
export function families() {
  const names = new Set(Object.values(MATCHES).map(({ family }) => family));
  const sorted = [...variants].sort((a, b) => a.difficulty - b.difficulty);
  return [...names].flatMap((name) => {
    const members = sorted.filter(({ match }) => MATCHES[match].family === name);
    return members.length > 0 ? [[name, members]] : [];
  });
}

/** For a drop-down list: standard, then the families in turn. @returns {Options} */
export function variantOptions() {
  return families()
    .flatMap(([, members]) => members)
    .sort((a, b) => Number(b.variant === "standard") - Number(a.variant === "standard"))
    .map(({ variant, name }) => [variant, name]);
}

/**
 * @param {string | number} level
 * @returns {Level}
 */
export function levelOf(level) {
  const unknown = { level: String(level), deduction_ms: null, earliest_ms: null, latest_ms: null };
  return rows.levels.find((row) => row.level === unknown.level) ?? unknown;
}

/**
 * The rules of a game with the usual settings.
 * @param {string} rules
 * @returns {Rulebook}
 */
export function rulebookOf(rules) {
  return rows.rulebooks[rules];
}

/** What a wrong claim adds to a listed time. */
export function wrongClaimMs() {
  return rows.wrong_claim_ms;
}
