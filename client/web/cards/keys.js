// Keys go by their place on the keyboard, so the table's shape is under the hand in any layout.

import { Channel } from "../ui/channel.js";
import { Stored } from "../ui/storage.js";

const ROWS = ["QWERTYU", "ASDFGHJ", "ZXCVBNM"];

/** The `KeyboardEvent.code` of each slot, in slot order. */
export const TABLE_KEYS = Array.from(
  { length: 21 },
  (_, slot) => `Key${ROWS[slot % 3][Math.floor(slot / 3)]}`,
);
export const CHAIN_KEYS = ["Digit1", "Digit2", "Digit3", "Digit4"];

/** @type {Stored<Record<string, string>>} */
const stored = new Stored("keys");
/** What is printed on each key. @type {Record<string, string>} */
const printed = { Period: ".", Slash: "/", ...stored.get() };

export const keyLabelsChanged = new Channel();

/** @param {string} code */
export function keyLabel(code) {
  return printed[code] ?? code.replace(/^(Key|Digit)/, "");
}

/**
 * Whether a key press is meant for the game, and not for the browser, a field or a dialog.
 * @param {KeyboardEvent} event
 */
export function isForGame(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return false;
  const typing = event.target instanceof Element && event.target.matches("input, select, textarea");
  return !typing && !document.querySelector("dialog[open]");
}

/** @param {string} code @param {string} key */
function learn(code, key) {
  const label = key.toUpperCase();
  if (!/^(Key.|Period|Slash)$/.test(code) || key.length !== 1 || label === keyLabel(code)) return;
  printed[code] = label;
  stored.set(printed);
  keyLabelsChanged.emit();
}

// Only some browsers tell the layout, and only over HTTPS. Elsewhere each key teaches its label.
/** @type {{keyboard?: {getLayoutMap?: () => Promise<Map<string, string>>}}} */ (navigator).keyboard
  ?.getLayoutMap?.()
  .then((layout) => layout.forEach((key, code) => learn(code, key)))
  .catch(() => {});
addEventListener("keydown", ({ code, key, shiftKey, altKey, ctrlKey, metaKey }) => {
  if (!shiftKey && !altKey && !ctrlKey && !metaKey) learn(code, key);
});
