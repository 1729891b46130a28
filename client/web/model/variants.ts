// The variants. The server says what each is made of, with its sizes, clocks and points. Here are
// only their words, so a new combination of known cards, matches and tables needs one more line.

import type { Options } from "../base/fields";
import { t } from "../base/phrases";
import type { Rulebook, Rules, Variant, VariantsAnswer } from "../protocol/types";
import { request } from "./api";

type Row = VariantsAnswer["items"][number];
/** What the server says of a variant, and its words. */
export type VariantInfo = ReturnType<typeof withWords>;

export const DIFFICULTIES = [t("Easy"), t("Medium"), t("Hard"), t("Very hard")];

const WORDS: Record<string, [name: string, difficulty: number, about: string]> = {
  standard: [t("variant|Standard"), 1, t("The usual game of Set.")],
  junior: [t("variant|Junior"), 0, t("Only solid cards, so there is less to check.")],
  puzzle: [t("variant|Puzzle"), 1, t("Find all the sets among twelve cards.")],
  hunt: [t("variant|Hunt"), 1, t("Find every set, table after table.")],
  shuffle: [t("variant|Shuffle"), 1, t("The table is rearranged after each set.")],
  chain: [t("variant|Chain"), 1, t("Each set uses one card of the last.")],
  mega: [t("variant|Mega"), 2, t("A fifth feature to check: the border.")],
  ultra: [t("variant|Ultra"), 2, t("Two pairs that need the same card.")],
  ultra9: [t("variant|Ultra 9"), 2, t("Ultra, on a smaller table.")],
  "ultra-chain": [t("variant|Ultra chain"), 2, t("Ultra, with two cards of the last match.")],
  "ultra-hunt": [t("variant|Ultra hunt"), 3, t("Find every Ultra match on each table.")],
  ghost: [t("variant|Ghost"), 3, t("Three pairs whose missing cards are a set.")],
  "quad-junior": [t("variant|Quad junior"), 1, t("Quads, with only the solid cards.")],
  quad: [t("variant|Quad"), 3, t("Four cards: alike, different or two pairs.")],
  "quad-chain": [t("variant|Quad chain"), 2, t("Each quad uses two cards of the last.")],
  "quad-hunt": [t("variant|Quad hunt"), 2, t("Find every quad, table after table.")],
  dots: [t("variant|Dots"), 2, t("Any cards in which every dot pairs up.")],
};

/** The kinds of match, in their order. A translation chooses its words by the noun. */
const MATCHES: Record<Row["match"], [family: string, noun: string, task: string]> = {
  set: [t("variants|Sets"), "set", t("Find a set!")],
  ultra: [t("variants|Pairs"), "match", t("Find two pairs that need the same card!")],
  ghost: [t("variants|Pairs"), "match", t("Find three pairs whose missing cards are a set!")],
  quad: [t("variants|Quads"), "quad", t("Find a quad!")],
  dots: [t("variants|Dots"), "match", t("Find cards in which every dot pairs up!")],
};

const FAMILIES = Object.values(MATCHES).map(([family]) => family);
const DECKS = ["standard", "mega", "quad", "dots"];

let rows: VariantsAnswer;
/** Those that this client can draw and explain: family by family, each from its easiest. */
export let allVariants: VariantInfo[] = [];

/** Asks the server for its variants, once. No page is drawn before the answer has come. */
export async function loadVariants() {
  if (allVariants.length > 0) return;
  rows = await request("GET /v1/variants");
  const place = ({ family }: VariantInfo) => FAMILIES.indexOf(family);
  allVariants = rows.items
    .filter(({ cards, match }) => DECKS.includes(cards) && match in MATCHES)
    .map(withWords)
    .sort((a, b) => place(a) - place(b) || a.difficulty - b.difficulty);
}

function withWords(row: Row) {
  const [, difficulty = 2, about = ""] = WORDS[row.variant] ?? [];
  const [family, noun, task] = MATCHES[row.match];
  /** Whether a match that is found stays on the table. */
  const cardsStay = row.table === "hunt" || row.to_find > 0;
  const name = variantName(row.variant);
  return { ...row, name, difficulty, about, family, noun, task, cardsStay };
}

export function variantName(id: string) {
  return WORDS[id]?.[0] ?? id.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());
}

export function variantOf(id: string): VariantInfo {
  const variant = allVariants.find((row) => row.variant === id);
  if (variant) return variant;
  throw new Error(
    t("This page is too old for {variant}. Reload it.", { variant: variantName(id) }),
  );
}

export function playableVariants() {
  return allVariants.map(({ variant }) => variant);
}

/** For a drop-down list: standard, then the families in turn. */
export function variantOptions(): Options<Variant> {
  const ids = new Set<Variant>(["standard", ...playableVariants()]);
  return [...ids].map((id) => [id, variantName(id)]);
}

export function levelOf(level: string | number) {
  const unknown = { level: String(level), deduction_ms: null, earliest_ms: null, latest_ms: null };
  return rows.levels.find((row) => row.level === unknown.level) ?? unknown;
}

/** The rules of a game with the usual settings. */
export function rulebookOf(rules: Rules): Rulebook {
  return rows.rulebooks[rules];
}

/** What a wrong claim adds to a listed time. */
export function wrongClaimMs() {
  return rows.wrong_claim_ms;
}
