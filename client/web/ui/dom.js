// Builds elements. Strings only ever become text nodes, so a name or a chat line cannot be markup.

import { located } from "./base.js";
import { number } from "./format.js";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Content */
/** @typedef {string | number | boolean | undefined | ((event: any) => unknown)} Attribute */
/** @typedef {Content | Record<string, Attribute>} Part */

/**
 * @template {string} S
 * @typedef {S extends `${infer Tag}.${string}` ? Tag : S} TagOf
 */

/** These hold people's names, keys and commands, which a browser must not translate. */
const LITERAL = ["bdi", "kbd", "code"];
const ADDRESSES = ["href", "src"];

/**
 * An HTML element. `h("p.hint", {id: "a", onclick}, "text")` takes a tag with classes, then
 * attributes, listeners and content in any order.
 * @template {string} S
 * @param {S} selector
 * @param {...Part} parts
 * @returns {HTMLElementTagNameMap[TagOf<S> & keyof HTMLElementTagNameMap]}
 */
export function h(selector, ...parts) {
  return /** @type {any} */ (build("http://www.w3.org/1999/xhtml", selector, parts));
}

/**
 * An SVG element, written as for {@link h}.
 * @param {string} selector
 * @param {...Part} parts
 */
export function svg(selector, ...parts) {
  return /** @type {SVGElement} */ (build("http://www.w3.org/2000/svg", selector, parts));
}

/**
 * @param {string} classes such as ".primary.large", or ""
 * @param {Content} label
 * @param {() => unknown} press
 */
export function button(classes, label, press) {
  return h(`button.button${classes}`, { type: "button", onclick: () => press() }, label);
}

/**
 * Replaces an element's content.
 * @param {Element} element
 * @param {...Content} content
 */
export function fill(element, ...content) {
  element.replaceChildren(...nodes(content));
}

/** @param {HTMLElement | null} heading */
export function focusOn(heading) {
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Replaces an element's content only when `facts` have changed, so that focus and selections
 * within it outlast the states that do not concern it.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => Content} draw
 */
export function redraw(element, facts, draw) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  fill(element, draw());
}

/**
 * Sets custom properties. The Content-Security-Policy forbids the style attribute, but not this.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Record<string, string | number>} values
 */
export function withVariables(element, values) {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}

/**
 * @param {string} namespace
 * @param {string} selector
 * @param {Part[]} parts
 */
function build(namespace, selector, parts) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElementNS(namespace, tag);
  if (classes.length > 0) element.classList.add(...classes);
  if (LITERAL.includes(tag)) element.setAttribute("translate", "no");
  for (const part of parts) {
    if (part && typeof part === "object" && !(part instanceof Node) && !Array.isArray(part)) {
      for (const [name, value] of Object.entries(part)) assign(element, name, value);
    } else {
      element.append(...nodes([part]));
    }
  }
  return element;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {Attribute} value
 */
function assign(element, name, value) {
  if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
  else if (typeof value === "string" && ADDRESSES.includes(name))
    element.setAttribute(name, located(value));
  else if (value === true) element.setAttribute(name, "");
  else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
}

/** @param {Content[]} content */
function nodes(content) {
  return content
    .flat(2)
    .filter((leaf) => leaf !== false && leaf !== null && leaf !== undefined)
    .map((leaf) => (typeof leaf === "number" ? number(leaf) : leaf));
}
