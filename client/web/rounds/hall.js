// Where everyone is when they are not at a table: between rounds, late, finished early, or hosting.

import { t } from "../language/phrases.js";
import { announce } from "../ui/announce.js";
import { button, h, redraw } from "../ui/dom.js";
import { confetti } from "../ui/motion.js";
import { guard } from "../ui/press.js";
import { codeLine } from "./code.js";
import { roomTools, roundControls } from "./controls.js";
import { isHidden, stageOf, tablesOf } from "./evening.js";
import { news, nextTable, ownGame } from "./news.js";
import { podium, progress, repaint, roundClock, standingsTable, teamList } from "./parts.js";
import { Visit } from "./visit.js";

/** @import { Session } from "../room/session.js" */
/** @import { Content } from "../ui/dom.js" */
/** @import { Standings } from "./shapes.js" */

const LEADERS = 10;
const LEADERS_BESIDE_A_TABLE = 5;

/**
 * The hall takes the place of `main` while it is shown, and borrows its chat.
 * @param {Session} session
 * @param {{main: HTMLElement, stage: HTMLElement, side: HTMLElement, chat: HTMLElement}} room
 * @param {AbortSignal} signal
 */
export async function hall(session, { main, stage, side, chat }, signal) {
  const visit = new Visit(session, signal);
  const aside = h("div.stack", h("section.panel.door-code", codeLine(session, signal)));
  const element = h(
    "main.hall",
    { hidden: true },
    h("div.stack", banner(session, signal), ...panels(session, visit, signal)),
    standingsPanel(session, signal),
    aside,
  );
  stage.prepend(visit.bar);
  chat.before(besideTheTable(session, signal));

  const draw = () => {
    const shown = isInHall(session) && !visit.isOn;
    element.classList.toggle("silent", !session.state.settings.chat);
    if (shown === main.hidden) return;
    [element.hidden, main.hidden] = [!shown, shown];
    (shown ? aside : side).append(chat);
    guard(shown ? element : main);
    scrollTo(0, 0);
  };
  session.observe(draw, signal);
  visit.changed.on(draw);
  return element;
}

/** @param {Session} session */
function isInHall({ hasRounds, state, standings, seat, isRunning }) {
  if (!hasRounds) return false;
  // When a round is ended, the standings say so a moment after the state does.
  if (state.phase === "waiting") return Boolean(standings?.scored || standings?.running);
  return !(seat && isRunning);
}

/**
 * An element that is drawn from the standings, and hidden while there is nothing to draw.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {(standings: Standings) => Content} draw
 * @param {(session: Session) => boolean} needed so that a move in a game costs the hall nothing
 */
function follow(element, session, signal, draw, needed = isInHall) {
  session.observe(() => {
    if (!needed(session)) return;
    repaint(element, session.standings && draw(session.standings));
    element.hidden = !element.hasChildNodes();
  }, signal);
  return element;
}

/** @param {Session} session @param {AbortSignal} signal */
function banner(session, signal) {
  const words = follow(h("div.words"), session, signal, (standings) => news(standings, session));
  const winners = follow(h("div"), session, signal, (it) => it.over && podium(it));
  let last = session.standings && stageOf(session.standings);
  session.observe(() => {
    const { standings, me } = session;
    const stage = standings && stageOf(standings);
    if (last === "round" && stage !== last) {
      announce([...words.children].map((line) => line.textContent).join(". "));
      const won = standings?.players.some(({ id, place }) => id === me && place === 1);
      if (stage === "end" && won) confetti();
    }
    last = stage;
  }, signal);
  const head = h("div.heading", words, roundClock(session, signal));
  return h("section.felt.round-banner.stack", head, winners, roundControls(session, signal));
}

/** @param {Session} session @param {Visit} visit @param {AbortSignal} signal */
function panels(session, visit, signal) {
  return [
    follow(h("section.panel.next-table"), session, signal, (it) => nextTable(it, session.me)),
    follow(h("section.panel.row.spread"), session, signal, () => ownGame(session)),
    roomTools(session, signal),
    tablesPanel(session, visit, signal),
  ];
}

/** @param {Session} session @param {Visit} visit @param {AbortSignal} signal */
function tablesPanel(session, visit, signal) {
  const list = h("div.tables");
  const element = h("section.panel.stack", h("h2", t("Watch a table")), list);
  session.observe(() => {
    const { standings } = session;
    element.hidden = !standings?.running;
    if (!standings?.running || !isInHall(session)) return;
    const several = tablesOf(standings);
    const tables = several.length > 0 ? several : [{ number: 1, players: [] }];
    // The buttons stay while their bars move, so that a press is never lost.
    while (list.children.length > tables.length) list.lastElementChild?.remove();
    for (const [nth, table] of tables.entries()) {
      const onclick = () => visit.go(nth + 1);
      const choice = list.children[nth] ?? list.appendChild(h("button", { onclick }));
      repaint(choice, progress(table, standings));
    }
  }, signal);
  return element;
}

/** @param {Session} session @param {AbortSignal} signal */
function standingsPanel(session, signal) {
  const list = h("div.stack");
  let all = false;
  const more = button(".quiet", t("Show everyone"), () => {
    all = true;
    draw();
  });
  const draw = () => {
    const { standings, me } = session;
    if (!standings || !isInHall(session)) return;
    const { players, teams } = standings;
    const hidden = isHidden(standings);
    const shown = all ? players : leadersAnd(me, standings, LEADERS);
    more.hidden = hidden || shown.length === players.length;
    redraw(list, [shown, teams], () =>
      hidden
        ? h("p.muted", t("Scores are hidden until the round is over."))
        : [teamList(standings), standingsTable(standings, shown, me)],
    );
  };
  session.observe(draw, signal);
  return h("section.panel.stack", h("h2", t("Standings")), list, more);
}

/** On a wide screen, how the whole room stands. @param {Session} session @param {AbortSignal} signal */
function besideTheTable(session, signal) {
  return follow(
    h("section.panel.live-ranks"),
    session,
    signal,
    (standings) => {
      if (!standings.running || isHidden(standings) || !session.state.table_number) return null;
      const shown = leadersAnd(session.me, standings, LEADERS_BESIDE_A_TABLE);
      return standingsTable(standings, shown, session.me);
    },
    () => true,
  );
}

/** @param {string} me @param {Standings} standings @param {number} count */
function leadersAnd(me, { players }, count) {
  return players.filter(({ id }, nth) => nth < count || id === me);
}
