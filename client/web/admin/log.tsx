// What operators have done, here or with a command.

import { UndoButton } from "./actions";
import { ask, type LogEntry } from "./api";
import { usePolled } from "./polling";
import { SteadyList, type Entry } from "./steady-list";
import { counted, moment, whatWasDone } from "./words";

export function Log() {
  const latest = usePolled(async () => {
    const { items } = await ask("log");
    const caption = `${counted(items.length, "recent action")}, newest first.`;
    return { items, caption: items.length > 0 ? caption : "Nothing has been done yet." };
  }, []);
  return <SteadyList title="Log" latest={latest} entryOf={entryOf} />;
}

function entryOf(entry: LogEntry): Entry {
  return {
    key: `${entry.at} ${entry.action} ${entry.subject}`,
    text: whatWasDone(entry),
    note: `${entry.by === "command" ? "By a command" : `From ${entry.by}`}, ${moment(entry.at)}`,
    buttons: <UndoButton {...entry} />,
  };
}
