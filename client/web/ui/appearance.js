import { cardRow } from "../cards/art.js";
import { choosePalette, colourEditor } from "../cards/colour-editor.js";
import { openKeyEditor } from "../cards/key-editor.js";
import { openDialog } from "./dialog.js";
import { button, h } from "./dom.js";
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
  ["own", "My own"],
];
/** @type {Options} */
const ORIENTATIONS = [
  ["auto", "As fits the screen"],
  ["upright", "Upright"],
  ["sideways", "Sideways"],
];

/** @param {"theme" | "face" | "orientation"} name @param {Options} options */
const choice = (name, options) =>
  select(options, preferences[name], (value) => prefer({ [name]: value }));

/** @param {"marks" | "keys" | "sound" | "focus"} name */
const flag = (name) => toggle(preferences[name], (on) => prefer({ [name]: on }));

export function openAppearance() {
  openDialog("Appearance", ({ signal }) => [
    h("div.felt.showcase", cardRow(["0000", "1111", "2222"])),
    h(
      "div.fields",
      field("Theme", choice("theme", THEMES)),
      field("Card face", choice("face", FACES), "Only you see the change."),
      field(
        "Palette",
        select(PALETTES, preferences.palette, choosePalette),
        "For colour-blind eyes, or to your taste.",
      ),
      colourEditor(signal),
      field("Mark colours", flag("marks"), "Each card shows its colour’s initial."),
      field("Sounds", flag("sound")),
    ),
    h("h3", "For fast play"),
    h(
      "div.fields",
      field("Orientation", choice("orientation", ORIENTATIONS), "Three rows, or three columns."),
      field("Focus mode", flag("focus"), "A game shows nothing but its cards."),
      !touch.matches && field("Key labels", flag("keys"), "Each card shows the key that picks it."),
    ),
    !touch.matches && h("div.row", button("", "Choose your keys", openKeyEditor)),
  ]);
}
