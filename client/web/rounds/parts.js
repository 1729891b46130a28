// What the projector and the hall both draw: the clock, the standings and the podium.

import { t } from "../language/phrases.js";
import { h, redraw, withVariables } from "../ui/dom.js";
import { clock, percent, points } from "../ui/format.js";
import { every } from "../ui/navigation.js";
import { clockOf, isHidden } from "./evening.js";
import { contenders, names, roundPoints, tableName, teamTag } from "./words.js";

/** @import { Session } from "../room/session.js" */
/** @import { Content } from "../ui/dom.js" */
/** @import { Table } from "./evening.js" */
/** @import { Entrant, Standings } from "./shapes.js" */

const TICK_MS = 200;
const HURRY_MS = 10_000;
const NAMES_ON_A_STEP = 3;

/**
 * Replaces an element's content unless it would look the same, which keeps any focus in it.
 * @param {Element} element
 * @param {Content} content
 */
export function repaint(element, content) {
  const drawn = h("div", content);
  redraw(element, drawn.innerHTML, () => [...drawn.childNodes]);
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
          player.away && h("span.tag", t("Away")),
        ),
      ),
      h("td", points(player.score ?? player.sets)),
      hasPoints && h("td", roundPoints(player.points)),
    );
  const headings = [
    h("span.unseen", t("Place")),
    t("Player"),
    t("beside points|Score"),
    ...(hasPoints ? [t("Points")] : []),
  ];
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h(
    "table.ranks",
    { "aria-label": t("Standings") },
    h("thead", h("tr", head)),
    h("tbody", shown.map(row)),
  );
}

/** @param {Standings} standings */
export function teamList({ teams }) {
  if (!teams?.some((team) => team.points)) return null;
  const rows = teams.map(({ team, points }) => h("li", teamTag(team), h("b", roundPoints(points))));
  return h("ol.team-ranks", { "aria-label": t("Teams") }, rows);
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
      : h("span.name", tableName(number), h("span.seated", " ", names(players))),
    !secret && h("span.unseen", ", ", over ? t("table|finished") : percent(done)),
  );
  return withVariables(bar, { share: secret ? 0 : over ? 1 : done / 100 });
}

/**
 * The first three places, of the teams if there are any. Those who tie share a step.
 * @param {Standings} standings
 */
export function podium(standings) {
  const field = contenders(standings);
  const hasPoints = field.some((it) => it.points);
  const steps = [1, 2, 3].flatMap((place) => {
    const here = field.filter((it) => it.place === place);
    if (here.length === 0) return [];
    const figure = hasPoints ? roundPoints(here[0].points) : points(here[0].score ?? 0);
    return h(
      "li",
      { "data-place": place, class: here.length > 1 && "shared" },
      h("p", names(here, NAMES_ON_A_STEP)),
      h("div", h("b", place), h("span", figure)),
    );
  });
  return h("ol.podium", { "aria-label": t("Podium") }, steps);
}
