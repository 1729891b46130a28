// The room before its first game, or after one that was abandoned.

import { button, h, redraw } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { panel } from "../ui/pieces.js";
import { guardOnChange } from "../ui/press.js";
import { invitation } from "./invite.js";
import { openHelp } from "./on-demand.js";
import { requeue } from "./rematch.js";
import { gameSettings, roomSettings } from "./settings.js";

/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function waitingRoom(session, signal) {
  if (session.state.quick_match) return unpaired(session);
  const [words, buttons] = [h("div"), h("div.row")];
  let abandoned = session.state.events.some(({ kind }) => kind === "abandoned");
  session.happened.on(({ kind }) => (abandoned ||= kind === "abandoned"));
  session.observe(() => {
    const { state, mayStart, seat } = session;
    const { length } = state.players;
    abandoned &&= state.phase === "waiting";
    const awaited = length > 0 ? `${state.host_name} to start` : "players";
    redraw(words, [mayStart, awaited, length, abandoned], () => [
      h("h2", mayStart ? "Ready when you are" : `Waiting for ${awaited}`),
      abandoned && h("p", "The last game was abandoned."),
      h("p", `${counted(length, "player")} at the table`),
    ]);
    guardOnChange(buttons, [mayStart, !seat]);
    redraw(buttons, [mayStart, !seat], () => [
      !seat && button(".large", "Take a seat", () => session.watch(false)),
      mayStart
        ? button(".gold.large.default", [icon("play"), "Start game"], () => session.move("start"))
        : button(".large", "Read the rules", () => openHelp(session)),
    ]);
  });
  const parts = new DocumentFragment();
  parts.append(
    h("section.felt.ready", words, buttons),
    h("div.welcome", panel("Invite your friends", invitation(session))),
    h(
      "div.options.stack",
      panel("Game", gameSettings(session, signal)),
      panel("Room", roomSettings(session, signal)),
    ),
  );
  return parts;
}

/** A quick match waits only when one of its two has gone. @param {Session} session */
function unpaired(session) {
  return h(
    "section.felt.ready",
    h("div", h("h2", "Your opponent has gone"), h("p", "There is nobody here to play.")),
    button(".gold.large.default", "New opponent", () => requeue(session)),
  );
}
