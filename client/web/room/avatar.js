import { h, withVariables } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** Successive players get hues a golden angle apart, which keeps any few of them distinct. */
const HUE_STEP = 137.5;

/** @param {string} id */
export function hueOf(id) {
  const sum = Array.from(id).reduce((total, char) => total * 10 + char.charCodeAt(0), 0);
  return Math.round(sum * HUE_STEP) % 360;
}

/** @param {{id: string, name: string, bot?: string}} player */
export function avatar({ id, name, bot }) {
  const initial = Array.from(name)[0]?.toUpperCase();
  const element = h(
    "span.avatar",
    { "aria-hidden": "true", translate: "no" },
    bot ? icon("bot") : initial,
  );
  return withVariables(element, { hue: hueOf(id) });
}
