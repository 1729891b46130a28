// Labelled form controls.

import { h } from "./dom.js";

/** @typedef {string | number} Value */
/** @typedef {[value: Value, label: string][]} Options */

let made = 0;

/**
 * A drop-down list.
 * @param {Options} options
 * @param {Value} value
 * @param {(value: string) => unknown} change
 */
export function select(options, value, change) {
  const list = h(
    "select",
    options.map(([option, label]) => h("option", { value: option }, label)),
  );
  list.value = String(value);
  list.addEventListener("change", () => change(list.value));
  return list;
}

/**
 * An on/off switch.
 * @param {boolean} on
 * @param {(on: boolean) => unknown} change
 */
export function toggle(on, change) {
  const box = h("input", { type: "checkbox", role: "switch", checked: on });
  box.addEventListener("change", () => change(box.checked));
  return box;
}

/**
 * A control with its label and, below that, a few words on what it does.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string | Node} [about]
 */
export function field(label, control, about) {
  control.id = `field-${++made}`;
  if (about) control.setAttribute("aria-describedby", `${control.id}-about`);
  return h(
    "div.field",
    h("label", { for: control.id }, label),
    control,
    about && h("p.muted", { id: `${control.id}-about` }, about),
  );
}

/**
 * A line of text to send. The CSP forbids real form submission, so `submit` does the work.
 * @param {HTMLInputElement} input
 * @param {HTMLButtonElement} sender
 * @param {(text: string) => unknown} submit
 */
export function lineForm(input, sender, submit) {
  input.autocomplete = "off";
  sender.type = "submit";
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (input.value.trim()) submit(input.value.trim());
  };
  return h("form.line", { onsubmit }, input, sender);
}
