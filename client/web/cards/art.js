// Draws cards. Each is a box that CSS sizes, holding a picture that keeps its proportions.

import { fill, h, svg } from "../ui/dom.js";
import { digitsOf } from "./card.js";
import { cardName, look, lookChanged } from "./look.js";

/** @import { Card } from "../net/protocol.js" */

/** Outlines centred on the origin, at most 76 units wide and 36 high. @type {Record<string, string>} */
const OUTLINES = {
  oval: "M-20-16h40a16 16 0 0 1 0 32h-40a16 16 0 0 1 0-32z",
  squiggle:
    "M-36.5 7C-38-6-30-16.5-17-16C-7-15.6-1-8.5 9-8.5C17-8.5 21-11.5 26-15C31.5-18.8 35.7-14 36.5-7" +
    "C38 6 30 16.5 17 16C7 15.6 1 8.5-9 8.5C-17 8.5-21 11.5-26 15C-31.5 18.8-35.7 14-36.5 7z",
  diamond: "M-38 0L0-17.5 38 0 0 17.5z",
  circle: "M-17.5 0a17.5 17.5 0 1 0 35 0a17.5 17.5 0 1 0-35 0z",
  square: "M-16-16h32v32h-32z",
  triangle: "M0-17L18.5 16h-37z",
};
const SPACING = 43;

/** @param {(offset: number) => string} line @param {number} gap */
const ruled = (line, gap) => Array.from({ length: 11 }, (_, n) => line((n - 5) * gap)).join("");

// Few, firm lines: finer ones blur into a tint on a small phone.
/** @type {Record<string, string>} */
const RULINGS = {
  striped: ruled((x) => `M${x}-20v40`, 7),
  hashed: ruled((x) => `M${x - 20} 20l40-40`, 9.5),
};

/**
 * @param {Card} card
 * @param {boolean} [wide] lying on its side
 */
export function cardPicture(card, wide = false) {
  const element = h("span.card", { role: "img", "data-card": card, "data-wide": wide });
  draw(element);
  return element;
}

/** @param {Card[]} cards */
export function cardRow(cards) {
  return h(
    "span.card-row",
    cards.map((card) => cardPicture(card)),
  );
}

/** @param {HTMLElement} element */
function draw(element) {
  const card = element.dataset.card ?? "";
  const wide = "wide" in element.dataset;
  const [number, colour, shape, shading] = digitsOf(card);
  // Classic's long shapes turn with the card. Settle's stay upright.
  const turn = wide && look.face === "classic" ? 90 : 0;
  const symbols = Array.from({ length: number + 1 }, (_, n) => {
    const offset = (n - number / 2) * SPACING;
    const transform = `translate(${wide ? `${offset} 0` : `0 ${offset}`}) rotate(${turn})`;
    return svg("g", { transform }, symbol(look.shapes[shape], shading));
  });
  const viewBox = wide ? "-72 -46 144 92" : "-51 -73 102 146";
  element.dataset.colour = String(colour);
  element.setAttribute("aria-label", cardName(card));
  fill(
    element,
    svg("svg", { viewBox, "aria-hidden": "true" }, symbols),
    look.marks && h("span.mark", { "data-letter": look.colours[colour][0] }),
  );
}

/**
 * @param {string} shape
 * @param {number} shading
 */
function symbol(shape, shading) {
  const ruling = RULINGS[look.shadings[shading]];
  return [
    ruling && svg("path.ruling", { d: ruling, "clip-path": `url(#inside-${shape})` }),
    svg(shading === 0 ? "path.solid" : "path", { d: OUTLINES[shape] }),
  ];
}

document.body.append(
  svg(
    "svg.unseen",
    { "aria-hidden": "true" },
    Object.entries(OUTLINES).map(([shape, d]) =>
      svg("clipPath", { id: `inside-${shape}` }, svg("path", { d })),
    ),
  ),
);

lookChanged.on(() => {
  for (const card of document.querySelectorAll("span.card"))
    draw(/** @type {HTMLElement} */ (card));
});
