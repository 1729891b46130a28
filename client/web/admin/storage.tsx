// What is stored, and a copy of it to keep.

import { ActionButton } from "../base/action-buttons";
import { FigureRow, Panel } from "../base/blocks";
import { messageOf } from "../base/format";
import { saveFile } from "../base/save-file";
import { outcome, tellFailure } from "./actions";
import { ask, fetchBackup } from "./api";
import { SELDOM, usePolled } from "./polling";
import { counted, figure, size } from "./words";

export function StoragePanel() {
  const latest = usePolled(() => ask("storage"), [], SELDOM);
  if (!latest) return null;
  const { engine, bytes, people, rooms, games, retention_days: days } = latest.answer;
  const counts = { People: figure(people), Rooms: figure(rooms), Games: figure(games) };
  return (
    <Panel title="Storage">
      <p class="muted">
        In {engine}. Finished games are kept for {days > 0 ? counted(days, "day") : "good"}.
      </p>
      <FigureRow figures={{ Size: size(bytes), ...counts }} />
      {engine === "SQLite" ? (
        <div class="row">
          <ActionButton icon="download" label="Download a backup" onAct={downloadBackup} />
          <p class="muted">
            It holds everyone’s names and games, so keep it safe. To go back to one, stop the server
            and run <code>tercet-server restore FILE</code>.
          </p>
        </div>
      ) : (
        <p class="muted">
          Back it up with <code>pg_dump</code>.
        </p>
      )}
    </Panel>
  );
}

async function downloadBackup() {
  outcome.value = { text: "Making a backup…" };
  try {
    const file = await fetchBackup();
    saveFile(file, file.name);
    outcome.value = { text: `Downloaded ${file.name} (${size(file.size)}).` };
  } catch (error) {
    tellFailure(`No backup was saved. ${messageOf(error)}`);
  }
}
