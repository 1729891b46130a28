// Finding a person.

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { Select, type Options } from "../base/fields";
import { SearchBox } from "../base/search-box";
import { ActButton } from "./actions";
import { ask, type Person } from "./api";
import { usePolled } from "./polling";
import { RemoveScoresButton, sanctionButtons, sanctionTags } from "./sanctions";
import { SteadyList, type Entry } from "./steady-list";
import { counted, moment, PersonName } from "./words";

const LEAD =
  "A ban shuts someone out of the server. Hiding takes their name off the score lists. There is no sign-up, so a banned person can come back as someone new.";
/** The server gives no more than this. */
const MOST = 50;
const FILTERS: Options<string> = [
  ["", "Everyone"],
  ["sanctioned", "Banned or hidden"],
];

/** What the operator typed is still there after a look at another view. */
const typed = signal("");

/** `linked` is the id of the person whom a link named, or empty. */
export function People({ linked }: { linked: string }) {
  const [name, setName] = useState(linked || typed.peek());
  const [only, setOnly] = useState("");
  const search = (text: string) => setName((typed.value = text));
  const latest = usePolled(async () => {
    const { items } = await ask("people", { name, only });
    if (items.length === 0)
      return { items, caption: name || only ? "Nobody found." : "Nobody yet." };
    const more = items.length === MOST ? " Search to find others." : "";
    return { items, caption: `${counted(items.length, "person", "people")}, latest first.${more}` };
  }, [name, only]);
  return (
    <SteadyList title="People" lead={LEAD} latest={latest} entryOf={entryOf}>
      <SearchBox label="Find a name or an id" initial={name} onSearch={search} />
      <Select label="Show" options={FILTERS} value={only} onChange={setOnly} />
    </SteadyList>
  );
}

function entryOf(person: Person): Entry {
  const { player, name, seen_at, removed_scores } = person;
  return {
    key: player,
    title: <PersonName name={name} />,
    tags: [sanctionTags(person), removed_scores > 0 && <span class="tag">Scores removed</span>],
    note: [`Last seen ${moment(seen_at)} · `, <code>{player}</code>],
    buttons: [
      sanctionButtons(person),
      <RemoveScoresButton {...person} />,
      removed_scores > 0 && <ActButton action="restore-scores" subject={player} />,
    ],
  };
}
