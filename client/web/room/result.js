// The end of a game: who won, and what to do next.

import { rich, t } from "../language/phrases.js";
import { matchCount } from "../rounds/words.js";
import { button, h, redraw } from "../ui/dom.js";
import { clock, points } from "../ui/format.js";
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

  session.observe(() => {
    const { state, mayStart, isHost, seat } = session;
    if (!state.result) return;
    const { players } = state.result;
    // It changes only when a deleted identity's name is blanked.
    redraw(verdict, players, () => [h("h2", outcome(session)), standings(players, session)]);
    const offers = state.quick_match && offersOf(session);
    const facts = [mayStart || state.host_name, isHost, !seat, session.hasRounds];
    // An offer changes only the words: "Rematch" and "Accept rematch" are the same wish.
    guardOnChange(next, [facts, offers && offers.other]);
    redraw(next, [facts, offers], () => choices(session, seq));
  }, signal);

  const head = h("p.eyebrow", t("Game over · {time}", { time: clock(clocks.elapsed_ms) }));
  return h(
    "section.panel.result.stack",
    { "aria-label": t("Result") },
    head,
    verdict,
    next,
    debrief,
  );
}

/**
 * @param {Session} session
 * @param {number} seen a press is about this result, so however many there are, they make one game
 */
function choices(session, seen) {
  const { state, mayStart, isHost, seat } = session;
  const again = () => session.send({ type: "start", seen });
  const replay = state.game && h("a.button", { href: `/g/${state.game}` }, t("Replay"));
  // In rounds, this is seen only by a visitor to the table, and the hall has what comes next.
  if (session.hasRounds) return [];
  if (state.quick_match && seat) {
    const { note, buttons } = rematch(session, again);
    return [h("div.row.snug", buttons, replay), note];
  }
  return [
    !mayStart &&
      seat &&
      h("p.muted", rich("{name} starts the next game.", { name: h("bdi", state.host_name) })),
    h(
      "div.row.snug",
      mayStart && button(".primary.default", t("Play again"), again),
      !seat && button(mayStart ? "" : ".primary", t("Take a seat"), () => session.watch(false)),
      replay,
      isHost && button("", t("Settings"), () => openMenu(session)),
      (state.result?.players.length ?? 0) > 1 &&
        button("", t("Past games"), () => openHistory(session)),
    ),
  ];
}

/**
 * @param {Placing[]} players
 * @param {Session} session
 */
function standings(players, { me, variant }) {
  const crown = () => [icon("crown"), h("span.unseen", 1)];
  const rows = players.map((player) =>
    h(
      player.place === 1 ? "li.winner" : "li",
      players.length > 1 && h("span.place", player.place === 1 ? crown() : player.place),
      avatar(player),
      h("bdi.name", player.name),
      player.left && h("span.tag", t("gone|Left")),
      h("span.muted", matchCount(variant, player.sets)),
      h("b.score", points(player.score)),
    ),
  );
  const list = h("ol.standings", { tabindex: 0, "aria-label": t("Standings") }, rows);
  const mine = rows[players.findIndex(({ id }) => id === me)];
  // Only the list is scrolled, or the heading could leave a small screen.
  if (mine) requestAnimationFrame(() => (list.scrollTop = mine.offsetTop - list.clientHeight / 2));
  return list;
}
