// The illustrated rules, in the words and pictures of the viewer's own cards.

import { cardPicture, cardRow } from "../cards/art.js";
import { FEATURES, third } from "../cards/card.js";
import { keyLabel, TABLE_KEYS } from "../cards/keys.js";
import { wordFor } from "../cards/look.js";
import { variantOf } from "../games/catalogue.js";
import { h } from "../ui/dom.js";
import { capitalised } from "../ui/format.js";
import { breakdown } from "./breakdown.js";

/** @import { Card } from "../net/protocol.js" */
/** @import { Content } from "../ui/dom.js" */

export function featureGuide() {
  const features = FEATURES.map((name, feature) => {
    const digits = [0, 1, 2];
    const cards = digits.map(
      (digit) => `${"1020".slice(0, feature)}${digit}${"1020".slice(feature + 1)}`,
    );
    const words = digits.map((digit) => wordFor(feature, digit)).join(", ");
    return h("li", cardRow(cards), h("b", capitalised(name)), h("span.muted", words));
  });
  return [
    h("p", "Every card has four features, and each feature comes three ways."),
    h("ul.features", features),
  ];
}

export function setGuide() {
  const examples = [
    ["0100", "1100", "2100"],
    ["0020", "1111", "2202"],
    ["1201", "1211", "1220"],
  ];
  return [
    h(
      "p",
      "Three cards are a set when each feature is ",
      h("b", "all the same"),
      " or ",
      h("b", "all different"),
      ". If you can ever say “two are, and one is not”, they are not a set.",
    ),
    h("div.examples", examples.map(breakdown)),
  ];
}

/** @type {Record<string, string[]>} */
const RULEBOOKS = {
  classic: [
    "Everyone looks at once. Pick three cards to claim them: a set scores 1.",
    "A wrong claim costs 1, unless the host chose otherwise. Losing a race costs nothing.",
    "Stuck? Say “no set”. Three more cards come when everyone agrees, or after 10 s if you are right.",
    "Where the host asks for it, call “Set!” first. The table is then yours for 5 s.",
    "The game ends when the deck is empty and no set is left. The highest score wins.",
  ],
  settle: [
    "A set scores 15. A wrong claim costs 5, and so does “no set” while there is one.",
    "Your first pick starts a 2 s clock and cannot be taken back. Running out costs 5, so find the whole set first.",
    "A correct “no set” deals three more cards at once.",
    "Playing alone, you lose 3 points at a steady pace: every 20 s as a beginner, every 5 s at level 10.",
    "The tutorial level has no clocks, and free hints: shift-click a card, or press Hint.",
  ],
};

/** @param {string} rules */
export function rulebookGuide(rules) {
  return h(
    "ul.points",
    (RULEBOOKS[rules] ?? []).map((point) => h("li", point)),
  );
}

/**
 * @param {string} label
 * @param {...Content} content
 */
const figure = (label, ...content) =>
  h("figure", h("div.sum", ...content), h("figcaption.muted", label));

/** @param {Card[]} pair */
const pairNeeds = ([a, b]) =>
  figure(
    "One pair needs this card",
    cardRow([a, b]),
    "→",
    h("span.absent", cardPicture(third(a, b))),
  );

/** @param {Card[]} match */
const twoPairs = (match) => [
  pairNeeds(match),
  figure(
    "…and so does the other",
    cardRow(match.slice(2)),
    "→",
    h("span.absent", cardPicture(third(match[2], match[3]))),
  ),
];

/** @param {Card[]} last @param {Card[]} fresh @param {number} links */
const chained = (last, fresh, links) => [
  figure(
    "The last match",
    cardRow(last.slice(links)),
    h("span.linked", cardRow(last.slice(0, links))),
  ),
  figure("The next", h("span.linked", cardRow(last.slice(0, links))), cardRow(fresh)),
];

/** @type {Record<string, (example: Card[]) => [text: string, figures: Content]>} */
const VARIANT_GUIDES = {
  junior: (example) => [
    `Only the 27 ${wordFor(3, 0)} cards, nine at a time, so there are three features to check.`,
    figure("A set", cardRow(example)),
  ],
  puzzle: ([a, b, c]) => [
    "The twelve cards hold exactly six sets. Find each once. The cards stay, and one card may be in several.",
    [
      figure("One set", cardRow([b, c]), h("span.linked", cardRow([a]))),
      figure(
        "Another, with the same card",
        h("span.linked", cardRow([a])),
        cardRow(["0012", third(a, "0012")]),
      ),
    ],
  ],
  chain: (example) => [
    "After the first, each set is exactly one card of the previous set, shown above the table, and two from the table.",
    chained(example, ["0010", third(example[0], "0010")], 1),
  ],
  ultra: (example) => [
    "Pick four cards, in any order, that make two pairs which the same fifth card would each complete to a set. The fifth need not be on the table.",
    twoPairs(example),
  ],
  ultra9: (example) => [
    "Ultra on a table of nine: four cards that make two pairs which need the same fifth card.",
    twoPairs(example),
  ],
  "ultra-chain": (example) => [
    "Ultra, where each match after the first is two cards of the previous match and two from the table.",
    chained(example, ["0222", third(third(example[0], example[1]), "0222")], 2),
  ],
};

/** @param {string} variant */
export function variantGuide(variant) {
  const [text, figures] = VARIANT_GUIDES[variant]?.(variantOf(variant).example) ?? [];
  return [h("p", text), h("div.figures", figures)];
}

export function keyGuide() {
  const key = (/** @type {string} */ code) => h("kbd", keyLabel(code));
  const rows = [0, 1, 2].map((row) =>
    h("span", TABLE_KEYS.filter((_, slot) => slot % 3 === row).map(key)),
  );
  /** @type {[Content, string][]} */
  const entries = [
    [h("span.key-rows", rows), "Pick a card"],
    [["1", "2", "3", "4"].map(key), "Pick from the chain"],
    [["Backspace", "Esc"].map(key), "Unpick one, or all"],
    [key("Space"), "Call “Set!”"],
    [key("Digit0"), "No set"],
    [key("Period"), "Hint"],
    [key("KeyP"), "Pause"],
    [key("Enter"), "Start a game"],
    [key("Slash"), "Chat"],
    [key("?"), "Help"],
  ];
  return h(
    "dl.keys",
    entries.map(([keys, effect]) => h("div", h("dt", effect), h("dd", keys))),
  );
}
