// Doing something to the server, and saying what came of it.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button, classes, IconButton } from "../base/buttons";
import { messageOf } from "../base/format";
import { ask, post, SILENCE, type Action, type LogEntry } from "./api";
import { actionsDone } from "./polling";
import { whatWasDone } from "./words";

const BUTTONS = {
  ban: ["Ban", "danger"],
  unban: ["Lift ban"],
  "hide-name": ["Hide name"],
  "show-name": ["Show name"],
  "restore-scores": ["Restore scores"],
  "close-report": ["Close report", "primary"],
  "reopen-report": ["Reopen"],
  "end-notice": ["End notice"],
};

export const outcome = signal<{ text: ComponentChildren; undoable?: LogEntry } | null>(null);
export const isBusy = signal(false);

export function tellFailure(text: string) {
  outcome.value = { text: <span class="error">{text}</span> };
}

/**
 * Does an action and offers to undo it, unless it `isUndoing`: a second press in the same place
 * would do it all again. Throws a refusal, and returns false if another action is under way.
 */
export async function perform(action: Action, isUndoing = false) {
  // The second click of a double click arrives before the answer to the first.
  if (isBusy.value) return false;
  isBusy.value = true;
  try {
    // Even after a refusal the page may be out of date: someone else may have got there first.
    const { message } = await post(action).finally(() => actionsDone.value++);
    const log = await ask("log").catch(() => null);
    const entry = log?.items.find(
      (it) => it.action === action.action && (!action.subject || it.subject === action.subject),
    );
    const text = entry ? whatWasDone(entry) : message;
    outcome.value = { text, undoable: isUndoing ? undefined : entry };
    return true;
  } finally {
    isBusy.value = false;
  }
}

/** As `perform`, but it shows a refusal. */
export function act(action: Action, isUndoing = false) {
  return perform(action, isUndoing).catch((error) => {
    const doubt = error === SILENCE ? " The log will show whether it was done." : "";
    tellFailure(messageOf(error) + doubt);
  });
}

export function ActButton(action: Action & { action: keyof typeof BUTTONS }) {
  const [label, kind] = BUTTONS[action.action];
  return (
    <Button class={classes("quiet", kind)} onClick={() => act(action)}>
      {label}
    </Button>
  );
}

export function UndoButton({ undo, subject, game }: LogEntry) {
  if (!undo) return null;
  const action = { action: undo, subject, game: game || undefined };
  return (
    <Button class="quiet" onClick={() => act(action, true)}>
      Undo
    </Button>
  );
}

export function Outcome() {
  const { text, undoable } = outcome.value ?? {};
  return (
    <div class="outcome line" role="status">
      {text && <p>{text}</p>}
      {undoable && <UndoButton {...undoable} />}
      {text && <IconButton icon="close" label="Dismiss" onClick={() => (outcome.value = null)} />}
    </div>
  );
}
