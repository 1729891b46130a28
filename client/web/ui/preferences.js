// The viewer's own choices, which never reach the server.

import { Channel } from "./channel.js";
import { Stored } from "./storage.js";

const DEFAULTS = {
  theme: "auto",
  face: "auto",
  palette: "standard",
  /** Of the palette "own". @type {string[]} */
  colours: [],
  marks: false,
  keys: true,
  /** For each orientation, the keys that the person has moved. @type {Record<string, Record<string, string>>} */
  ownKeys: {},
  orientation: "auto",
  focus: false,
  sound: true,
  level: "beginner",
  /** Whether the computer plays as the rival, and not at `level`. */
  rival: false,
};

/** @typedef {typeof DEFAULTS} Preferences */

/** @type {Stored<Partial<Preferences>>} */
const stored = new Stored("preferences");

/** @type {Readonly<Preferences>} */
export let preferences = DEFAULTS;
export const preferencesChanged = new Channel();

/** @param {Partial<Preferences>} change */
export function prefer(change) {
  stored.set({ ...stored.get(), ...change });
  apply();
}

/** Whether the browser darkens even a page that asks it not to, which only the dark theme survives. */
function isForcedDark() {
  const probe = document.body.appendChild(document.createElement("i"));
  Object.assign(probe.style, { colorScheme: "only light", backgroundColor: "canvas" });
  const forced = getComputedStyle(probe).backgroundColor !== "rgb(255, 255, 255)";
  probe.remove();
  return forced && !matchMedia("(forced-colors: active)").matches;
}

function apply() {
  preferences = { ...DEFAULTS, ...stored.get() };
  document.documentElement.dataset.theme = isForcedDark() ? "dark" : preferences.theme;
  document.documentElement.dataset.keys = String(preferences.keys);
  document.documentElement.dataset.focus = String(preferences.focus);
  preferencesChanged.emit();
}

addEventListener("storage", ({ key }) => key?.endsWith("preferences") && apply());
apply();
