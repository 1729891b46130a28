// What is stored, and a copy of it to keep.

import { button, fill, h, redraw } from "../ui/dom.js";
import { messageOf } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { tell } from "./actions.js";
import { ask, fetchBackup } from "./api.js";
import { counted, figure, size } from "./words.js";

/** @import { Storage } from "./api.js" */

/** Counting rows is work for a large store. */
const FRESH_MS = 5 * 60_000;
/** The browser reads the file some time after it has been told to save it. */
const SAVING_MS = 60_000;

export function storagePanel() {
  const [figures, backup] = [h("div.stack"), h("div.stack")];
  let countedAt = -Infinity;
  return {
    element: h("section.panel.stack", h("h2", "Storage"), figures, backup),
    async refresh(/** @type {boolean} */ asked) {
      if (!asked && Date.now() - countedAt < FRESH_MS) return;
      /** @type {Storage} */
      const storage = await ask("storage");
      countedAt = Date.now();
      fill(figures, figuresOf(storage));
      redraw(backup, storage.engine, () => backupOf(storage));
    },
  };
}

/** @param {Storage} storage */
function figuresOf({ engine, bytes, people, rooms, games, retention_days: days }) {
  const figures = {
    Size: size(bytes),
    People: figure(people),
    Rooms: figure(rooms),
    Games: figure(games),
  };
  const kept = days > 0 ? `for ${counted(days, "day")}` : "for good";
  return [
    h("p.muted", `In ${engine}. Finished games are kept ${kept}.`),
    h(
      "dl.figures",
      Object.entries(figures).map(([name, value]) => h("div", h("dt.muted", name), h("dd", value))),
    ),
  ];
}

/** @param {Storage} storage */
function backupOf({ engine }) {
  if (engine !== "SQLite") return h("p.muted", "Back it up with ", h("code", "pg_dump"), ".");
  let busy = false;
  const download = async () => {
    if (busy) return;
    busy = true;
    tell("Making a backup…");
    try {
      save(await fetchBackup());
    } catch (error) {
      tell(h("span.error", `No backup was saved. ${messageOf(error)}`));
    }
    busy = false;
  };
  return [
    h("div.row", button("", [icon("download"), "Download a backup"], download)),
    h(
      "p.muted",
      "It holds everyone’s names and games, so keep it safe. To go back to one, stop the server and run ",
      h("code", "tercet-server restore FILE"),
      ".",
    ),
  ];
}

/** @param {File} file */
function save(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
  tell(`Downloaded ${file.name} (${size(file.size)}).`);
}
