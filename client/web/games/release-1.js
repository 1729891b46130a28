// What a server with no GET /v1/variants plays.

/** @param {string} variant @param {object} [differences] */
const row = (variant, differences) => ({
  ...{ variant, cards: "standard", solid_only: false, deck_size: 81, table_size: 12 },
  ...{ match: "set", match_size: 3, least_match_size: 3, from_chain: 0, table: "refill" },
  ...{ to_find: 0, most_matches: 27, more_cards: true, practice: false, selection_ms: 2000 },
  ...differences,
});
const ULTRA = { match: "ultra", match_size: 4, least_match_size: 4, most_matches: 20 };

export const ROWS = {
  items: [
    row("standard", { practice: true }),
    row("junior", { solid_only: true, deck_size: 27, table_size: 9, most_matches: 9 }),
    row("ultra", ULTRA),
    row("ultra9", { ...ULTRA, table_size: 9 }),
    row("chain", { from_chain: 1 }),
    row("ultra-chain", { ...ULTRA, from_chain: 2 }),
    row("puzzle", { table: "hunt", to_find: 6, most_matches: 6, more_cards: false }),
  ],
  levels: [
    { level: "beginner", deduction_ms: 20_000, earliest_ms: 30_000, latest_ms: 40_000 },
    ...Array.from({ length: 10 }, (_, n) => ({
      level: String(n + 1),
      deduction_ms: 10_000 - (5000 * n) / 9,
      earliest_ms: 15_000 - (14_000 * n) / 9,
      latest_ms: 25_000 - (22_000 * n) / 9,
    })),
  ],
  rulebooks: {
    classic: { set_points: 1, wrong_points: -1, extra_cards: "vote" },
    settle: {
      ...{ set_points: 15, wrong_points: -5, extra_cards: "claim", selection_ms: 2000 },
      ...{ keeps_picks: true, deduction_ms: 20_000, deduction_points: -3 },
    },
  },
  wrong_claim_ms: 10_000,
};
