// Why some cards are not a match, in the words of the cards on screen.

import { variantOf } from "../games/variants.js";
import { capitalised, counted, listed } from "../ui/format.js";
import {
  brokenFeatures,
  closestPairs,
  differences,
  DOTS,
  FEATURES,
  neededByPairs,
  unevenFeatures,
} from "./card.js";
import { wordFor } from "./look.js";

/** @import { Card } from "../net/protocol.js" */

/** @type {Record<string, (cards: Card[]) => string>} */
const EXPLANATIONS = {
  set: whyNot,
  ultra: whyNotTwoPairs,
  ghost: whyNotThreePairs,
  quad: (cards) => `Not a quad: ${faults(cards, unevenFeatures(cards), 1)}`,
  dots: whyNotEven,
};

/**
 * @param {string} variant
 * @param {Card[]} claim which is not a match
 * @returns {{text: string, cards: Card[]}} the cards are in the order that the text speaks of
 */
export function explainClaim(variant, claim) {
  const cards = inReadingOrder(variant, claim);
  return { text: EXPLANATIONS[variantOf(variant).match](cards), cards };
}

/**
 * Puts cards side by side that make a pair.
 * @param {string} variant
 * @param {Card[]} cards
 */
export function inReadingOrder(variant, cards) {
  return variantOf(variant).match === "ultra" ? closestPairs(cards) : cards;
}

/** @param {Card[]} cards three that are not a set */
export function whyNot(cards) {
  return `Not a set: ${faults(cards, brokenFeatures(cards), 2)}`;
}

/**
 * How some cards divide in one feature.
 * @param {Card[]} cards
 * @param {number} feature
 * @returns {string} such as "two are striped, one is solid"
 */
export function split(cards, feature) {
  const digits = cards.map((card) => Number(card[feature]));
  return [...new Set(digits)]
    .map((digit) => ({ digit, count: digits.filter((other) => other === digit).length }))
    .sort((a, b) => b.count - a.count)
    .map(({ digit, count }, nth) => {
      const said = saidOf(feature, wordFor(feature, digit), count > 1, nth === 0);
      return `${wordFor(0, count - 1)} ${said}`;
    })
    .join(", ");
}

/**
 * @param {number} feature
 * @param {string} word
 * @param {boolean} several cards have it
 * @param {boolean} first in its sentence, so that it must say what the word is of
 */
function saidOf(feature, word, several, first) {
  const [have, are] = several ? ["have", "are"] : ["has", "is"];
  switch (FEATURES[feature]) {
    case "number":
      return `${have} ${word}${first ? (word === "one" ? " shape" : " shapes") : ""}`;
    case "shape":
      return several ? `are ${word}s` : `is ${word === "oval" ? "an" : "a"} ${word}`;
    case "border":
      return first ? `${have} a ${word} border` : `${have} a ${word} one`;
    default:
      return `${are} ${word}`;
  }
}

/**
 * @param {Card[]} cards
 * @param {number[]} broken features
 * @param {number} most that can be spelt out beside the cards, below a phone's table
 */
function faults(cards, broken, most) {
  const splits = broken.slice(0, most).map((feature) => split(cards, feature));
  return `${splits.join("; ")}.${alsoFailing(broken.slice(most))}`;
}

/** @param {number[]} features */
function alsoFailing(features) {
  if (features.length === 0) return "";
  return ` ${capitalised(namesOf(features))} ${features.length === 1 ? "fails" : "fail"} too.`;
}

/** @param {number[]} features */
function namesOf(features) {
  return listed(features.map((feature) => FEATURES[feature]));
}

/** What each of some cards has in one feature. @param {Card[]} cards @param {number} feature */
function wordsFor(cards, feature) {
  return cards.map((card) => {
    const digit = Number(card[feature]);
    if (FEATURES[feature] === "number") return counted(digit + 1, "shape");
    return wordFor(feature, digit) + (FEATURES[feature] === "shape" ? "s" : "");
  });
}

/** @param {Card[]} cards */
function whyNotTwoPairs(cards) {
  const needed = neededByPairs(cards);
  const broken = differences(needed[0], needed[1]);
  if (broken.length > 1) {
    return `No match: the first two and the last two need cards of different ${namesOf(broken)}.`;
  }
  const [one, other] = wordsFor(needed, broken[0]);
  return `No match in ${namesOf(broken)}: to be a set, the first two need ${one} and the last two need ${other}.`;
}

/** However six cards are paired, the same features fail. @param {Card[]} cards */
function whyNotThreePairs(cards) {
  const needed = neededByPairs(cards);
  const broken = brokenFeatures(needed);
  if (broken.length > 1)
    return `No match: two by two, these need cards that fail in ${namesOf(broken)}.`;
  return `No match in ${namesOf(broken)}: two by two, these need ${listed(wordsFor(needed, broken[0]))}.`;
}

/** @param {Card[]} cards */
function whyNotEven(cards) {
  const odd = unevenFeatures(cards).map((at) => DOTS[at]);
  return `No match: ${listed(odd)} ${odd.length === 1 ? "appears" : "appear"} an odd number of times.`;
}
