import { rulesName } from "../games/catalogue.js";
import { variantOf } from "../games/variants.js";
import { t } from "../language/phrases.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { keyGuide } from "./key-guide.js";
import { featureGuide, rulebookGuide, setGuide } from "./rules.js";
import { variantGuide } from "./variant-guide.js";

/** @import { State } from "../net/protocol.js" */

/**
 * The rules of the game that a room is playing, and nothing that is not true of it.
 * @param {State} state
 * @param {string[]} commands the names of those that this person has
 */
export function openHelp({ settings, rulebook, players }, commands) {
  const inForce = players.length > 1 ? { ...rulebook, deduction_ms: undefined } : rulebook;
  const variant = variantOf(settings.variant);
  const needsSets = variant.match !== "quad" && variant.match !== "dots";
  openDialog(t("How to play"), () => [
    variant.variant !== "standard" && [h("h3", variant.name), ...variantGuide(variant)],
    variant.cards !== "dots" && [h("h3", t("The cards")), ...featureGuide(variant)],
    needsSets && [h("h3", t("What a set is")), ...setGuide(variant)],
    [
      h("h3", t("{rules} rules", { rules: rulesName(settings.rules) })),
      rulebookGuide(inForce, variant, settings),
    ],
    [h("h3", t("Keys")), keyGuide({ variant, commands, unpicks: !rulebook.keeps_picks })],
  ]);
}
