// The arithmetic of cards, for teaching and explaining. The server alone judges a game.

/** @import { Card } from "../net/protocol.js" */

export const FEATURES = ["number", "colour", "shape", "shading"];

/** @param {Card} card */
export function digitsOf(card) {
  return Array.from(card, Number);
}

/**
 * The one card that makes a set with two others.
 * @param {Card} a
 * @param {Card} b
 * @returns {Card}
 */
export function third(a, b) {
  return digitsOf(a)
    .map((digit, feature) => (6 - digit - Number(b[feature])) % 3)
    .join("");
}

/**
 * The features, by index, in which two cards differ.
 * @param {Card} a
 * @param {Card} b
 */
export function differences(a, b) {
  return [0, 1, 2, 3].filter((feature) => a[feature] !== b[feature]);
}

/**
 * The features in which three cards split two against one.
 * @param {Card[]} cards
 */
export function brokenFeatures([a, b, c]) {
  return differences(third(a, b), c);
}

/**
 * Four cards, ordered as the two pairs whose fifth cards are most alike.
 * @param {Card[]} cards
 */
export function closestPairs([a, b, c, d]) {
  /** @param {Card[]} order */
  const gap = ([w, x, y, z]) => differences(third(w, x), third(y, z)).length;
  const orders = [
    [a, b, c, d],
    [a, c, b, d],
    [a, d, b, c],
  ];
  return orders.sort((one, other) => gap(one) - gap(other))[0];
}

/**
 * @template T
 * @param {T[]} items
 */
export function shuffled(items) {
  return items
    .map((item) => ({ item, rank: Math.random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

/**
 * A random set whose cards differ in so many features.
 * @param {number} differs
 */
export function randomSet(differs) {
  const varying = shuffled([0, 1, 2, 3]).slice(0, differs);
  const values = FEATURES.map(() => shuffled([0, 1, 2]));
  return [0, 1, 2].map((card) =>
    values.map((value, feature) => value[varying.includes(feature) ? card : 0]).join(""),
  );
}
