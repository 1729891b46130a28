import { h } from "./dom.js";

const KEPT = 10;

/**
 * Has a screen reader say something. Each line is a new node, so a repeat is spoken too.
 * @param {string} text
 */
export function announce(text) {
  const region = document.getElementById("announcer");
  region?.append(h("p", text));
  if (region && region.childElementCount > KEPT) region.firstElementChild?.remove();
}
