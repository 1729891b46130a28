// Buttons that do something that may fail. Each says why, beside itself, if its action throws.

import type { ComponentChildren, ComponentProps } from "preact";
import { Button, IconButton } from "./buttons";
import { Confirm } from "./dialog";
import { Failure } from "./fields";
import { useAttempt, useToggle } from "./hooks";

type Props = Pick<ComponentProps<typeof Button>, "class" | "icon" | "disabled" | "aria-label"> & {
  label: string;
  onAct: () => unknown;
};

export function ActionButton({ label, onAct, ...props }: Props) {
  const { attempt, failure } = useAttempt();
  return (
    <>
      <Button {...props} onClick={() => attempt(async () => onAct())}>
        {label}
      </Button>
      {failure && <Failure>{failure}</Failure>}
    </>
  );
}

/** The question's `title` and its `action` are the label, unless they are given. */
type ConfirmProps = Props & { title?: string; text: ComponentChildren; action?: string };

/** Asks first, unless it has no `text` to ask with. With an `icon`, it shows nothing else. */
export function ConfirmButton({ label, icon, title, text, action, onAct, ...props }: ConfirmProps) {
  const { attempt, failure } = useAttempt();
  const question = useToggle();
  const act = () => attempt(async () => onAct());
  const press = text ? question.open : act;
  return (
    <>
      {icon ? (
        <IconButton {...props} icon={icon} label={label} onClick={press} />
      ) : (
        <Button {...props} onClick={press}>
          {label}
        </Button>
      )}
      {failure && <Failure>{failure}</Failure>}
      {question.isOpen && (
        <Confirm
          title={title ?? label}
          text={text}
          action={action ?? label}
          onConfirm={act}
          onClose={question.close}
        />
      )}
    </>
  );
}
