// What the projector shows at each stage. Type never shrinks to fit a crowd: fewer are named.

import { rich, t } from "../language/phrases.js";
import { qrImage } from "../net/invitation.js";
import { h } from "../ui/dom.js";
import { codeLetters, wayIn } from "./code.js";
import { isHidden, isPaused, nextTablesOf, stageOf, tablesOf } from "./evening.js";
import { podium, progress, standingsTable, teamList } from "./parts.js";
import { names, programme, roundName } from "./words.js";

/** @import { Session } from "../room/session.js" */
/** @import { Content } from "../ui/dom.js" */
/** @import { Table } from "./evening.js" */
/** @import { Standings } from "./shapes.js" */
/** @typedef {[title: Content, corner: Content, left: Content, right: Content]} Slide */

const ARRIVALS = 36;
const LEADERS = 10;
/** Up to the first many tables have a line each, and up to the second a label. */
const [FEW_TABLES, LABELLED_TABLES] = [10, 33];
/** Letters on a line, lines on a page, and the most pages that are worth waiting through. */
const SEATING = { letters: 26, lines: 12, pages: 4 };
const PAGE_MS = 7000;

/**
 * @param {Standings} standings
 * @param {Session} session
 * @returns {Slide}
 */
export function slideOf(standings, session) {
  const { round, rounds } = standings;
  const { settings, code } = session.state;
  const corner = code && [h("span", { dir: "ltr" }, wayIn(session).typed), codeLetters(code)];
  switch (stageOf(standings)) {
    case "arrivals":
      return [programme(settings), null, entrance(session), arrivals(standings, session)];
    case "round": {
      const title = isPaused(session)
        ? t("Paused")
        : rounds > 1
          ? roundName(round, rounds)
          : "Tercet";
      const count = session.timeLeft("countdown_ms");
      if (count === undefined) return [title, corner, tables(standings), leaders(standings)];
      return [title, corner, h("p.countdown", Math.max(1, Math.ceil(count / 1000))), null];
    }
    case "break": {
      const next = settings.seating === "groups" && seating(standings);
      const title = t("Next: round {round}", { round: round + 1 });
      return [title, next && corner, next || entrance(session), leaders(standings)];
    }
    default:
      return [t("Final standings"), corner, podium(standings), leaders(standings)];
  }
}

/** @param {Session} session */
function entrance(session) {
  const { typed, link, reachable } = wayIn(session);
  const { code } = session.state;
  const address = h("b.address", { translate: "no", dir: "ltr" }, typed);
  return h(
    "div.entrance",
    h("p", rich("Go to {address}", { address })),
    code && codeLetters(code),
    reachable
      ? qrImage(link, { alt: t("QR code of the way in") })
      : h("p.warning", t("This address works only on this computer. The host’s page says why.")),
  );
}

/** @param {Standings} standings @param {Session} session */
function arrivals({ players }, { state }) {
  // The state has them in order of arrival, and each newcomer looks for their own name.
  const here = state.players.filter(({ connected }) => connected).reverse();
  const teamOf = new Map(players.map(({ id, team }) => [id, team]));
  const chips = here
    .slice(0, ARRIVALS)
    .map(({ id, name }) => h("li.name", { "data-team": teamOf.get(id) }, h("bdi", name)));
  return [
    h(
      "h2",
      here.length > 0
        ? t("{count, plural, one {# player} other {# players}} here", { count: here.length })
        : t("Waiting for players"),
    ),
    h(here.length > LEADERS ? "ul.arrivals" : "ul.arrivals.few", chips),
  ];
}

/** @param {Standings} standings */
function leaders(standings) {
  if (isHidden(standings)) return h("p.message", t("Scores are hidden until the round is over."));
  const teams = teamList(standings);
  const room = LEADERS - (teams ? Math.ceil(teams.children.length / 2) : 0);
  return [teams, standingsTable(standings, standings.players.slice(0, room))];
}

/** @param {Standings} standings */
function tables(standings) {
  const all = tablesOf(standings);
  if (all.length < 2) return null;
  const size = all.length <= FEW_TABLES ? "few" : all.length <= LABELLED_TABLES ? "many" : "crowd";
  const finished = all.filter(({ over }) => over).length;
  return [
    h("h2", t("{number} of {total} finished", { number: finished, total: all.length })),
    h(
      `div.tables.${size}`,
      all.map((table) => progress(table, standings)),
    ),
  ];
}

/**
 * Who sits where next, a page at a time.
 * @param {Standings} standings
 * @returns {Content} null if people would find it sooner on their own screens
 */
function seating(standings) {
  /** @type {Table[][]} */
  const pages = [];
  let lines = Infinity;
  for (const table of nextTablesOf(standings)) {
    const letters = table.players.reduce((sum, { name }) => sum + name.length + ", ".length, 0);
    const needed = Math.max(2, Math.ceil(letters / SEATING.letters));
    lines += needed;
    if (lines > SEATING.lines) {
      pages.push([]);
      lines = needed;
    }
    pages.at(-1)?.push(table);
  }
  if (pages.length === 0 || pages.length > SEATING.pages) return null;
  const page = Math.floor(performance.now() / PAGE_MS) % pages.length;
  const rows = pages[page].map(({ number, players }) =>
    h("li", h("b", number), h("p", names(players))),
  );
  const title =
    pages.length > 1
      ? t("Tables ({number} of {total})", { number: page + 1, total: pages.length })
      : t("Tables");
  return [h("h2", title), h("ul.seating", rows)];
}
