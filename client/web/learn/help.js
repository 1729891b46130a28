import { variantOf } from "../games/catalogue.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { capitalised } from "../ui/format.js";
import { featureGuide, keyGuide, rulebookGuide, setGuide, variantGuide } from "./rules.js";

/** @import { Settings } from "../net/protocol.js" */

/**
 * The rules of the game that a room is playing.
 * @param {Settings} settings
 */
export function openHelp({ rules, variant }) {
  openDialog("How to play", () => [
    variant !== "standard" && [h("h3", variantOf(variant).name), ...variantGuide(variant)],
    [h("h3", "What a set is"), ...featureGuide(), ...setGuide()],
    [h("h3", `${capitalised(rules)} rules`), rulebookGuide(rules)],
    [h("h3", "Keys"), keyGuide()],
  ]);
}
