// The host's buttons for running rounds.

import { t } from "../language/phrases.js";
import { download } from "../net/api.js";
import { csvButton } from "../records/share.js";
import { openHistory, openMenu } from "../room/on-demand.js";
import { stop } from "../room/warnings.js";
import { askFirst } from "../ui/dialog.js";
import { button, fill, h, redraw } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { guardOnChange } from "../ui/press.js";
import { projectorLink } from "./code.js";
import { isPaused, nextRound, stageOf } from "./evening.js";
import { openPeople } from "./people.js";
import { openReport } from "./report.js";

/** @import { Session } from "../room/session.js" */
/** @import { Standings } from "./shapes.js" */

const AFRESH = {
  title: t("Start afresh?"),
  text: t("The standings go back to zero. These rounds stay in the room’s results and its CSV."),
  action: t("Start afresh"),
};

/**
 * What moves the rounds on.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function roundControls(session, signal) {
  const element = h("div.row.round-controls");
  session.observe(() => {
    const { standings, isHost } = session;
    element.hidden = !standings || !isHost;
    if (!standings || !isHost) return;
    const timed = standings.next_round_ms !== undefined;
    const facts = [stageOf(standings), standings.round, timed, isPaused(session)];
    guardOnChange(element, facts);
    redraw(element, facts, () => buttonsFor(standings, session));
  }, signal);
  return element;
}

/** @param {Standings} standings @param {Session} session */
function buttonsFor(standings, session) {
  const start = () => session.move("start");
  if (standings.over) return button(".large", t("Start afresh"), () => askFirst(AFRESH, start));
  if (standings.running) {
    return [
      isPaused(session)
        ? button(".gold.large", [icon("play"), t("Carry on")], () =>
            session.send({ type: "resume" }),
          )
        : button(".large", [icon("pause"), t("Pause")], () => session.send({ type: "pause" })),
      button(".large", [icon("flag"), t("End the round")], () => stop(session)),
    ];
  }
  const hold = () => session.send({ type: "configure", settings: { break_ms: 0 } });
  return [
    button(
      ".gold.large.default",
      [icon("play"), t("Start round {round}", { round: nextRound(standings) })],
      start,
    ),
    standings.next_round_ms !== undefined && button(".large", t("Wait for me"), hold),
  ];
}

/**
 * The ways to the room's people, settings and records.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function roomTools(session, signal) {
  const [row, failure] = [h("div.row.snug"), h("p.error", { role: "alert" })];
  const { room } = session;
  const save = () => download(`/v1/rooms/${room}/history.csv`, `tercet-${room}.csv`, session.token);
  session.observe(() => {
    const { isHost, isMaker, isWatching, standings } = session;
    const played = Boolean(standings && (standings.scored || standings.round > 1));
    redraw(row, [isHost, isMaker, isWatching, played], () => [
      isHost && [
        button("", t("People"), () => openPeople(session)),
        button("", t("Settings"), () => openMenu(session)),
        projectorLink(session),
      ],
      played && button("", t("Past games"), () => openHistory(session)),
      played && isMaker && button("", t("What was hard"), () => openReport(session)),
      played && isHost && csvButton("", save),
      isWatching && !isHost && button(".primary", t("Take a seat"), () => session.watch(false)),
    ]);
  }, signal);
  session.refused.on(
    ({ reply }) => reply.code === "too_late" || fill(failure, reply.message),
    signal,
  );
  session.happened.on(({ kind }) => kind === "started" && fill(failure), signal);
  return h("div.stack.room-tools", row, failure);
}
