// Tables whose sets are known, for the tops of fixed decks.

import { DECK, findMatches, third, TWENTY_WITHOUT_A_SET } from "../support/cards.js";

export const FIRST_SET = ["0000", "1111", "2222"];
export const SECOND_SET = ["0120", "1120", "2120"];
/** Broken in shading alone: two are striped and one is solid. */
export const NEAR_MISS = ["0001", "1111", "2220"];

/** The first two columns, on the keys Q A Z and W S X, are sets. */
export const OPENING = [
  ...FIRST_SET,
  ...SECOND_SET,
  "0001",
  "2220",
  "0212",
  "1002",
  "2011",
  "1200",
];

/** The first 20 cards hold no set, so automatic deals take the table to 21. */
export const CROWDED = TWENTY_WITHOUT_A_SET;

/** Fifteen cards, whose only sets use the last column. */
export const FIFTEEN = [...CROWDED.slice(0, 14), third(CROWDED[0], CROWDED[1])];

/** The whole deck as 27 sets in a row, so that taking them in order clears the table. */
export const SETS_IN_ORDER = Array.from({ length: 27 }, (_, n) => DECK.slice(3 * n, 3 * n + 3));

/** A deck, and the 23 sets to take from it in order, after which twelve cards hold no set. */
export function deadEnd() {
  for (let attempt = 0; ; attempt++) {
    let left = [...DECK.slice(attempt), ...DECK.slice(0, attempt)];
    const sets = [];
    for (let matches; (matches = findMatches({ table: left.slice(0, 21) })).length > 0;) {
      const set = matches[(attempt * 7 + sets.length * 13) % matches.length];
      sets.push(set);
      left = left.filter((card) => !set.includes(card));
    }
    if (left.length === 12) return { deck: [...sets.flat(), ...left], sets };
  }
}
