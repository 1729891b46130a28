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

/** Whether `holds` is true of the cards' digits, for each feature. */
const inEachFeature = (cards, holds) =>
  [...cards[0]].every((_, i) => holds(cards.map((card) => Number(card[i]))));
const sumsTo = (multiple, cards) =>
  inEachFeature(cards, (digits) => digits.reduce((a, b) => a + b) % multiple === 0);
const countsIn = (digits) => [...new Set(digits)].map((d) => digits.filter((e) => e === d).length);

/** Each kind of match: how many cards it takes, and its rule as a player is told it. */
const MATCHES = {
  set: { sizes: [3], holds: (cards) => inEachFeature(cards, (d) => new Set(d).size !== 2) },
  ultra: {
    sizes: [4],
    holds: ([a, b, c, d]) =>
      third(a, b) === third(c, d) || third(a, c) === third(b, d) || third(a, d) === third(b, c),
  },
  ghost: { sizes: [6], holds: (cards) => sumsTo(3, cards) },
  quad: {
    sizes: [4],
    holds: (cards) => inEachFeature(cards, (digits) => new Set(countsIn(digits)).size === 1),
  },
  dots: { sizes: [3, 4, 5, 6, 7], holds: (cards) => sumsTo(2, cards) },
};

/** `links` is how many cards of the previous match a claim takes. In a `hunt` the cards stay. */
export const VARIANTS = {
  standard: { deck: 81, table: 12, match: "set" },
  junior: { deck: 27, table: 9, match: "set" },
  ultra: { deck: 81, table: 12, match: "ultra" },
  chain: { deck: 81, table: 12, match: "set", links: 1 },
  puzzle: { deck: 12, table: 12, match: "set", hunt: true },
  ultra9: { deck: 81, table: 9, match: "ultra" },
  "ultra-chain": { deck: 81, table: 12, match: "ultra", links: 2 },
  mega: { deck: 243, table: 16, match: "set" },
  ghost: { deck: 81, table: 10, match: "ghost" },
  quad: { deck: 256, table: 15, match: "quad" },
  "quad-junior": { deck: 64, table: 11, match: "quad" },
  "quad-chain": { deck: 64, table: 11, match: "quad", links: 2 },
  hunt: { deck: 81, table: 12, match: "set", hunt: true },
  "ultra-hunt": { deck: 81, table: 9, match: "ultra", hunt: true },
  "quad-hunt": { deck: 64, table: 11, match: "quad", hunt: true },
  shuffle: { deck: 81, table: 12, match: "set" },
  dots: { deck: 63, table: 7, match: "dots" },
};

export const matchSizesOf = (variant) => MATCHES[VARIANTS[variant].match].sizes;

export function isMatch(cards, variant = cards.length === 3 ? "standard" : "ultra") {
  const { sizes, holds } = MATCHES[VARIANTS[variant].match];
  return sizes.includes(cards.length) && holds(cards);
}

/** Every way to pick `count` of the cards. */
function choose(cards, count) {
  const ways = [];
  const extend = (picked, from) => {
    if (picked.length === count) ways.push(picked);
    else for (let i = from; i < cards.length; i++) extend([...picked, cards[i]], i + 1);
  };
  extend([], 0);
  return ways;
}

/** A name for some cards that does not depend on their order. */
export const keyOf = (cards) => [...cards].sort().join(" ");

const variantOf = ({ settings, match_size }) =>
  settings?.variant ?? (match_size === 4 ? "ultra" : "standard");

function possibleClaims(state) {
  const { table, chain = [] } = state;
  const variant = variantOf(state);
  const links = chain.length === 0 ? 0 : VARIANTS[variant].links;
  return matchSizesOf(variant).flatMap((size) =>
    choose(chain, links).flatMap((old) =>
      choose(table.filter(Boolean), size - links).map((fresh) => [...old, ...fresh]),
    ),
  );
}

/** Every good claim in a state, in any variant. */
export function findMatches(state) {
  const found = new Set((state.found ?? []).map(keyOf));
  const isGood = (cards) => isMatch(cards, variantOf(state)) && !found.has(keyOf(cards));
  return possibleClaims(state).filter(isGood);
}

/** A claim of cards that are there, and are wrong. */
export const findMismatch = (state) =>
  possibleClaims(state).find((cards) => !isMatch(cards, variantOf(state)));
