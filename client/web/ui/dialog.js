import { t } from "../language/phrases.js";
import { button, focusOn, h } from "./dom.js";
import { lineForm } from "./fields.js";
import { messageOf } from "./format.js";
import { iconButton } from "./icons.js";

/** @import { Content } from "./dom.js" */
/** @typedef {{close: () => void, signal: AbortSignal}} Life `signal` is aborted when it closes */

/**
 * Opens a modal dialog.
 * @param {string} title
 * @param {(life: Life) => Content} draw
 */
export function openDialog(title, draw) {
  // One that is fetched on demand can be asked for twice before it opens.
  if ([...document.querySelectorAll("dialog[open] h2")].some((it) => it.textContent === title))
    return;
  const life = new AbortController();
  const dialog = h("dialog", { "aria-label": title });
  const close = () => dialog.close();
  const heading = h("h2", title);
  const body = h("div.dialog-body.stack", { tabindex: 0 }, draw({ close, signal: life.signal }));
  dialog.append(h("div.dialog-head", heading, iconButton("close", t("Close"), close)), body);
  // Only the backdrop is the dialog itself: its two children cover the rest.
  let onBackdrop = false;
  dialog.addEventListener("pointerdown", ({ target }) => (onBackdrop = target === dialog));
  // Closing any sooner would pass the rest of a tap to the card or button underneath.
  dialog.addEventListener("click", ({ target }) => onBackdrop && target === dialog && close());
  dialog.addEventListener("close", () => {
    life.abort();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  // Left on "Close", focus is ringed in Safari even after a tap.
  focusOn(heading);
  // Firefox would scroll it as far as the last dialog was scrolled.
  body.scrollTo(0, 0);
}

/**
 * Asks before doing something that cannot be undone.
 * @param {{title: string, text: string, action: string}} question
 * @param {() => unknown} act
 * @param {(life: Life) => void} [watch] can withdraw the question
 */
export function askFirst({ title, text, action }, act, watch) {
  openDialog(title, (life) => {
    watch?.(life);
    const confirm = () => {
      life.close();
      act();
    };
    return [
      h("p", text),
      h("div.row", button(".danger", action, confirm), button("", t("Cancel"), life.close)),
    ];
  });
}

/**
 * Asks for one line of text. If `use` throws, the dialog says why and stays open.
 * @param {{title: string, label: string, action: string, value?: string, text?: Content}} question
 * @param {(answer: string) => unknown} use
 */
export function askForText({ title, label, action, value, text }, use) {
  const input = h("input", { value, "aria-label": label, spellcheck: "false" });
  const failure = h("p.error", { role: "alert" });
  openDialog(title, ({ close }) => [
    text && h("p", text),
    lineForm(input, h("button.button.primary", action), async (answer) => {
      try {
        await use(answer);
        close();
      } catch (error) {
        failure.textContent = messageOf(error);
      }
    }),
    failure,
  ]);
  input.focus();
  input.select();
}
