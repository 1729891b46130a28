// Doing something to the server, and saying what came of it.

import { button, fill, h } from "../ui/dom.js";
import { messageOf } from "../ui/format.js";
import { iconButton } from "../ui/icons.js";
import { ask, failedFor } from "./api.js";
import { deed } from "./words.js";

/** @import { Content } from "../ui/dom.js" */
/** @import { Action, Entry } from "./api.js" */

/** It floats over the page, and so moves nothing. */
export const outcome = h("div.outcome", { role: "status" });

let refresh = async () => {};

/** @param {() => Promise<void>} show brings the page up to date */
export function afterEachAction(show) {
  refresh = show;
}

/** @param {Content} text @param {Content} [offer] */
export function tell(text, offer) {
  const dismiss = iconButton("close", "Dismiss", () => fill(outcome));
  fill(outcome, h("p", text), offer, dismiss);
}

/** @param {unknown} error */
function tellFailure(error) {
  const doubt = failedFor(error, "silence") ? " The log will show whether it was done." : "";
  tell(h("span.error", messageOf(error), doubt));
}

/**
 * Does an action, and offers to undo it if the log does. A refusal is thrown.
 * @param {Action} action
 * @param {boolean} [undoing] then a second press in the same place must not do it all again
 * @returns {Promise<boolean>} false if another is still under way
 */
export async function perform(action, undoing) {
  // The second click of a double click arrives before the answer to the first.
  if (document.body.dataset.busy) return false;
  document.body.dataset.busy = "true";
  try {
    const { message } = await ask("actions", { body: action });
    const [log] = await Promise.all([ask("log").catch(() => null), refresh()]);
    /** @type {Entry | undefined} */
    const entry = log?.items.find(
      (/** @type {Entry} */ it) =>
        it.action === action.action && (!action.subject || it.subject === action.subject),
    );
    tell(entry ? deed(entry) : message, entry && !undoing && undoButton(entry));
    return true;
  } finally {
    delete document.body.dataset.busy;
  }
}

/** @param {Action} action @param {boolean} [undoing] */
export function act(action, undoing) {
  return perform(action, undoing).catch((error) => {
    tellFailure(error);
    // Someone else may have got there first.
    refresh();
  });
}

/** @param {string} label @param {Action} action */
export function actionButton(label, action, classes = "") {
  return button(`.quiet${classes}`, label, () => act(action));
}

/** @param {Entry} entry */
export function undoButton({ undo, subject, game }) {
  if (!undo) return null;
  return button(".quiet", "Undo", () =>
    act({ action: undo, subject, game: game || undefined }, true),
  );
}
