// The rules of matching by brute force, sharing nothing with the server, so that each checks the other.

export const DECK = Array.from({ length: 81 }, (_, n) => n.toString(3).padStart(4, "0"));

/** The largest layout that holds no set. */
export const TWENTY_WITHOUT_A_SET = (
  "0001 0002 0010 0020 0112 0121 0212 0221 1012 1021 " +
  "1111 1122 1211 1222 2012 2021 2111 2122 2211 2222"
).split(" ");

/** The whole deck, with these cards on top. */
export const deckStarting = (cards) => [...cards, ...DECK.filter((card) => !cards.includes(card))];

/** The card that makes a set with these two. */
export const third = (a, b) => [0, 1, 2, 3].map((i) => (6 - a[i] - b[i]) % 3).join("");

export function isMatch([a, b, c, d]) {
  if (d === undefined) return third(a, b) === c;
  return third(a, b) === third(c, d) || third(a, c) === third(b, d) || third(a, d) === third(b, c);
}

function choose(cards, count) {
  if (count === 0) return [[]];
  return cards.flatMap((card, i) => choose(cards.slice(i + 1), count - 1).map((r) => [card, ...r]));
}

/** A name for some cards that does not depend on their order. */
export const keyOf = (cards) => [...cards].sort().join(" ");

function possibleClaims({ table, match_size: size = 3, chain = [] }) {
  const cards = table.filter(Boolean);
  if (chain.length === 0) return choose(cards, size);
  return choose(chain, size - 2).flatMap((old) => choose(cards, 2).map((two) => [...old, ...two]));
}

/** Every good claim in a state, in any variant. */
export function findMatches(state) {
  const found = new Set((state.found ?? []).map(keyOf));
  return possibleClaims(state).filter((cards) => isMatch(cards) && !found.has(keyOf(cards)));
}

/** A claim of cards that are there, and are wrong. */
export const findMismatch = (state) => possibleClaims(state).find((cards) => !isMatch(cards));
