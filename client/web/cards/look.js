// The face and palette on screen, and the words for them. All text about cards comes from here,
// so it always names what the viewer sees.

import { Channel } from "../ui/channel.js";
import { preferences, preferencesChanged } from "../ui/preferences.js";
import { digitsOf } from "./card.js";

/** @import { Card } from "../net/protocol.js" */

const NUMBERS = ["one", "two", "three"];

const FACES = {
  classic: { shapes: ["oval", "squiggle", "diamond"], shadings: ["solid", "striped", "open"] },
  settle: { shapes: ["circle", "square", "triangle"], shadings: ["solid", "hashed", "hollow"] },
};

/** Each colour is a custom property of styles/theme.css. @type {Record<string, string[]>} */
const PALETTES = {
  classic: ["red", "green", "purple"],
  settle: ["red", "yellow", "blue"],
  "red-green": ["orange", "blue", "grey"],
  "blue-yellow": ["red", "teal", "grey"],
};

let rulebook = "classic";

export let look = chosenLook();
export const lookChanged = new Channel();

/**
 * Gives the cards a rulebook's face, unless the viewer has chosen their own.
 * @param {string} rules
 */
export function followRules(rules) {
  rulebook = rules;
  refresh();
}

/**
 * The word for one value of a feature.
 * @param {number} feature
 * @param {number} digit
 */
export function wordFor(feature, digit) {
  return [NUMBERS, look.colours, look.shapes, look.shadings][feature][digit];
}

/**
 * @param {Card} card
 * @returns {string} such as "two red solid diamonds"
 */
export function cardName(card) {
  const [number, colour, shape, shading] = digitsOf(card).map((digit, at) => wordFor(at, digit));
  return `${number} ${colour} ${shading} ${shape}${number === "one" ? "" : "s"}`;
}

function chosenLook() {
  const wanted = preferences.face === "auto" ? rulebook : preferences.face;
  const face = wanted === "settle" ? "settle" : "classic";
  const colours = PALETTES[preferences.palette] ?? PALETTES[face];
  return { face, ...FACES[face], colours, marks: preferences.marks };
}

function paint() {
  for (const [digit, colour] of look.colours.entries()) {
    document.documentElement.style.setProperty(`--colour-${digit}`, `var(--${colour})`);
  }
}

function refresh() {
  const next = chosenLook();
  if (JSON.stringify(next) === JSON.stringify(look)) return;
  look = next;
  paint();
  lookChanged.emit();
}

preferencesChanged.on(refresh);
paint();
