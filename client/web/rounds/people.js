// The host's list of everyone here: their names, their teams, and the computer players among them.

import { locale, t } from "../language/phrases.js";
import { personButton } from "../room/on-demand.js";
import { botForm } from "../room/roster.js";
import { removePlayer } from "../room/warnings.js";
import { askForText, openDialog } from "../ui/dialog.js";
import { fill, h, redraw } from "../ui/dom.js";
import { select } from "../ui/fields.js";
import { iconButton } from "../ui/icons.js";
import { guardOnChange } from "../ui/press.js";
import { standingsOf } from "./evening.js";
import { teamName } from "./words.js";

/** @import { Session } from "../room/session.js" */
/** @import { Entrant } from "./shapes.js" */

/** @typedef {Pick<Entrant, "id" | "name" | "team" | "away" | "bot"> & {watching?: boolean}} Person */

/** More than this are easier to search than to scroll. */
const FEW = 12;
const BY_NAME = new Intl.Collator(locale, { numeric: true });

/** @param {Session} session */
export function openPeople(session) {
  openDialog(t("People"), ({ signal }) => {
    const search = h("input", {
      type: "search",
      "aria-label": t("Find a name"),
      placeholder: t("Find a name"),
    });
    const [count, list, failure] = [h("p.muted"), h("ul.people"), h("p.error", { role: "alert" })];
    /** Rows are kept, so that an arrival does not close a list that is open. @type {Map<string, HTMLElement>} */
    let rows = new Map();
    const addBot = botForm(session);
    const draw = () => {
      addBot.hidden = !session.isHost || session.isRoundOn;
      const players = standingsOf(session)?.players ?? [];
      const watchers = session.presence.spectators.filter(
        ({ id }) => !players.some((it) => it.id === id),
      );
      /** @type {Person[]} */
      const everyone = [...players, ...watchers.map((it) => ({ ...it, watching: true }))];
      const sought = search.value.trim().toLowerCase();
      const shown = everyone
        .filter(({ name }) => name.toLowerCase().includes(sought))
        .sort((a, b) => BY_NAME.compare(a.name, b.name));
      search.hidden = everyone.length <= FEW && !sought;
      count.textContent = headcount(players, session.state.settings.teams);
      const before = rows;
      rows = new Map(shown.map(({ id }) => [id, before.get(id) ?? h("li")]));
      for (const [id, row] of before) if (!rows.has(id)) row.remove();
      for (const [index, row] of [...rows.values()].entries()) {
        drawPerson(row, shown[index], session);
        guardOnChange(row, index);
        if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
      }
    };
    search.addEventListener("input", draw);
    session.observe(draw, signal);
    session.refused.on(({ reply }) => fill(failure, reply.message), signal);
    return [count, search, failure, list, addBot];
  });
}

/** @param {number} teams */
const teamNumbers = (teams) => Array.from({ length: teams }, (_, nth) => nth + 1);

/** @param {Entrant[]} everyone @param {number} teams */
function headcount(everyone, teams) {
  const sizes = teamNumbers(teams).map((team) =>
    t("Team {team}: {count}", { team, count: everyone.filter((it) => it.team === team).length }),
  );
  return [
    t("{count, plural, one {# player} other {# players}}", { count: everyone.length }),
    ...sizes,
  ].join(" · ");
}

/**
 * @param {HTMLElement} row
 * @param {Person} person
 * @param {Session} session
 */
function drawPerson(row, { id, name, team, away, watching, bot }, session) {
  const { isMaker, isHost, state } = session;
  const { teams } = state.settings;
  redraw(row, [name, away, watching, teams, isMaker, isHost], () => [
    // The margin is the row's, whichever way the name runs.
    h("span.name", h("bdi", name)),
    away && h("span.tag", t("Away")),
    watching && h("span.tag", t("Watching")),
    teams > 0 && !watching && teamChoice({ id, name }, session),
    isMaker &&
      !bot &&
      iconButton("edit", t("Rename {name}", { name }), () => rename({ id, name }, session)),
    bot
      ? isHost &&
        iconButton("close", t("Remove {name}", { name }), () =>
          removePlayer(session, { id, name, bot }),
        )
      : personButton(session, { id, name }),
  ]);
  const list = row.querySelector("select");
  if (!list) return;
  list.disabled = !isHost;
  if (list !== document.activeElement) list.value = String(team);
}

/** @param {{id: string, name: string}} person @param {Session} session */
function teamChoice({ id, name }, session) {
  const list = select(
    teamNumbers(session.state.settings.teams).map((team) => [team, teamName(team)]),
    "",
    async (team) => {
      const { ok } = await session.send({ type: "set_team", player: id, team: Number(team) });
      if (!ok) list.value = String(standingsOf(session)?.players.find((it) => it.id === id)?.team);
    },
  );
  list.setAttribute("aria-label", t("Team of {name}", { name }));
  return list;
}

/** @param {{id: string, name: string}} person @param {Session} session */
function rename({ id, name: value }, session) {
  const text = t("The new name is used only in this room.");
  askForText(
    { title: t("Rename"), label: t("Name"), action: t("Save"), value, text },
    async (name) => {
      const reply = await session.link.ask({ type: "rename", player: id, name });
      if (!reply.ok) throw new Error(reply.message);
    },
  );
}
