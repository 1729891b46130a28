// What the projector and the hall both draw: the clock, the standings and the podium.

import { h, redraw, withVariables } from "../ui/dom.js";
import { clock, points } from "../ui/format.js";
import { every } from "../ui/navigation.js";
import { clockOf, isHidden } from "./evening.js";
import { names, roundPoints, teamTag } from "./words.js";

/** @import { Session } from "../room/session.js" */
/** @import { Content } from "../ui/dom.js" */
/** @import { Table } from "./evening.js" */
/** @import { Entrant, Standings } from "./shapes.js" */

const TICK_MS = 200;
const HURRY_MS = 10_000;
const NAMES_ON_A_STEP = 3;

/**
 * Fetches a style sheet that most visits never need.
 * @param {string} name
 */
export async function loadStyles(name) {
  const { pathname: href } = new URL(`../styles/${name}.css`, import.meta.url);
  if (document.querySelector(`link[href="${href}"]`)) return;
  await new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function roundClock(session, signal) {
  const element = h("p.round-clock", { role: "timer" });
  const draw = () => {
    const time = clockOf(session);
    element.hidden = !time;
    if (!time) return;
    const text = clock(time.down ? time.ms + 999 : time.ms);
    redraw(element, text, () => text);
    element.classList.toggle("closing", time.down && time.ms < HURRY_MS);
  };
  session.observe(draw, signal);
  every(TICK_MS, draw, signal);
  return element;
}

/**
 * @param {Standings} standings
 * @param {Entrant[]} shown
 * @param {string} [me]
 */
export function standingsTable(standings, shown, me) {
  // Nobody has points until a table has finished.
  const hasPoints = standings.players.some((player) => player.points);
  const row = (/** @type {Entrant} */ player) =>
    h(
      "tr",
      { class: player.id === me ? "you" : player.away && "away" },
      h("td.place", player.place),
      h(
        "th",
        { scope: "row" },
        h(
          "div",
          h("bdi.name", player.name),
          teamTag(player.team),
          player.away && h("span.tag", "Away"),
        ),
      ),
      h("td", points(player.score ?? player.sets)),
      hasPoints && h("td", roundPoints(player.points)),
    );
  const headings = [h("span.unseen", "Place"), "Player", "Score", ...(hasPoints ? ["Points"] : [])];
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h(
    "table.ranks",
    { "aria-label": "Standings" },
    h("thead", h("tr", head)),
    h("tbody", shown.map(row)),
  );
}

/** @param {Standings} standings */
export function teamList({ teams }) {
  if (!teams?.some((team) => team.points)) return null;
  const rows = teams.map(({ team, points }) => h("li", teamTag(team), h("b", roundPoints(points))));
  return h("ol.team-ranks", { "aria-label": "Teams" }, rows);
}

/**
 * What a table is called, with a bar of its progress behind it.
 * @param {Table} table
 * @param {Standings} standings
 */
export function progress({ number, players, done = 0, over }, standings) {
  const alone = players.length === 1;
  // How far a table of one has got is its player's score.
  const secret = alone && isHidden(standings);
  const bar = h(
    over && !secret ? "span.progress.finished" : "span.progress",
    alone
      ? h("bdi.name", players[0].name)
      : h("span.name", `Table ${number}`, h("span.seated", " ", names(players))),
    !secret && h("span.unseen", over ? ", finished" : `, ${done}%`),
  );
  return withVariables(bar, { share: secret ? 0 : over ? 1 : done / 100 });
}

/**
 * The first three places, of the teams if there are any. Those who tie share a step.
 * @param {Standings} standings
 */
export function podium({ players, teams }) {
  /** @type {{name: string, place: number | null, points: number | null, score?: number | null}[]} */
  const field = teams?.map((team) => ({ ...team, name: `Team ${team.team}` })) ?? players;
  const hasPoints = field.some((it) => it.points);
  const steps = [1, 2, 3].flatMap((place) => {
    const here = field.filter((it) => it.place === place);
    if (here.length === 0) return [];
    const more = here.length - NAMES_ON_A_STEP;
    /** @type {Content} */
    const who = [names(here.slice(0, NAMES_ON_A_STEP)), more > 0 && ` and ${more} more`];
    const figure = hasPoints ? roundPoints(here[0].points) : points(here[0].score ?? 0);
    return h(
      "li",
      { "data-place": place, class: here.length > 1 && "shared" },
      h("p", who),
      h("div", h("b", place), h("span", figure)),
    );
  });
  return h("ol.podium", { "aria-label": "Podium" }, steps);
}
