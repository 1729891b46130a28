// The open rooms, and who is in them.

import { signal } from "@preact/signals";
import { ConfirmButton } from "../base/action-buttons";
import { SearchBox } from "../base/search-box";
import { act } from "./actions";
import { ask, type OpenRoom } from "./api";
import { usePolled } from "./polling";
import { SteadyList, type Entry } from "./steady-list";
import { counted, PersonLink } from "./words";

/** What the operator typed is still there after a look at another view. */
const typed = signal("");

export function Rooms() {
  const name = typed.value;
  const latest = usePolled(async () => {
    const { total, items } = await ask("rooms", { name });
    if (items.length === 0) return { items, caption: name ? "No room found." : "No room is open." };
    const part = total > items.length ? `${items.length} of ` : "";
    return { items, caption: `${part}${counted(total, "open room")}.` };
  }, [name]);
  return (
    <SteadyList title="Rooms" latest={latest} entryOf={entryOf}>
      <SearchBox label="Find a room" initial={name} onSearch={(text) => (typed.value = text)} />
    </SteadyList>
  );
}

function entryOf({ room, rules, variant, running, public: listed, people }: OpenRoom): Entry {
  return {
    key: room,
    title: room,
    tags: [
      running && <span class="tag good">Playing</span>,
      listed && <span class="tag">Public</span>,
    ],
    note: `${counted(people.length, "person", "people")} · ${rules} rules · ${variant}`,
    details: <ul class="members row">{people.map(memberOf)}</ul>,
    buttons: (
      <ConfirmButton
        class="quiet danger"
        label="Close room…"
        title={`Close ${room}?`}
        text="Everyone in it is sent away, and its chat and any game in play are lost. This cannot be undone."
        action="Close it for good"
        onAct={() => act({ action: "close-room", subject: room })}
      />
    ),
  };
}

function memberOf(person: OpenRoom["people"][number]) {
  const notes = [person.maker && "host", !person.seated && "not playing"].filter(Boolean);
  return (
    <li>
      <PersonLink {...person} />
      {notes.length > 0 && <span class="muted"> ({notes.join(", ")})</span>}
    </li>
  );
}
