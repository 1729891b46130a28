// Modal dialogs. One is open for as long as it is rendered, so it goes with the screen that owns it.

import { signal } from "@preact/signals";
import { createPortal, type ComponentChildren, type ComponentProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { focusOn } from "./announce";
import { AnswerForm } from "./answer-form";
import { Button, IconButton } from "./buttons";
import { filledIn } from "./fields";
import { useToggle } from "./hooks";
import { t } from "./phrases";
import type { IconName } from "./icons";

export type Closable = { onClose: () => void };
type DialogProps = Closable & { title: string; class?: string; children: ComponentChildren };

/** In the order that they were opened. */
const openDialogs = signal<HTMLDialogElement[]>([]);

/** Puts its children in the topmost dialog if one is open, since all else is dimmed and inert. */
export function OnTop({ children }: { children: ComponentChildren }) {
  const dialog = openDialogs.value.at(-1);
  return dialog ? createPortal(children, dialog) : children;
}

export function Dialog({ title, onClose, class: kind, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  useLayoutEffect(() => (ref.current ? show(ref.current) : undefined), []);
  // Only the backdrop is the dialog itself: its two children cover the rest.
  const isBackdrop = (event: Event) => event.target === ref.current;
  return createPortal(
    <dialog
      ref={ref}
      class={kind}
      aria-label={title}
      onClose={onClose}
      onPointerDown={(event) => (pressedBackdrop.current = isBackdrop(event))}
      // Closing any sooner would pass the rest of a tap to the card or button underneath.
      onClick={(event) => pressedBackdrop.current && isBackdrop(event) && onClose()}
    >
      <div class="dialog-head">
        <h2>{title}</h2>
        <IconButton icon="close" label={t("Close")} onClick={onClose} />
      </div>
      <div class="dialog-body stack" tabIndex={0}>
        {children}
      </div>
    </dialog>,
    document.body,
  );
}

/** Opens a dialog, and returns what closes it. */
function show(dialog: HTMLDialogElement) {
  const opener = document.activeElement;
  dialog.showModal();
  openDialogs.value = [...openDialogs.peek(), dialog];
  // Left on "Close", focus is ringed in Safari even after a tap.
  focusOn(dialog.querySelector("h2"));
  // Firefox would scroll it as far as the last dialog was scrolled.
  dialog.lastElementChild?.scrollTo(0, 0);
  return () => {
    // Its owner has closed it already, and may have put another dialog in its place.
    dialog.addEventListener("close", (event) => event.stopImmediatePropagation(), true);
    dialog.close();
    openDialogs.value = openDialogs.peek().filter((other) => other !== dialog);
    // A header's button would take the Enter that is meant for the game. Tab still goes on from it.
    if (opener instanceof HTMLElement && opener.closest("header")) opener.blur();
  };
}

type ConfirmProps = Closable & {
  title: string;
  text: ComponentChildren;
  action: string;
  onConfirm: () => unknown;
};

/** Asks before doing something that cannot be undone. */
export function Confirm({ title, text, action, onConfirm, onClose }: ConfirmProps) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="row">
        <Button class="danger" onClick={confirm}>
          {action}
        </Button>
        <Button onClick={onClose}>{t("Cancel")}</Button>
      </div>
    </Dialog>
  );
}

type PromptProps = Closable & {
  title: string;
  label: string;
  action: string;
  initial?: string;
  text?: ComponentChildren;
  /** If this throws, the dialog says why and stays open. */
  onAnswer: (answer: string) => unknown;
};

/** Asks for one line of text. */
export function Prompt({ title, label, action, initial, text, onAnswer, onClose }: PromptProps) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  const submit = async (answer: string) => {
    await onAnswer(filledIn(answer));
    onClose();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      {text && <p>{text}</p>}
      <AnswerForm
        ref={input}
        label={label}
        initial={initial}
        literal
        action={action}
        class="primary"
        onSubmit={submit}
      />
    </Dialog>
  );
}

type DialogButtonProps = Omit<ComponentProps<typeof Button>, "children"> & {
  label: string;
  children: (close: () => void) => ComponentChildren;
};

/** The same as `DialogButton`, with only an icon to be seen. */
export function IconDialogButton({ children, ...props }: DialogButtonProps & { icon: IconName }) {
  const { isOpen, open, close } = useToggle();
  return (
    <>
      <IconButton {...props} onClick={open} />
      {isOpen && children(close)}
    </>
  );
}

/** A button, and the dialog that it opens. */
export function DialogButton({ label, children, ...props }: DialogButtonProps) {
  const { isOpen, open, close } = useToggle();
  return (
    <>
      <Button {...props} onClick={open}>
        {label}
      </Button>
      {isOpen && children(close)}
    </>
  );
}
