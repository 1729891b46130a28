import { cardRow } from "../cards/art.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { field, select, toggle } from "./fields.js";
import { prefer, preferences } from "./preferences.js";

/** @import { Options } from "./fields.js" */

/** A touch screen never shows the keys' labels. */
const touch = matchMedia("(pointer: coarse)");

/** @type {Options} */
const THEMES = [
  ["auto", "As my device"],
  ["light", "Light"],
  ["dark", "Dark"],
];
/** @type {Options} */
const FACES = [
  ["auto", "As the rules"],
  ["classic", "Classic"],
  ["settle", "Settle"],
];
/** @type {Options} */
const PALETTES = [
  ["standard", "Standard"],
  ["red-green", "Red–green safe"],
  ["blue-yellow", "Blue–yellow safe"],
];

/** @param {"theme" | "face" | "palette"} name @param {Options} options */
const choice = (name, options) =>
  select(options, preferences[name], (value) => prefer({ [name]: value }));

/** @param {"marks" | "keys" | "sound"} name */
const flag = (name) => toggle(preferences[name], (on) => prefer({ [name]: on }));

export function openAppearance() {
  openDialog("Appearance", () => [
    h("div.felt.showcase", cardRow(["0000", "1111", "2222"])),
    h(
      "div.fields",
      field("Theme", choice("theme", THEMES)),
      field("Card face", choice("face", FACES), "Only you see the change."),
      field("Palette", choice("palette", PALETTES), "Colours for colour-blind eyes."),
      field("Mark colours", flag("marks"), "Each card shows its colour’s initial."),
      !touch.matches && field("Key labels", flag("keys"), "Each card shows the key that picks it."),
      field("Sounds", flag("sound")),
    ),
  ]);
}
