// The room's past games and its running tally.

import { gameName } from "../games/catalogue.js";
import { t } from "../language/phrases.js";
import { download, request } from "../net/api.js";
import { dataTable, pagedTable } from "../records/data-table.js";
import { names, roundPoints, tableName } from "../rounds/words.js";
import { openDialog } from "../ui/dialog.js";
import { button, fill, h } from "../ui/dom.js";
import { messageOf, points } from "../ui/format.js";
import { icon } from "../ui/icons.js";

/** @import { RoomHistory, Round } from "../net/protocol.js" */
/** @import { Columns } from "../records/data-table.js" */
/** @import { Session } from "./session.js" */

/** More winners than this are counted. */
const NAMED = 3;

/** @param {Session} session */
export function openHistory(session) {
  openDialog(t("Past games"), ({ signal }) => {
    const [content, failure] = [h("div.stack.history"), h("p.error", { role: "alert" })];
    const fail = (/** @type {unknown} */ error) => fill(failure, messageOf(error));
    const { room, token } = session;
    const path = `/v1/rooms/${room}/history`;
    const save = () => download(`${path}.csv`, `tercet-${room}.csv`, token).catch(fail);
    const load = async () => {
      /** @type {RoomHistory} */
      const history = await request(path, { signal, token });
      if (history.items.length === 0)
        return fill(content, h("p", t("No game has ended here yet.")));
      fill(
        content,
        tally(history, session),
        h("h3", t("Games")),
        pagedTable(history, {
          label: t("Games"),
          empty: "",
          columns: columnsFor(session),
          signal,
          token,
        }),
        h("div.row", button(".quiet", [icon("download"), "CSV"], save)),
      );
    };
    load().catch(fail);
    let wasOn = session.isRoundOn;
    session.observe(() => {
      if (wasOn && !session.isRoundOn) load().catch(fail);
      wasOn = session.isRoundOn;
    }, signal);
    return [content, failure];
  });
}

/** @param {RoomHistory} history @param {Session} session */
function tally(history, { me, hasRounds }) {
  const rows = history.tally.map(({ id, name, games, wins, sets, points }) => ({
    cells: [h("bdi", name), hasRounds ? roundPoints(points) : wins, games, sets],
    you: id === me,
  }));
  return dataTable(
    t("Tally"),
    [t("Player"), hasRounds ? t("Points") : t("Wins"), t("Games"), t("Sets")],
    rows,
  );
}

/** @param {Session} session @returns {Columns<Round>} */
function columnsFor(session) {
  return [
    [t("Game"), (round) => roundLink(round, session)],
    [
      t("Won by"),
      (round) => {
        const first = winners(round);
        return first.length > NAMED
          ? t("{count, plural, one {# player} other {# players}}", { count: first.length })
          : names(first);
      },
    ],
    [t("Score"), (round) => points(Math.max(...winners(round).map(({ score }) => score)))],
  ];
}

/** @param {Round} round */
function winners({ players }) {
  return players.filter(({ place }) => place === 1);
}

/** @param {Round} round @param {Session} session */
function roundLink(round, session) {
  const title = `${round.number}. ${gameName(round)}`;
  const [{ game, table }] = round.players;
  if (round.players.every((it) => it.table === table)) return replayLink(game, title, session);
  const rows = round.players.map((it) => ({
    cells: [
      h("bdi", it.name),
      replayLink(it.game, tableName(it.table), session),
      it.place,
      points(it.score),
      roundPoints(it.points),
    ],
    you: it.id === session.me,
  }));
  const headings = [t("Player"), t("Replay"), t("Place"), t("beside points|Score"), t("Points")];
  return button(".quiet", title, () =>
    openDialog(title, () => h("div.history", dataTable(title, headings, rows))),
  );
}

/**
 * A table at which nothing happened has no replay. In rounds, a replay gets a tab of its own, or
 * the next round would begin without its viewer.
 * @param {string | null} game
 * @param {string} label
 * @param {Session} session
 */
function replayLink(game, label, { hasRounds }) {
  return game ? h("a", { href: `/g/${game}`, target: hasRounds && "_blank" }, label) : label;
}
