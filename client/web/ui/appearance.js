import { cardRow } from "../cards/art.js";
import { choosePalette, colourEditor } from "../cards/colour-editor.js";
import { openKeyEditor } from "../cards/key-editor.js";
import { t } from "../language/phrases.js";
import { openDialog } from "./dialog.js";
import { button, h } from "./dom.js";
import { field, select, toggle } from "./fields.js";
import { prefer, preferences } from "./preferences.js";

/** @import { Options } from "./fields.js" */

/** A touch screen never shows the keys' labels. */
const touch = matchMedia("(pointer: coarse)");

/** @type {Options} */
const THEMES = [
  ["auto", t("As my device")],
  ["light", t("theme|Light")],
  ["dark", t("theme|Dark")],
];
/** @type {Options} */
const FACES = [
  ["auto", t("As the rules")],
  ["classic", t("Classic")],
  ["settle", t("Settle")],
];
/** @type {Options} */
const PALETTES = [
  ["standard", t("palette|Standard")],
  ["red-green", t("Red–green safe")],
  ["blue-yellow", t("Blue–yellow safe")],
  ["own", t("My own")],
];
/** @type {Options} */
const ORIENTATIONS = [
  ["auto", t("As fits the screen")],
  ["upright", t("Upright")],
  ["sideways", t("Sideways")],
];

/** @param {"theme" | "face" | "orientation"} name @param {Options} options */
const choice = (name, options) =>
  select(options, preferences[name], (value) => prefer({ [name]: value }));

/** @param {"marks" | "keys" | "sound" | "focus"} name */
const flag = (name) => toggle(preferences[name], (on) => prefer({ [name]: on }));

export function openAppearance() {
  openDialog(t("Appearance"), ({ signal }) => [
    h("div.felt.showcase", cardRow(["0000", "1111", "2222"])),
    h(
      "div.fields",
      field(t("Theme"), choice("theme", THEMES)),
      field(t("Card face"), choice("face", FACES), t("Only you see the change.")),
      field(
        t("Palette"),
        select(PALETTES, preferences.palette, choosePalette),
        t("For colour-blind eyes, or to your taste."),
      ),
      colourEditor(signal),
      field(t("Mark colours"), flag("marks"), t("Each card shows its colour’s initial.")),
      field(t("Sounds"), flag("sound")),
    ),
    h("h3", t("For fast play")),
    h(
      "div.fields",
      field(
        t("Orientation"),
        choice("orientation", ORIENTATIONS),
        t("Three rows, or three columns."),
      ),
      field(t("Focus mode"), flag("focus"), t("A game shows nothing but its cards.")),
      !touch.matches &&
        field(t("Key labels"), flag("keys"), t("Each card shows the key that picks it.")),
    ),
    !touch.matches && h("div.row", button("", t("Choose your keys"), openKeyEditor)),
  ]);
}
