// Which kinds of set a player is slow to see.

import { cardRow } from "../cards/art.js";
import { kindName } from "../games/catalogue.js";
import { launch, PLANS } from "../games/launch.js";
import { button, h, withVariables } from "../ui/dom.js";
import { seconds } from "../ui/format.js";

/** @import { Eyesight } from "../net/protocol.js" */

/** A set of each kind, from one differing feature to four. */
export const KIND_EXAMPLES = [
  ["0020", "1020", "2020"],
  ["0000", "1100", "2200"],
  ["0001", "1111", "2221"],
  ["0020", "1111", "2202"],
];

/** @param {Eyesight} eyesight */
export function hasKinds({ kinds }) {
  return kinds.some(({ taken, missed }) => taken + missed > 0);
}

/** @param {Eyesight} eyesight */
export function kindsChart({ kinds, slowest_kind }) {
  const longest = Math.max(1, ...kinds.map((kind) => kind.ms_to_see ?? 0));
  const rows = kinds.map(({ differs, taken, missed, ms_to_see }) =>
    h(
      differs === slowest_kind ? "li.slowest" : "li",
      h("span", { "aria-hidden": "true" }, cardRow(KIND_EXAMPLES[differs - 1])),
      h("span", h("b", kindName(differs)), h("span.muted", `${taken} taken, ${missed} missed`)),
      h("b", seconds(ms_to_see)),
      withVariables(h("span.bar"), { share: (ms_to_see ?? 0) / longest }),
    ),
  );
  return [
    h("p.muted", "How long each kind of set lay on the table, for each one taken."),
    h("ul.kinds", rows),
    slowest_kind !== null && practiceAdvice(slowest_kind),
  ];
}

/** @param {number} kind */
export function practiceAdvice(kind) {
  return advice(`Slowest on sets where ${kindName(kind).toLowerCase()}.`, "Practise", () =>
    launch(PLANS.practice(kind)),
  );
}

/**
 * @param {string} text
 * @param {string} action
 * @param {() => void} act
 */
export function advice(text, action, act) {
  return h("div.advice", h("p", text), button("", action, act));
}
