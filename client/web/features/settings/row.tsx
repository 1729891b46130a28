// One setting: its name, its control, and a few words on what it does.

import type { ComponentProps } from "preact";
import { useRef, useState } from "preact/hooks";
import { Field, Select, Switch, useField, type Options } from "../../base/fields";
import { t } from "../../base/phrases";
import { useAsk } from "../../model/ask";
import type { Room } from "../../model/room";
import type { Command, Settings, Variant } from "../../protocol/types";
import { VariantField } from "../variants/chooser";
import { wallClock } from "../../base/format";

export type SettingKey = Exclude<keyof Settings, "deal" | "ghost">;
type Value = string | number | boolean | null;

export type SettingRows = Partial<Record<SettingKey, SettingRow>>;
type SettingRow = {
  label: string;
  about: string | ((room: Room) => string);
  /** A switch has none. */
  options?: Record<string, string> | ((room: Room) => Options<string | number>);
  /** For an amount that another client chose, and that is not among the options. */
  written?: (amount: number) => string;
  /** False where it would have no effect. */
  applies?: (room: Room) => boolean;
  /** Where what is shown is not the setting's own value. */
  value?: (room: Room) => string | undefined;
  /** Where a change takes more than the one setting. */
  commands?: (value: Value, room: Room) => Command[];
};

/** The part of a row that offers amounts. With `off`, zero is offered too, under that name. */
export function amounts(values: number[], written: (amount: number) => string, off?: string) {
  const named = values.map((value): [number, string] => [value, written(value)]);
  return { written, options: (): Options<number> => (off ? [[0, off], ...named] : named) };
}

type SettingProps = { room: Room; name: SettingKey; row: SettingRow; disabled: boolean };

export function Setting(props: SettingProps) {
  const { room, name, row } = props;
  const [pending, setPending] = useState<Value[]>([]);
  const { ask, failure } = useAsk(room);
  // One change at a time, since each is worked out from the state that the last one left.
  const queue = useRef(Promise.resolve());

  const change = (value: Value) => {
    setPending((values) => [value, ...values]);
    queue.current = queue.current.then(async () => {
      const configure: Command = { type: "configure", settings: { [name]: value } };
      for (const command of row.commands?.(value, room) ?? [configure])
        if (!(await ask(command))) break;
      setPending((values) => values.slice(0, -1));
    });
  };
  const [value = row.value?.(room) ?? room.settings[name] ?? null] = pending;
  const about = (
    <>
      {typeof row.about === "string" ? row.about : row.about(room)}
      <span class="error" role="alert">
        {failure || null}
      </span>
    </>
  );
  return (
    <Field label={row.label} about={about}>
      <Control {...props} value={value} onChange={change} />
    </Field>
  );
}

type ControlProps = { value: Value; disabled: boolean; onChange: (value: Value) => void };

function Control({ room, name, row, value, ...props }: SettingProps & ControlProps) {
  if (name === "variant") return <VariantField {...props} value={value as Variant} />;
  if (name === "title") return <Title {...props} value={value} />;
  if (name === "starts_at") return <StartTime {...props} value={value} />;
  if (!row.options) return <Switch {...props} value={value === true} />;
  const chosen = value as string | number;
  const listed =
    typeof row.options === "function" ? row.options(room) : Object.entries(row.options);
  const options: Options<string | number> = [...listed];
  if (!options.some(([option]) => option === chosen))
    options.push([chosen, row.written?.(Number(chosen)) ?? String(chosen)]);
  return <Select {...props} options={options} value={chosen} />;
}

type TypedProps = ComponentProps<"input"> & { text: string; onDone: (text: string) => void };

/** Text that is sent when its field is left, and that no state may overwrite until then. */
function Typed({ text, onDone, ...input }: TypedProps) {
  const [draft, setDraft] = useState<string>();
  const finish = () => {
    if (draft !== undefined && draft !== text) onDone(draft);
    setDraft(undefined);
  };
  return (
    <input
      {...useField()}
      {...input}
      class="typed-setting"
      value={draft ?? text}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onKeyDown={(event) => event.key === "Enter" && finish()}
      onBlur={finish}
    />
  );
}

function Title({ value, disabled, onChange }: ControlProps) {
  return (
    <Typed
      text={String(value ?? "")}
      maxLength={60}
      dir="auto"
      placeholder={t("title|None")}
      disabled={disabled}
      onDone={(text) => onChange(text.trim() || null)}
    />
  );
}

function StartTime({ value, disabled, onChange }: ControlProps) {
  // The field holds a time of the viewer's own zone, such as "2027-01-31T19:30".
  const local = wallClock(Number(value)).toISOString().slice(0, 16);
  return (
    <Typed
      text={value ? local : ""}
      type="datetime-local"
      // A phone's picker leaves the field focused. A time that is half typed is seldom in the future.
      onChange={({ currentTarget }) => {
        const chosen = new Date(currentTarget.value).getTime();
        if (chosen > Date.now()) onChange(chosen);
      }}
      disabled={disabled}
      onDone={(text) => onChange(text ? new Date(text).getTime() : null)}
    />
  );
}
