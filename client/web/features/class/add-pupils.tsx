import { useState } from "preact/hooks";
import { ActionButton } from "../../base/action-buttons";
import { Name } from "../../base/blocks";
import { Field, Switch, UNCORRECTED } from "../../base/fields";
import { t } from "../../base/phrases";
import { useAnswer } from "../../model/api";
import { readNames } from "./pasted-names";

/** Room for a whole school's register, with all its other columns. */
const PASTE_LENGTH = 100_000;

type Props = { room: string; known: string[]; onAdd: (names: string[]) => Promise<unknown> };

/** A field to paste names into, and what was understood of them. */
export function AddPupils({ room, known, onAdd }: Props) {
  const [text, setText] = useState("");
  const [surnameFirst, setSurnameFirst] = useState(false);
  const longest = useAnswer("GET /v1/server").value?.max_name_length;
  const members = useAnswer("GET /v1/rooms/{room}/members", { room }).value?.items;
  const taken = members?.flatMap(({ name, removed }) => (removed ? [] : name)) ?? [];
  const { names, isOrderUnknown } = readNames(text, surnameFirst);
  const lines = preview(names, known, taken, longest);
  const added = lines.filter(({ isKnown }) => !isKnown).map(({ name }) => name);
  const count = added.length;
  const label = count
    ? t("Add {count, plural, one {# pupil} other {# pupils}}", { count })
    : t("Add pupils");
  return (
    <>
      <label class="class-field">
        {t("Names, one on each line")}
        <textarea
          rows={6}
          dir="auto"
          maxLength={PASTE_LENGTH}
          {...UNCORRECTED}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {isOrderUnknown && (
        <Field label={t("The first column has surnames")}>
          <Switch value={surnameFirst} onChange={setSurnameFirst} />
        </Field>
      )}
      {lines.length > 0 && (
        <ol class="name-preview" aria-label={t("Names to add")}>
          {lines.map(({ name, note }) => (
            <li>
              <Name>{name}</Name> {note && <span class="tag">{note}</span>}
            </li>
          ))}
        </ol>
      )}
      <ActionButton class="primary" label={label} disabled={!count} onAct={() => onAdd(added)} />
    </>
  );
}

/** Pasting the whole register again adds only the newcomers. Visitors' names are `taken` too. */
function preview(names: string[], known: string[], taken: string[], longest = Infinity) {
  const unmatched = known.map((name) => name.replace(/ \(?\d+\)?$/, ""));
  const seen = new Set(taken);
  return names.map((whole) => {
    const name = [...whole].slice(0, longest).join("").trim();
    const at = unmatched.findIndex((it, nth) => it === name || (it && known[nth] === name));
    const isKnown = at >= 0;
    if (isKnown) unmatched[at] = "";
    const note = isKnown
      ? t("Already on the list")
      : seen.has(name)
        ? t("Same name: gets a number")
        : name !== whole && t("Shortened");
    seen.add(name);
    return { name, isKnown, note };
  });
}
