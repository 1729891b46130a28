import type { ComponentProps } from "preact";
import { Button } from "./buttons";
import { Failure, LineForm } from "./fields";
import { useAttempt } from "./hooks";

type Props = Omit<ComponentProps<typeof LineForm>, "children" | "class"> & {
  action: string;
  /** Of the button. */
  class?: string;
  /** What is wrong with `initial`. */
  fault?: string;
};

/** A line of text with its button. If `onSubmit` throws, it says why. */
export function AnswerForm({ action, class: kind, fault, onSubmit, ...line }: Props) {
  const { attempt, failure } = useAttempt(fault);
  return (
    <>
      <LineForm {...line} onSubmit={(text, clear) => attempt(async () => onSubmit(text, clear))}>
        <Button type="submit" class={kind}>
          {action}
        </Button>
      </LineForm>
      <Failure>{failure}</Failure>
    </>
  );
}
