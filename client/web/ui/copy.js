import { t } from "../language/phrases.js";
import { announce } from "./announce.js";
import { button, fill, h } from "./dom.js";
import { icon } from "./icons.js";

const CONFIRMATION_MS = 2000;

/**
 * A button that copies some text, and says so.
 * @param {string} label
 * @param {() => string} text
 * @param {string} classes
 */
export function copyButton(label, text, classes = "") {
  const element = button(classes, [icon("copy"), label], async () => {
    const copied = await copy(text(), element);
    const outcome = copied ? t("Copied") : t("Could not copy");
    fill(element, icon(copied ? "check" : "close"), outcome);
    announce(outcome);
    setTimeout(() => fill(element, icon("copy"), label), CONFIRMATION_MS);
  });
  return element;
}

/**
 * Text that can be read, selected and copied with one press.
 * @param {string} label
 * @param {string} text
 */
export function copyLine(label, text) {
  const input = h("input", { readonly: true, dir: "ltr", value: text, "aria-label": label });
  // Not on focus: Safari would go on to put the caret where the press was.
  input.addEventListener("click", () => input.select());
  return h(
    "div.line",
    input,
    copyButton(t("Copy"), () => text),
  );
}

/**
 * @param {string} text
 * @param {HTMLElement} source
 */
async function copy(text, source) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP has no clipboard API. The stand-in sits by the button, because an open dialog
    // makes the rest of the page inert.
    const area = h("textarea.unseen", { readonly: true }, text);
    const focused = document.activeElement;
    source.after(area);
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    if (focused === source) source.focus();
    return copied;
  }
}
