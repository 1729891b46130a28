// The end of a game: who won, and what to do next.

import { button, h, redraw } from "../ui/dom.js";
import { clock, counted, points } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { guardOnChange } from "../ui/press.js";
import { avatar } from "./avatar.js";
import { outcome } from "./narration.js";
import { openHistory, openMenu } from "./on-demand.js";
import { offersOf, rematch } from "./rematch.js";

/** @import { Placing } from "../net/protocol.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {AbortSignal} signal aborted when this result is taken down
 */
export function result(session, signal) {
  const { seq, clocks } = session.state;
  const [verdict, next, debrief] = [h("div.verdict.stack"), h("div.stack"), h("div.debrief.stack")];
  // The result stands without its extras, so it does not matter if they fail to load.
  if (!session.hasRounds) {
    import("../records/debrief.js")
      .then((extras) => extras.fillDebrief(debrief, session, signal))
      .catch(() => {});
  }

  const { noun } = session.variant;
  session.observe(() => {
    const { state, mayStart, isHost, seat } = session;
    if (!state.result) return;
    const { players } = state.result;
    // It changes only when a deleted identity's name is blanked.
    redraw(verdict, players, () => [
      h("h2", outcome(session)),
      standings(players, session.me, noun),
    ]);
    const offers = state.quick_match && offersOf(session);
    const facts = [mayStart || state.host_name, isHost, !seat, session.hasRounds];
    // An offer changes only the words: "Rematch" and "Accept rematch" are the same wish.
    guardOnChange(next, [facts, offers && offers.other]);
    redraw(next, [facts, offers], () => choices(session, seq));
  }, signal);

  const head = h("p.eyebrow", `Game over · ${clock(clocks.elapsed_ms)}`);
  return h("section.panel.result.stack", { "aria-label": "Result" }, head, verdict, next, debrief);
}

/**
 * @param {Session} session
 * @param {number} seen a press is about this result, so however many there are, they make one game
 */
function choices(session, seen) {
  const { state, mayStart, isHost, seat } = session;
  const again = () => session.send({ type: "start", seen });
  const replay = state.game && h("a.button", { href: `/g/${state.game}` }, "Replay");
  // In rounds, this is seen only by a visitor to the table, and the hall has what comes next.
  if (session.hasRounds) return [];
  if (state.quick_match && seat) {
    const { note, buttons } = rematch(session, again);
    return [h("div.row.snug", buttons, replay), note];
  }
  return [
    !mayStart && seat && h("p.muted", h("bdi", state.host_name), " starts the next game."),
    h(
      "div.row.snug",
      mayStart && button(".primary.default", "Play again", again),
      !seat && button(mayStart ? "" : ".primary", "Take a seat", () => session.watch(false)),
      replay,
      isHost && button("", "Settings", () => openMenu(session)),
      (state.result?.players.length ?? 0) > 1 &&
        button("", "Past games", () => openHistory(session)),
    ),
  ];
}

/**
 * @param {Placing[]} players
 * @param {string} me
 * @param {string} noun what a match is called
 */
function standings(players, me, noun) {
  const crown = () => [icon("crown"), h("span.unseen", 1)];
  const rows = players.map((player) =>
    h(
      player.place === 1 ? "li.winner" : "li",
      players.length > 1 && h("span.place", player.place === 1 ? crown() : player.place),
      avatar(player),
      h("bdi.name", player.name),
      player.left && h("span.tag", "Left"),
      h("span.muted", counted(player.sets, noun)),
      h("b.score", points(player.score)),
    ),
  );
  const list = h("ol.standings", { tabindex: 0, "aria-label": "Standings" }, rows);
  const mine = rows[players.findIndex(({ id }) => id === me)];
  // Only the list is scrolled, or the heading could leave a small screen.
  if (mine) requestAnimationFrame(() => (list.scrollTop = mine.offsetTop - list.clientHeight / 2));
  return list;
}
