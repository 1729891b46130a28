// The blocks that pages are made of.

import { h } from "./dom.js";

/** @import { Content } from "./dom.js" */

/**
 * @param {string} title
 * @param {Content} lead
 * @param {Content} [actions]
 */
export function pageHead(title, lead, actions) {
  return h("div.page-head", h("h1", title), h("p.lead", lead), actions);
}

/**
 * A page's opening, with the one thing to do there.
 * @param {{eyebrow?: string, title: Content, text: string, action: Content, art?: Node}} parts
 */
export function hero({ eyebrow, title, text, action, art = cardBacks() }) {
  const words = [eyebrow && h("p.eyebrow", eyebrow), h("h1", title), h("p", text)];
  return h("section.hero.felt", h("div.stack", words, h("div.row", action)), art);
}

/**
 * @param {string} title
 * @param {...Content} content
 */
export function panel(title, ...content) {
  return h("section.panel.stack", h("h2", title), ...content);
}

/**
 * One of several things to choose from.
 * @param {{picture: Node, title: string, note: Content, open: () => void}} parts
 */
export function tile({ picture, title, note, open }) {
  const face = [h("span", { "aria-hidden": "true" }, picture), h("b", title)];
  return h("button.panel.tile", { type: "button", onclick: open }, face, note);
}

/** @param {Record<string, string | number>} figures by name */
export function figureRow(figures) {
  return h(
    "dl.figure-row",
    Object.entries(figures).map(([name, value]) => h("div", h("dt", name), h("dd", value))),
  );
}

export function cardBacks() {
  return h("div.fan", h("div.card-back"), h("div.card-back"), h("div.card-back"));
}
