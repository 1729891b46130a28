// The room's past games and its running tally.

import { gameName } from "../games/catalogue.js";
import { download, request } from "../net/api.js";
import { dataTable, pagedTable } from "../records/data-table.js";
import { openDialog } from "../ui/dialog.js";
import { button, fill, h } from "../ui/dom.js";
import { messageOf, points } from "../ui/format.js";
import { icon } from "../ui/icons.js";

/** @import { RoomHistory, Round } from "../net/protocol.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function openHistory(session) {
  openDialog("Past games", ({ signal }) => {
    const [content, failure] = [h("div.stack.history"), h("p.error", { role: "alert" })];
    const fail = (/** @type {unknown} */ error) => fill(failure, messageOf(error));
    const { room, token } = session;
    const path = `/v1/rooms/${room}/history`;
    const save = () => download(`${path}.csv`, `tercet-${room}.csv`, token).catch(fail);
    const load = async () => {
      /** @type {RoomHistory} */
      const history = await request(path, { signal, token });
      if (history.items.length === 0) return fill(content, h("p", "No game has ended here yet."));
      fill(
        content,
        tally(history, session.me),
        h("h3", "Games"),
        pagedTable(history, { label: "Games", empty: "", columns: COLUMNS, signal, token }),
        h("div.row", button(".quiet", [icon("download"), "CSV"], save)),
      );
    };
    load().catch(fail);
    session.happened.on(({ kind }) => kind === "game_over" && load().catch(fail), signal);
    return [content, failure];
  });
}

/** @param {RoomHistory} history @param {string} me */
function tally(history, me) {
  const rows = history.tally.map(({ id, name, games, wins, sets }) => ({
    cells: [h("bdi", name), wins, games, sets],
    you: id === me,
  }));
  return dataTable("Tally", ["Player", "Wins", "Games", "Sets"], rows);
}

/** @type {import("../records/data-table.js").Columns<Round>} */
const COLUMNS = [
  [
    "Game",
    (round) =>
      h("a", { href: `/g/${round.players[0]?.game}` }, `${round.number}. ${gameName(round)}`),
  ],
  [
    "Won by",
    (round) =>
      winners(round)
        .map(({ name }, nth) => [nth > 0 && ", ", h("bdi", name)])
        .flat(),
  ],
  ["Score", (round) => points(winners(round)[0]?.score ?? null)],
];

/** @param {Round} round */
function winners({ players }) {
  return players.filter(({ place }) => place === 1);
}
