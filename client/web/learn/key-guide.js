// The keys, as they are just now.

import { CHAIN_KEYS, keyFor, keyLabel, keyOrientation, TABLE_KEYS } from "../cards/keys.js";
import { h } from "../ui/dom.js";

/** @import { Variant } from "../games/variants.js" */
/** @import { Content } from "../ui/dom.js" */

/** @param {string} noun what a match is called @returns {Record<string, string>} */
export const commandNames = (noun) => ({
  call: "Call “Set!”",
  noSet: `No ${noun}`,
  hint: "Hint",
  pause: "Pause",
  restart: "Restart a solo game",
  focus: "Focus mode",
});

/**
 * Lays out something for each slot, in the shape of the table.
 * @param {HTMLElement[]} items in slot order
 */
export function keyGrid(items) {
  return h("span.key-grid", { "data-orientation": keyOrientation() }, items);
}

/**
 * @param {object} game
 * @param {Variant} game.variant
 * @param {string[]} game.commands those that it has, by name
 * @param {boolean} game.unpicks whether a pick can be taken back
 */
export function keyGuide({ variant, commands, unpicks }) {
  const cap = (/** @type {string} */ label) => h("kbd", label);
  const key = (/** @type {string} */ name) => cap(keyLabel(keyFor(name)));
  const slots = variant.more_cards ? TABLE_KEYS : TABLE_KEYS.slice(0, variant.table_size);
  const links = CHAIN_KEYS.slice(0, variant.match_size);
  /** @type {[shown: unknown, effect: string, keys: Content][]} */
  const entries = [
    [true, "Pick a card", keyGrid(slots.map(key))],
    [variant.from_chain, "Pick from the chain", links.map(key)],
    [variant.least_match_size < variant.match_size, "Claim", cap("Enter")],
    [unpicks, "Unpick one, or all", ["Backspace", "Esc"].map(cap)],
  ];
  for (const [name, effect] of Object.entries(commandNames(variant.noun))) {
    entries.push([name === "focus" || commands.includes(name), effect, key(name)]);
  }
  entries.push(
    [true, "Start a game", cap("Enter")],
    [commands.includes("chat"), "Chat", cap("/")],
    [true, "Help", cap("?")],
  );
  return h(
    "dl.keys",
    entries.map(([shown, effect, keys]) => !!shown && h("div", h("dt", effect), h("dd", keys))),
  );
}
