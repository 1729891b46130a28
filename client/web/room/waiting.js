// The room before its first game, or after one that was abandoned.

import { rich, t } from "../language/phrases.js";
import { codeLine } from "../rounds/code.js";
import { formatOf } from "../rounds/formats.js";
import { openPeople } from "../rounds/people.js";
import { foldedSettings, formatChoice } from "../rounds/setup.js";
import { teamTag } from "../rounds/words.js";
import { button, h, redraw } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { panel } from "../ui/pieces.js";
import { guardOnChange } from "../ui/press.js";
import { invitation } from "./invite.js";
import { openHelp } from "./on-demand.js";
import { requeue } from "./rematch.js";
import { allSettings } from "./settings.js";

/** @import { Session } from "./session.js" */

const INVITE = {
  friends: t("Invite your friends"),
  class: t("Invite your class"),
  tournament: t("Invite the players"),
};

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
    const awaited =
      length > 0
        ? t("Waiting for {name} to start", { name: state.host_name })
        : t("Waiting for players");
    const leads = isHost && hasRounds;
    redraw(
      words,
      [mayStart, awaited, length, abandoned, hasRounds, leads, seat?.name, seat?.team],
      () => [
        h("h2", mayStart ? t("Ready when you are") : awaited),
        abandoned && h("p", t("The last game was abandoned.")),
        h("p", headcount(length, hasRounds)),
        hasRounds && ownPart(session),
      ],
    );
    const start =
      state.settings.rounds > 1 ? t("Start round {round}", { round: 1 }) : t("Start game");
    guardOnChange(buttons, [mayStart, !seat, leads]);
    redraw(buttons, [mayStart, !seat, leads, start], () => [
      leads && button(".large", t("People"), () => openPeople(session)),
      !seat && !leads && button(".large", t("Take a seat"), () => session.watch(false)),
      mayStart
        ? button(".gold.large.default", [icon("play"), start], () => session.move("start"))
        : button(".large", t("Read the rules"), () => openHelp(session)),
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

/** @param {number} count @param {boolean} hasRounds */
function headcount(count, hasRounds) {
  return hasRounds
    ? t("{count, plural, one {# player} other {# players}} here", { count })
    : t("{count, plural, one {# player} other {# players}} at the table", { count });
}

/** In a crowd, a person cannot see at a glance that they are in. @param {Session} session */
function ownPart(session) {
  const { seat, isHost } = session;
  const change = h(
    "button.in-text",
    { onclick: () => session.watch(Boolean(seat)) },
    seat ? t("Just watch") : t("Play too"),
  );
  const part = seat
    ? [...rich("You are in as {name}", { name: h("bdi", seat.name) }), " ", teamTag(seat.team)]
    : t("You are watching");
  return h("p", part, isHost && [" · ", change]);
}

/** @param {Session} session @param {AbortSignal} signal */
function invite(session, signal) {
  const element = panel("", codeLine(session, signal), invitation(session));
  session.observe(() => {
    const format = formatOf(session);
    element.children[0].textContent = INVITE[format];
    element.hidden = format === "class" && !session.isHost;
  }, signal);
  return element;
}

/** A quick match waits only when one of its two has gone. @param {Session} session */
function unpaired(session) {
  return h(
    "section.felt.ready",
    h("div", h("h2", t("Your opponent has gone")), h("p", t("There is nobody here to play."))),
    button(".gold.large.default", t("New opponent"), () => requeue(session)),
  );
}
