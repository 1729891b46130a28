// The arithmetic of cards, for teaching and explaining. The server alone judges a game.

import type { Card } from "../protocol/types";

/** In the order of a card's digits. Only the mega deck has the last. */
export const FEATURES = ["number", "colour", "shape", "shading", "border"];

/** A card of dots has a digit for each, which is 1 where the dot is there. */
export const DOTS = ["red", "orange", "yellow", "green", "blue", "purple"];

export function digitsOf(card: Card) {
  return Array.from(card, Number);
}

export function hasDots(card: Card) {
  return card.length === DOTS.length;
}

/** The one card that makes a set with two others. */
export function third(a: Card, b: Card): Card {
  return digitsOf(a)
    .map((digit, feature) => (6 - digit - Number(b[feature])) % 3)
    .join("");
}

/** The card that makes a quad of three others, or that evens out any cards of dots. All zeros if they are a match already. */
export function balance([first, ...others]: Card[]): Card {
  return digitsOf(first)
    .map((digit, at) => others.reduce((sum, card) => sum ^ Number(card[at]), digit))
    .join("");
}

/** The features, by index, in which two cards differ. */
export function differences(a: Card, b: Card) {
  return [...digitsOf(a).keys()].filter((feature) => a[feature] !== b[feature]);
}

/** The features in which three cards split two against one. */
export function brokenFeatures([a, b, c]: Card[]) {
  return differences(third(a, b), c);
}

export function isSet(cards: Card[]) {
  return brokenFeatures(cards).length === 0;
}

/** The features that keep four cards from being a quad, or the dots that appear an odd number of times. */
export function unevenFeatures(cards: Card[]) {
  return differences(balance(cards), "0".repeat(cards[0].length));
}

/** The card that each pair needs to be a set. The first two cards are a pair, and so on. */
export function neededByPairs(cards: Card[]) {
  return cards.flatMap((card, at) => (at % 2 ? third(cards[at - 1], card) : []));
}

/** Four cards, ordered as the two pairs whose fifth cards are most alike. */
export function closestPairs([a, b, c, d]: Card[]) {
  const gap = ([w, x, y, z]: Card[]) => differences(third(w, x), third(y, z)).length;
  const orders = [
    [a, b, c, d],
    [a, c, b, d],
    [a, d, b, c],
  ];
  return orders.sort((one, other) => gap(one) - gap(other))[0];
}

export function shuffled<T>(items: T[]) {
  return items
    .map((item) => ({ item, rank: Math.random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

/** A random set of the standard deck whose cards differ in so many features. */
export function randomSet(differs: number) {
  const features = [0, 1, 2, 3];
  const varying = shuffled(features).slice(0, differs);
  const values = features.map(() => shuffled([0, 1, 2]));
  return [0, 1, 2].map((card) =>
    values.map((value, feature) => value[varying.includes(feature) ? card : 0]).join(""),
  );
}
