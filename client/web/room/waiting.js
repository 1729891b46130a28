// The room before its first game, or after one that was abandoned.

import { codeLine } from "../rounds/code.js";
import { formatOf } from "../rounds/formats.js";
import { openPeople } from "../rounds/people.js";
import { foldedSettings, formatChoice } from "../rounds/setup.js";
import { teamTag } from "../rounds/words.js";
import { button, h, redraw } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { panel } from "../ui/pieces.js";
import { guardOnChange } from "../ui/press.js";
import { invitation } from "./invite.js";
import { openHelp } from "./on-demand.js";
import { requeue } from "./rematch.js";
import { allSettings } from "./settings.js";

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
    const { state, mayStart, seat, hasRounds, isHost } = session;
    const { length } = state.players;
    abandoned &&= state.phase === "waiting";
    const awaited = length > 0 ? `${state.host_name} to start` : "players";
    const leads = isHost && hasRounds;
    redraw(
      words,
      [mayStart, awaited, length, abandoned, hasRounds, leads, seat?.name, seat?.team],
      () => [
        h("h2", mayStart ? "Ready when you are" : `Waiting for ${awaited}`),
        abandoned && h("p", "The last game was abandoned."),
        h("p", `${counted(length, "player")} ${hasRounds ? "here" : "at the table"}`),
        hasRounds && ownPart(session),
      ],
    );
    const start = state.settings.rounds > 1 ? "Start round 1" : "Start game";
    guardOnChange(buttons, [mayStart, !seat, leads]);
    redraw(buttons, [mayStart, !seat, leads, start], () => [
      leads && button(".large", "People", () => openPeople(session)),
      !seat && !leads && button(".large", "Take a seat", () => session.watch(false)),
      mayStart
        ? button(".gold.large.default", [icon("play"), start], () => session.move("start"))
        : button(".large", "Read the rules", () => openHelp(session)),
    ]);
  });
  const parts = new DocumentFragment();
  parts.append(
    h("section.felt.ready", words, buttons),
    h("div.welcome.stack", formatChoice(session, signal), invite(session, signal)),
    h("div.options", foldedSettings(session, signal, allSettings(session, signal))),
  );
  return parts;
}

/** In a crowd, a person cannot see at a glance that they are in. @param {Session} session */
function ownPart(session) {
  const { seat, isHost } = session;
  const change = h(
    "button.in-text",
    { onclick: () => session.watch(Boolean(seat)) },
    seat ? "Just watch" : "Play too",
  );
  const part = seat
    ? ["You are in as ", h("bdi", seat.name), " ", teamTag(seat.team)]
    : "You are watching";
  return h("p", part, isHost && [" · ", change]);
}

/** @param {Session} session @param {AbortSignal} signal */
function invite(session, signal) {
  const element = panel("", codeLine(session, signal), invitation(session));
  session.observe(() => {
    const format = formatOf(session);
    const guests = { friends: "your friends", class: "your class", tournament: "the players" };
    element.children[0].textContent = `Invite ${guests[format]}`;
    element.hidden = format === "class" && !session.isHost;
  }, signal);
  return element;
}

/** A quick match waits only when one of its two has gone. @param {Session} session */
function unpaired(session) {
  return h(
    "section.felt.ready",
    h("div", h("h2", "Your opponent has gone"), h("p", "There is nobody here to play.")),
    button(".gold.large.default", "New opponent", () => requeue(session)),
  );
}
