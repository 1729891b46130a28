// The face and palette on screen, and the words for them. All text about cards comes from here,
// so it always names what the viewer sees.

import { Channel } from "../ui/channel.js";
import { listed } from "../ui/format.js";
import { preferences, preferencesChanged } from "../ui/preferences.js";
import { digitsOf, DOTS, hasDots } from "./card.js";
import { DOT_INKS, ownInks, PALETTES } from "./inks.js";

/** @import { Card } from "../net/protocol.js" */

const NUMBERS = ["one", "two", "three", "four"];
const BORDERS = ["plain", "dotted", "double"];

const FACES = {
  classic: {
    shapes: ["oval", "squiggle", "diamond", "heart"],
    shadings: ["solid", "striped", "open", "dotted"],
  },
  settle: {
    shapes: ["circle", "square", "triangle", "star"],
    shadings: ["solid", "hashed", "hollow", "half"],
  },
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
  return [NUMBERS, look.colours, look.shapes, look.shadings, BORDERS][feature][digit];
}

/**
 * @param {Card} card
 * @returns {string} such as "two red solid diamonds", or "red and blue dots"
 */
export function cardName(card) {
  if (hasDots(card)) {
    const colours = DOTS.filter((_, at) => card[at] === "1");
    return `${listed(colours)} ${colours.length === 1 ? "dot" : "dots"}`;
  }
  const words = digitsOf(card).map((digit, at) => wordFor(at, digit));
  const [number, colour, shape, shading, border] = words;
  const shapes = `${number} ${colour} ${shading} ${shape}${number === "one" ? "" : "s"}`;
  return border ? `${shapes}, ${border} border` : shapes;
}

function chosenLook() {
  const { palette, colours, marks } = preferences;
  const wanted = preferences.face === "auto" ? rulebook : preferences.face;
  const face = wanted === "settle" ? "settle" : "classic";
  const inks = palette === "own" ? ownInks(colours) : (PALETTES[palette] ?? PALETTES[face]);
  // No six colours are safe for every eye, so a colour-blind palette puts initials on the dots.
  const dotMarks = marks || palette in PALETTES;
  return { face, ...FACES[face], inks, colours: inks.map(({ name }) => name), marks, dotMarks };
}

function paint() {
  for (const [prefix, inks] of Object.entries({ colour: look.inks, dot: DOT_INKS })) {
    for (const [digit, { light, dark }] of inks.entries()) {
      const themed = `var(--light, ${light}) var(--dark, ${dark})`;
      document.documentElement.style.setProperty(`--${prefix}-${digit}`, themed);
    }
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
