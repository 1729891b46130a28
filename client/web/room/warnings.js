// The commands that can cost a person their game, each behind a question where it would.

import { sentences, t } from "../language/phrases.js";
import { askFirst } from "../ui/dialog.js";
import { navigate } from "../ui/navigation.js";

/** @import { Session } from "./session.js" */

const TRY_LOST = t("This is your one timed try at today’s puzzle, and you would lose it.");
const ENDINGS = ["abandoned", "game_over"];
const LAST = t("The game is past half-way, so you would finish last in it.");

/** @param {Session} session */
export function pause(session) {
  const question = { title: t("Pause the game?"), action: t("Pause anyway") };
  warn(
    session,
    question,
    spoiling(session, t("A paused game does not count for the lists or your rating.")),
    () => session.send({ type: "pause" }),
  );
}

/** @param {Session} session @param {() => unknown} take */
export function takeHint(session, take) {
  const free = session.state.rulebook.hints === "set";
  const question = { title: t("Take a hint?"), action: t("Show the hint") };
  const cost = t("A game with a hint does not count for the lists or your rating.");
  warn(session, question, !free && spoiling(session, cost), take);
}

/** @param {Session} session */
export function newGame(session) {
  const text = sentences(
    loss(session),
    t("The game in progress is abandoned, and scores go back to zero."),
  );
  const question = { title: t("Start a new game?"), action: t("Abandon and deal") };
  warn(session, question, text, () => session.move("start"));
}

/** @param {Session} session */
export function stop(session) {
  if (session.hasRounds) return endRound(session);
  const text = sentences(
    loss(session),
    t("The game is abandoned, and everyone goes back to the waiting room."),
  );
  const question = { title: t("Stop the game?"), action: t("Stop it") };
  warn(session, question, text, () => session.move("stop"));
}

/** The question outlasts the table on screen, but not the round. @param {Session} session */
function endRound(session) {
  const text = sentences(loss(session), t("Every table is scored as it stands."));
  askFirst(
    { title: t("End the round?"), text, action: t("End it") },
    () => session.move("stop"),
    ({ close, signal }) => session.observe(() => session.isRoundOn || close(), signal),
  );
}

/** @param {Session} session @param {() => void} then */
export function giveUpSeat(session, then) {
  warn(session, { title: t("Give up your seat?"), action: t("Just watch") }, loss(session), () => {
    then();
    return session.watch(true);
  });
}

/** @param {Session} session */
export function leave(session) {
  warn(
    session,
    { title: t("Leave the game?"), action: t("Leave anyway") },
    loss(session),
    async () => {
      await session.send({ type: "leave" });
      navigate("/");
    },
  );
}

/** @param {Session} session @param {{id: string, name: string, bot?: string}} person */
export function removePlayer(session, { id, name, bot }) {
  const { state, players, me, seat } = session;
  const scoreOf = (/** @type {string} */ who) =>
    players.find((it) => it.id === who)?.score ?? -Infinity;
  const forfeits = seat && state.past_half && !state.unranked && scoreOf(id) > scoreOf(me);
  const text = sentences(
    forfeits && sentences(t("They are ahead of you."), LAST),
    !bot &&
      t("They cannot come back to this room as the same person. Lock it to keep everyone new out."),
  );
  const remove = () => session.send({ type: "remove", player: id });
  if (text) askFirst({ title: t("Remove {name}?", { name }), text, action: t("Remove") }, remove);
  else void remove();
}

/**
 * @param {Session} session
 * @param {string} cost in a game that counts
 */
function spoiling({ state, isTimedTry }, cost) {
  if (isTimedTry) return TRY_LOST;
  return state.spoilable ? cost : "";
}

/** What it would cost this person to walk out of the game. @param {Session} session */
function loss({ state, seat, isRunning, isTimedTry }) {
  if (!seat || !isRunning) return "";
  if (isTimedTry) return TRY_LOST;
  if (state.past_half && !state.unranked && state.players.length > 1) return LAST;
  return state.spoilable ? t("A game that you do not finish goes on no list.") : "";
}

/**
 * Acts at once if there is nothing to warn of. A question is about one game, and goes with it.
 * @param {Session} session
 * @param {{title: string, action: string}} question
 * @param {string | false} text
 * @param {() => unknown} act
 */
function warn(session, question, text, act) {
  if (!text) return void act();
  askFirst({ ...question, text }, act, ({ close, signal }) => {
    session.happened.on(({ kind }) => ENDINGS.includes(kind) && close(), signal);
    session.observe(() => session.isRunning || close(), signal);
  });
}
