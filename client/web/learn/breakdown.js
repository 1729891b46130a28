import { cardRow } from "../cards/art.js";
import { brokenFeatures, FEATURES } from "../cards/card.js";
import { split } from "../cards/explain.js";
import { wordFor } from "../cards/look.js";
import { h } from "../ui/dom.js";
import { capitalised } from "../ui/format.js";
import { icon } from "../ui/icons.js";

/** @import { Card } from "../net/protocol.js" */

/**
 * Three cards, judged feature by feature.
 * @param {Card[]} cards
 */
export function breakdown(cards) {
  const broken = brokenFeatures(cards);
  const rows = FEATURES.slice(0, cards[0].length).map((name, feature) => {
    const fails = broken.includes(feature);
    return h(
      fails ? "li.fails" : "li",
      icon(fails ? "close" : "check"),
      h("b", capitalised(name)),
      h("span", fails ? split(cards, feature) : agreement(cards, feature)),
    );
  });
  const verdict = broken.length > 0 ? h("b.verdict.fails", "Not a set") : h("b.verdict", "A set");
  return h("div.breakdown", cardRow(cards), h("div", verdict, h("ul", rows)));
}

/**
 * @param {Card[]} cards
 * @param {number} feature
 */
function agreement([a, b], feature) {
  if (a[feature] !== b[feature]) return "all different";
  const plural = FEATURES[feature] === "shape" ? "s" : "";
  return `all ${wordFor(feature, Number(a[feature]))}${plural}`;
}
