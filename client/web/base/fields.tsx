// Labelled form controls.

import {
  createContext,
  type ComponentChildren,
  type ComponentProps,
  type TargetedSubmitEvent,
} from "preact";
import { useContext, useId, useState } from "preact/hooks";
import { t } from "./phrases";

export type Options<V> = [value: V, label: string][];

const FieldContext = createContext<{ id?: string; "aria-describedby"?: string }>({});

/** The attributes that tie a control to the label of the `Field` around it. */
export function useField() {
  return useContext(FieldContext);
}

type FieldProps = { label: string; about?: ComponentChildren; children: ComponentChildren };

/** A control with its label and, below that, a few words on what it does. */
export function Field({ label, about, children }: FieldProps) {
  const id = useId();
  const aboutId = about ? `${id}-about` : undefined;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <FieldContext.Provider value={{ id, "aria-describedby": aboutId }}>
        {children}
      </FieldContext.Provider>
      {about && (
        <p class="muted" id={aboutId}>
          {about}
        </p>
      )}
    </div>
  );
}

/** Outside a `Field`, a control needs a `label`. */
type Control<V> = { value: V; onChange: (value: V) => unknown; label?: string; disabled?: boolean };
type Choice<V> = Control<NoInfer<V>> & { options: Options<V> };

/** A drop-down list. */
export function Select<V extends string | number>(props: Choice<V>) {
  const { options, value, onChange, label, disabled } = props;
  return (
    <select
      {...useField()}
      aria-label={label}
      disabled={disabled}
      value={value}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
    >
      {options.map(([option, text]) => (
        <option value={option}>{text}</option>
      ))}
    </select>
  );
}

/** A few choices, all in view. */
export function Tabs<V extends string | number>(props: Choice<V>) {
  const { options, value, onChange, label, disabled } = props;
  return (
    <div class="tabs" role="group" aria-label={label}>
      {options.map(([option, text]) => (
        <button
          type="button"
          disabled={disabled}
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}

export function Switch({ value, onChange, label, disabled }: Control<boolean>) {
  return (
    <input
      {...useField()}
      type="checkbox"
      role="switch"
      aria-label={label}
      disabled={disabled}
      checked={value}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
  );
}

type FormProps = Omit<ComponentProps<"form">, "onSubmit" | "role"> & {
  onSubmit: (form: HTMLFormElement) => unknown;
};

/** The page handles it itself: the content security policy forbids a real submission. */
export function Form({ onSubmit, ...props }: FormProps) {
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    onSubmit(event.currentTarget);
  };
  return <form {...props} onSubmit={submit} />;
}

type LineFormProps = Omit<ComponentProps<"input">, "onSubmit" | "role" | "type" | "list"> & {
  label: string;
  initial?: string;
  /** Whether it holds a name or a code, which no keyboard should correct. */
  literal?: boolean;
  /** Gets the trimmed text, even if that is blank. */
  onSubmit: (text: string, clear: () => void) => unknown;
  /** The button that sends it, with `type="submit"`. */
  children: ComponentChildren;
};

/** A line of text to send. */
export function LineForm(props: LineFormProps) {
  const { label, initial = "", literal, onSubmit, children, ...input } = props;
  const [text, setText] = useState(initial);
  return (
    <Form class="line" onSubmit={() => onSubmit(text.trim(), () => setText(""))}>
      <input
        {...input}
        {...(literal && UNCORRECTED)}
        aria-label={label}
        autocomplete="off"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {children}
    </Form>
  );
}

/** A typed line, which must not be blank. Throws an error that is fit to show. */
export function filledIn(text: string) {
  if (!text.trim()) throw new Error(t("Type something first."));
  return text;
}

/** With a small c, Preact would set `autocorrect` as a property, which takes "off" for true. */
export const UNCORRECTED = { spellcheck: false, autoCorrect: "off" } as const;

/** What went wrong, read out as it appears. It takes no room while there is nothing to say. */
export function Failure({ children }: { children?: ComponentChildren }) {
  return (
    <p class="error" role="alert">
      {children || null}
    </p>
  );
}
