// The commands that can cost a person something, each behind a question where it would.

import { sentences, t } from "../../base/phrases";
import { navigate } from "../../base/router";
import type { Person } from "../../model/mutes";
import type { Room } from "../../model/room";
import { askRealName, warn } from "./question";

const TRY_LOST = t("This is your one timed try at today’s puzzle, and you would lose it.");
const LAST = t("The game is past half-way, so you would finish last in it.");

export function pause(room: Room) {
  const cost = spoiling(room, t("A paused game does not count for high scores or your rating."));
  warn("game", t("Pause the game?"), cost, t("Pause anyway"), () => room.send({ type: "pause" }));
}

export function takeHint(room: Room, take: () => unknown) {
  const isFree = room.state.rulebook?.hints === "set";
  const cost = spoiling(
    room,
    t("A game with a hint does not count for high scores or your rating."),
  );
  warn("game", t("Take a hint?"), isFree ? "" : cost, t("Show the hint"), take);
}

export function newGame(room: Room) {
  const cost = sentences(
    loss(room),
    room.isRunning && t("This game ends, and scores go back to zero."),
  );
  warn("game", t("Start a new game?"), cost, t("Start a new game"), () => room.move("start"));
}

export function stop(room: Room) {
  if (room.hasSeries) return endRound(room);
  const cost = sentences(
    loss(room),
    t("The game ends, and everyone goes back to the waiting room."),
  );
  warn("game", t("Stop the game?"), cost, t("Stop it"), () => room.move("stop"));
}

function endRound(room: Room) {
  const isHomework = room.standings?.open;
  const ending = room.settings.seating === "arena" ? t("End the arena?") : t("End the round?");
  const title = isHomework ? t("Close the homework?") : ending;
  const cost = sentences(
    loss(room),
    t("Every table is scored as it stands."),
    isHomework && t("Those who have not started can no longer do it."),
  );
  warn("round", title, cost, t("End it"), () => room.move("stop"));
}

export function giveUpSeat(room: Room) {
  warn("game", t("Give up your seat?"), loss(room), t("Just watch"), () => room.watch(true));
}

/** A room with real names asks a spectator for theirs first. */
export async function takeSeat(room: Room) {
  if ((await room.watch(false)).reason !== "real_name") return;
  askRealName((name) => room.must({ type: "rename", name }).then(() => room.watch(false)));
}

export function leave(room: Room) {
  const go = () => room.ask({ type: "leave" }).then(() => navigate("/"));
  warn("game", t("Leave the game?"), loss(room), t("Leave anyway"), go);
}

/** Unlike `leave`, this keeps the seat. */
export function goHome({ seat, isRunning }: Room) {
  if (!seat || !isRunning) return navigate("/");
  const cost = sentences(
    t("The game goes on without you. You can come back to it from the home page."),
    seat.forfeits && t("If you stay away, you finish last."),
  );
  warn("game", t("Go to the home page?"), cost, t("Go anyway"), () => navigate("/"));
}

export function removePerson(room: Room, { id, name, bot }: Person & { bot?: string }) {
  const placeOf = (who: string) => room.players.find((it) => it.id === who)?.place ?? Infinity;
  const forfeits = room.seat?.forfeits && placeOf(id) < placeOf(room.me);
  const keptOut = t(
    "They cannot come back unless you let them in again. Lock the room to keep everyone new out.",
  );
  const cost = sentences(forfeits && sentences(t("They are ahead of you."), LAST), !bot && keptOut);
  const remove = () => room.send({ type: "remove", player: id });
  warn("room", t("Remove {name}?", { name }), cost, t("Remove"), remove);
}

export function handOver(room: Room, { id, name }: Person) {
  const cost = t("The room becomes theirs, and only they can give it back.");
  const give = () => room.send({ type: "hand_over", player: id });
  warn("room", t("Make {name} the host?", { name }), cost, t("Make them the host"), give);
}

/** `cost` is that in a game that counts. */
function spoiling(room: Room, cost: string) {
  if (isTimedTry(room)) return TRY_LOST;
  return room.state.spoilable ? cost : "";
}

/** What it would cost this person to walk out of the game. */
function loss(room: Room) {
  if (!room.seat || !room.isRunning || room.seat.may_end) return "";
  if (room.seat.forfeits) return LAST;
  return spoiling(room, t("A game that you do not finish does not count for high scores."));
}

export function isTimedTry({ state, isRunning }: Room) {
  return isRunning && state.list?.kind === "daily";
}
