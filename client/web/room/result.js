// The end of a game: who won, and what to do next.

import { button, h } from "../ui/dom.js";
import { clock, counted, points } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { avatar } from "./avatar.js";
import { openMenu } from "./on-demand.js";
import { outcome } from "./narration.js";

/** @import { Player } from "../net/protocol.js" */
/** @import { Session } from "./session.js" */

/** @type {Record<string, string>} */
const UNRANKED = {
  fixed_deck: "the deck was not shuffled",
  practice: "it was practice",
  hint: "a hint was used",
  pause: "it was paused",
};

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function result(session, signal) {
  const { seq, game, clocks, unranked, players } = session.state;
  const debrief = h("div.debrief.stack");
  // The result stands without its extras, so it does not matter if they fail to load.
  import("../records/debrief.js")
    .then((extras) => extras.fillDebrief(debrief, session, signal))
    .catch(() => {});

  // A press is about this result, so however many there are, they make one game.
  const again = () => session.send({ type: "start", seen: seq });
  const why = unranked && `Unranked${UNRANKED[unranked] ? `: ${UNRANKED[unranked]}` : ""}.`;
  return h(
    "section.panel.result.stack",
    { "aria-label": "Result" },
    h("p.eyebrow", "Game over"),
    h("h2", outcome(session)),
    h("p.muted", `Played in ${clock(clocks.elapsed_ms)}. `, why),
    standings(players, session),
    h(
      "div.row.snug",
      session.mayStart && button(".primary.default", "Play again", again),
      !session.seat &&
        button(session.mayStart ? "" : ".primary", "Take a seat", () => session.watch(false)),
      game && h("a.button", { href: `/g/${game}` }, "Replay"),
      session.isHost && button("", "Settings", () => openMenu(session)),
    ),
    debrief,
  );
}

/**
 * @param {Player[]} players
 * @param {Session} session
 */
function standings(players, { state, me }) {
  const won = (/** @type {Player} */ { id }) => Number(state.winners?.includes(id));
  const ranked = [...players].sort((a, b) => won(b) - won(a) || (b.score ?? 0) - (a.score ?? 0));
  const rows = ranked.map((player) =>
    h(
      won(player) ? "li.winner" : "li",
      avatar(player),
      h("bdi.name", player.name),
      won(player) > 0 && players.length > 1 && icon("crown"),
      h("span.muted", counted(player.sets ?? 0, "set")),
      h("b.score", points(player.score)),
    ),
  );
  const list = h("ol.standings", { tabindex: 0, "aria-label": "Standings" }, rows);
  const mine = rows[ranked.findIndex(({ id }) => id === me)];
  // Only the list is scrolled, or the heading could leave a small screen.
  if (mine) requestAnimationFrame(() => (list.scrollTop = mine.offsetTop - list.clientHeight / 2));
  return list;
}
