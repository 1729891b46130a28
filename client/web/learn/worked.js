// One worked example, above the table for as long as a person's first game of a variant lasts.

import { variantOf } from "../games/variants.js";
import { t } from "../language/phrases.js";
import { h, redraw } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { Stored } from "../ui/storage.js";
import { briefPicture, briefRules } from "./variant-guide.js";

/** @import { Session } from "../room/session.js" */

/** The variants whose example has done its work. @type {Stored<string[]>} */
const learnt = new Stored("learnt");
/** A table with more extra cards than this needs all the room that there is. */
const SPARE_CARDS = 3;

/**
 * @param {Session} session
 */
export function workedExample(session) {
  const element = h("div.worked", { role: "note", "aria-label": t("Example") });
  let played = "";

  /** @param {string} variant */
  const learn = (variant) => learnt.set([...new Set([...(learnt.get() ?? []), variant])]);
  const draw = () => {
    const { settings, phase, table } = session.state;
    if (phase === "playing") played = settings.variant;
    // After a game, the settings may already be those of the next.
    if (phase === "over" && played) learn(played);
    if (phase === "over") played = "";
    const variant = variantOf(settings.variant);
    const needed = settings.variant !== "standard" && !learnt.get()?.includes(settings.variant);
    element.hidden = !needed || phase === "over" || table.length > variant.table_size + SPARE_CARDS;
    const dismiss = () => {
      learn(settings.variant);
      draw();
    };
    redraw(
      element,
      [needed, settings.variant],
      () =>
        needed && [
          briefPicture(variant),
          h("p", briefRules(variant)),
          iconButton("close", t("Hide the example"), dismiss),
        ],
    );
  };
  session.observe(draw);
  return element;
}
