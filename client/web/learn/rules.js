// The illustrated rules, in the words and pictures of the viewer's own cards.

import { cardRow } from "../cards/art.js";
import { FEATURES } from "../cards/card.js";
import { wordFor } from "../cards/look.js";
import { h } from "../ui/dom.js";
import { capitalised, clock, counted } from "../ui/format.js";
import { breakdown } from "./breakdown.js";

/** @import { Variant } from "../games/variants.js" */
/** @import { Rulebook, Settings } from "../net/protocol.js" */

/**
 * A card of a variant's own deck.
 * @param {string} digits five
 * @param {Variant} variant
 */
function inDeck(digits, { cards, solid_only }) {
  return digits.slice(0, 3) + (solid_only ? 0 : digits[3]) + (cards === "mega" ? digits[4] : "");
}

/** @param {Variant} variant */
export function featureGuide(variant) {
  const model = inDeck("10200", variant);
  const digits = variant.cards === "quad" ? [0, 1, 2, 3] : [0, 1, 2];
  const features = FEATURES.slice(0, model.length).flatMap((name, at) => {
    if (name === "shading" && variant.solid_only) return [];
    const cards = digits.map((digit) => model.slice(0, at) + digit + model.slice(at + 1));
    const words = digits.map((digit) => wordFor(at, digit)).join(", ");
    return h("li", cardRow(cards), h("b", capitalised(name)), h("span.muted", words));
  });
  const [count, ways] = [features, digits].map(
    ({ length }) => ["three", "four", "five"][length - 3],
  );
  return [
    h("p", `Every card has ${count} features, and each feature comes ${ways} ways.`),
    h("ul.features", { "data-values": digits.length }, features),
  ];
}

/** @param {Variant} variant */
export function setGuide(variant) {
  const examples = [
    ["01001", "11001", "21001"],
    ["00200", "11111", "22022"],
    variant.solid_only ? ["12000", "12100", "11200"] : ["12010", "12111", "12202"],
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
    h(
      "div.examples",
      examples.map((cards) => breakdown(cards.map((card) => inDeck(card, variant)))),
    ),
  ];
}

/** @param {number} ms */
const span = (ms) => `${Number((ms / 1000).toFixed(1))} s`;

/**
 * @param {Rulebook} rulebook
 * @param {Variant} variant
 * @param {Partial<Settings>} [settings]
 */
export function rulebookGuide(rulebook, variant, settings = {}) {
  const { set_points, call_ms, hints, selection_ms, deduction_ms, deduction_points } = rulebook;
  const { noun } = variant;
  const cost = Math.abs(rulebook.wrong_points);
  const penalty = rulebook.wrong_sits_out
    ? "After a wrong claim you sit out until the table changes."
    : `A wrong claim costs ${cost || "nothing"}.`;
  const points = [
    `Everyone looks at once. Pick the cards of a ${noun} to claim them: it scores ${set_points}.`,
    `${penalty} Losing a race costs nothing.`,
    call_ms && `Call “Set!” first. The table is then yours for ${span(call_ms)}.`,
    selection_ms &&
      `Your first pick starts a ${span(selection_ms)} clock${rulebook.keeps_picks ? " and cannot be taken back" : ""}. Running out costs ${cost}, so find the whole ${noun} first.`,
    {
      vote: `Stuck? Say “no ${noun}”. More cards come when everyone agrees, or shortly if you are right.`,
      claim: `A correct “no ${noun}” deals more cards at once. A wrong one costs ${cost}.`,
      auto: `More cards come by themselves whenever there is no ${noun}.`,
      never: "",
    }[rulebook.extra_cards],
    deduction_ms &&
      `Playing alone, you lose ${counted(Math.abs(deduction_points ?? 0), "point")} every ${span(deduction_ms)}.`,
    hints === "card" && `Each hint shows one more card of a ${noun}.`,
    hints === "set" &&
      `Hints are free, and show a whole ${noun}. Shift-click a card, or press Hint.`,
    ending(variant, settings),
  ];
  return h(
    "ul.points",
    points.map((point) => !!point && h("li", point)),
  );
}

/**
 * @param {Variant} variant
 * @param {Partial<Settings>} settings
 */
function ending({ noun, to_find }, { first_to, time_limit_ms }) {
  const whole = to_find ? "all are found" : `the deck is empty and no ${noun} is left`;
  const limit = time_limit_ms ? `, or after ${clock(time_limit_ms)}` : "";
  const first = first_to ? `The first to take ${first_to} wins. Otherwise the` : "The";
  return `${first} game ends when ${whole}${limit}. The highest score wins.`;
}
