// /learn: the illustrated rules, and with ?tutorial the tutorial.

import { lookChanged } from "../cards/look.js";
import { VARIANTS } from "../games/catalogue.js";
import { launch, PLANS } from "../games/launch.js";
import { featureGuide, keyGuide, rulebookGuide, setGuide, variantGuide } from "../learn/rules.js";
import { showTutorial } from "../learn/tutorial.js";
import { button, fill, h } from "../ui/dom.js";
import { pageHead, panel } from "../ui/pieces.js";
import { showPage } from "../ui/shell.js";

/** @import { Visit } from "../ui/navigation.js" */

/** @param {Visit} visit */
export function show({ query, signal }) {
  if (query.has("tutorial")) return showTutorial(signal);
  const guide = h("div.stack", rules());
  lookChanged.on(() => fill(guide, rules()), signal);
  const head = pageHead(
    "How to play",
    "Find three cards that belong together, before anyone else does.",
    h("a.button.primary", { href: "/learn?tutorial" }, "Take the two-minute tutorial"),
  );
  showPage("How to play", head, guide);
}

function rules() {
  const variants = Object.entries(VARIANTS)
    .filter(([id]) => id !== "standard")
    .map(([id, { name }]) =>
      panel(
        name,
        variantGuide(id),
        h(
          "div.row",
          button("", `Play ${name}`, () => launch(PLANS.timeTrial(id))),
        ),
      ),
    );
  return [
    panel("The cards", featureGuide()),
    panel("What a set is", setGuide()),
    h(
      "div.columns",
      panel("Classic rules", rulebookGuide("classic")),
      panel("Settle rules", rulebookGuide("settle")),
    ),
    h("div.columns", variants),
    panel("Keys", h("p.muted", "Keys go by position, so any keyboard layout works."), keyGuide()),
  ];
}
