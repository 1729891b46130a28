// Why some cards are not a match, in the words of the cards on screen.

import { capitalised, listed } from "../ui/format.js";
import { brokenFeatures, closestPairs, differences, FEATURES, third } from "./card.js";
import { wordFor } from "./look.js";

/** @import { Card } from "../net/protocol.js" */

/** More than this would not fit below a phone's table. */
const SPELT_OUT = 2;

/**
 * How one feature of three cards splits two against one.
 * @param {Card[]} cards
 * @param {number} feature
 * @returns {string} such as "two are striped, one is solid"
 */
export function split(cards, feature) {
  const [a, b, c] = cards.map((card) => Number(card[feature]));
  const [pair, odd] = (a === b ? [a, c] : a === c ? [a, b] : [b, a]).map((digit) =>
    wordFor(feature, digit),
  );
  switch (FEATURES[feature]) {
    case "number":
      return `two have ${pair} ${pair === "one" ? "shape" : "shapes"}, one has ${odd}`;
    case "shape":
      return `two are ${pair}s, one is ${odd === "oval" ? "an" : "a"} ${odd}`;
    default:
      return `two are ${pair}, one is ${odd}`;
  }
}

/** @param {Card[]} cards three or four that are not a match */
export function whyNot(cards) {
  return cards.length === 3 ? whyNotASet(cards) : whyNotTwoPairs(cards);
}

/** @param {Card[]} cards */
function whyNotASet(cards) {
  const broken = brokenFeatures(cards);
  const splits = broken.slice(0, SPELT_OUT).map((feature) => split(cards, feature));
  const others = broken.slice(SPELT_OUT).map((feature) => FEATURES[feature]);
  const rest = `${capitalised(listed(others))} ${others.length === 1 ? "fails" : "fail"} too.`;
  return `Not a set: ${splits.join("; ")}.${others.length > 0 ? ` ${rest}` : ""}`;
}

/** @param {Card[]} cards */
function whyNotTwoPairs(cards) {
  const [a, b, c, d] = closestPairs(cards);
  const fifths = [third(a, b), third(c, d)];
  const broken = differences(fifths[0], fifths[1]);
  if (broken.length > 1) {
    const features = listed(broken.map((feature) => FEATURES[feature]));
    return `No match: the pairs need cards that differ in ${features}.`;
  }
  const [feature] = broken;
  const [one, other] = fifths.map((card) => wordFor(feature, Number(card[feature])));
  return `No match in ${FEATURES[feature]}: one pair needs ${one}, the other ${other}.`;
}
