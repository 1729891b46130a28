// The room before its first game.

import { button, h, redraw } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { panel } from "../ui/pieces.js";
import { invitation } from "./invite.js";
import { openHelp } from "./menu.js";
import { gameSettings, roomSettings } from "./settings.js";

/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function waitingRoom(session, signal) {
  const [words, buttons] = [h("div"), h("div.row")];
  session.observe(() => {
    const { state, mayStart, seat } = session;
    redraw(words, [mayStart, state.host_name, state.players.length], () => [
      h("h2", mayStart ? "Ready when you are" : `Waiting for ${state.host_name} to start`),
      h("p", `${counted(state.players.length, "player")} at the table`),
    ]);
    redraw(buttons, [mayStart, !seat], () => [
      !seat && button(".large", "Take a seat", () => session.send({ type: "watch", watch: false })),
      mayStart
        ? button(".gold.large", [icon("play"), "Start game"], () => session.move("start"))
        : button(".large", "Read the rules", () => openHelp(session)),
    ]);
  });
  return [
    h("section.felt.ready", words, buttons),
    h("div.welcome", panel("Invite your friends", invitation(session))),
    h(
      "div.options.stack",
      panel("Game", gameSettings(session, signal)),
      panel("Room", roomSettings(session, signal)),
    ),
  ];
}
