// Puts what happens in a room into words.

import { signed, span } from "../base/format";
import { list, t } from "../base/phrases";
import type { Tune } from "../base/sound";
import { explainClaim } from "../cards/explain";
import type { Card, Command, Reply, StateEvent } from "../protocol/types";
import type { Room } from "./room";
import { wrongClaimMs } from "./variants";

/** `tone` is for the viewer's own successes and mistakes. */
export type Line = { text: string; cards?: Card[]; tone?: "good" | "bad"; tune?: Tune };

type Kind = StateEvent["kind"];
/** `mine` says that the event is about the viewer, and `name` whom it is about otherwise. */
type Facts = { mine: boolean; name: string; noun: string; points: number; room: Room };
type Words = Partial<Record<Kind, (facts: Facts) => string | false>>;

/** What wins or costs something. Where scores are hidden, so is the name. */
const SCORING: Words = {
  set_taken: ({ mine, name, noun }) =>
    mine ? t("You found a {noun}.", { noun }) : t("{name} found a {noun}.", { name, noun }),
  // One's own is explained when its reply comes.
  wrong_set: ({ mine, name }) => !mine && t("{name} made a wrong claim.", { name }),
  wrong_no_set: ({ mine, name, noun }) =>
    mine
      ? t("You said “no {noun}”, but there is one.", { noun })
      : t("{name} said “no {noun}”, but there is one.", { name, noun }),
  selection_expired: ({ mine, name }) =>
    mine ? t("You took too long to pick.") : t("{name} took too long to pick.", { name }),
  call_expired: ({ mine, name }) =>
    mine
      ? t("You called, but ran out of time.")
      : t("{name} called, but ran out of time.", { name }),
};

const AT_THE_TABLE: Words = {
  voted: ({ mine, name, noun }) =>
    mine ? t("You said “no {noun}”.", { noun }) : t("{name} said “no {noun}”.", { name, noun }),
  called: ({ mine, name }) => (mine ? t("You called “Set!”") : t("{name} called “Set!”", { name })),
  cards_dealt: () => t("More cards are on the table."),
  cards_discarded: ({ noun }) =>
    t("No {noun} was there, so the last cards were dealt again.", { noun }),
  table_replaced: () => t("That was all of them. Here is the next table."),
  chain_broken: () => t("Nothing fits the chain, so it starts afresh."),
  countdown: () => t("Get ready."),
  started: ({ room }) => opening(room),
  joined: ({ mine, room }) => mine && room.state.phase === "playing" && opening(room),
  paused: () => t("The game is paused."),
  resumed: () => t("The game goes on."),
};
const TUNES: Partial<Record<Kind, Tune>> = { called: "call", started: "start", joined: "start" };

const IN_THE_ROOM: Words = {
  joined: ({ mine, name }) => (mine ? t("You joined.") : t("{name} joined.", { name })),
  left: ({ mine, name }) =>
    mine ? t("You left the table.") : t("{name} left the table.", { name }),
  removed: ({ name }) => t("{name} was removed.", { name }),
  dropped: ({ name }) => t("{name} lost the connection.", { name }),
  away: ({ name }) => t("{name} has gone.", { name }),
  returned: ({ mine, name }) => (mine ? t("You came back.") : t("{name} came back.", { name })),
  renamed: ({ mine, name }) =>
    mine
      ? t("You are now called {name}.", { name })
      : t("A player is now called {name}.", { name }),
  handed_over: ({ mine, name }) =>
    mine ? t("You are now the host.") : t("{name} is now the host.", { name }),
  offered: ({ mine, name }) =>
    mine ? t("You offered a rematch.") : t("{name} offered a rematch.", { name }),
  configured: () => t("The settings changed."),
  shuffled: () => t("The table was rearranged."),
  hinted: () => t("A hint was used, so this game does not count for high scores."),
  abandoned: ({ room }) =>
    room.hasSeries ? t("The round was ended.") : t("The game was stopped."),
  deduction: ({ points }) =>
    t("The clock took {count, plural, one {# point} other {# points}}.", { count: -points }),
  game_over: ({ room }) => t("Game over. {outcome}", { outcome: whoWon(room) }).trim(),
};

function say(words: Words, { kind, player, points = 0 }: StateEvent, room: Room, name: string) {
  return words[kind]?.({ mine: player === room.me, name, noun: room.variant.noun, points, room });
}

/** What happened at the table. Null for the room's news, and for what needs no words. */
export function tableLine(event: StateEvent, room: Room): Line | null {
  const { kind, player, cards, points } = event;
  const plain = say(AT_THE_TABLE, event, room, room.nameOf(player));
  if (plain) return { text: plain, tune: TUNES[kind] };
  const scored = say(SCORING, event, room, scorerName(room, player));
  if (!scored) return null;
  const text = withCost(scored, points ? signed(points) : "");
  const isTaken = kind === "set_taken";
  if (player !== room.me) return { text, cards, tune: isTaken ? "rival" : undefined };
  return isTaken
    ? { text, cards, tone: "good", tune: "taken" }
    : { text, tone: "bad", tune: "wrong" };
}

/** News that does not belong under the table. */
export function roomNews(event: StateEvent, room: Room) {
  return say(IN_THE_ROOM, event, room, event.name ?? room.nameOf(event.player));
}

export function whoWon({ state, me }: Room) {
  // One state may stand for several, and so be past the result that its events tell of.
  const players = state.result?.players;
  if (!players) return "";
  if (players.length === 1) return t("Finished!");
  const winners = players.filter(({ place }) => place === 1);
  const names = winners.map(({ name }) => name);
  if (winners.length === 0) return t("Nobody wins.");
  if (winners.length > 1) return t("It’s a tie! {names} share the win.", { names: list(names) });
  return winners[0].id === me ? t("You win!") : t("{name} wins!", { name: names[0] });
}

/** Why a move was refused. `taker` is whoever took its cards while it was on its way. */
export function refusedMoveLine(
  reply: Reply,
  command: Command,
  room: Room,
  taker?: string,
): Line | null {
  // A wrong "no set" has its own event.
  if (reply.code === "set_exists") return null;
  const winner = reply.winner ?? (reply.code === "too_late" ? taker : undefined);
  if (winner !== undefined && winner !== room.me) {
    const [name, ms] = [scorerName(room, winner), reply.by_ms];
    const text = ms
      ? t("{name} was {ms} ms quicker.", { name, ms })
      : t("{name} was quicker.", { name });
    return { text, tone: "bad" };
  }
  const said = reply.message ?? "";
  if (reply.code !== "not_a_set" || command.type !== "claim") return { text: said, tone: "bad" };
  const { text, cards } =
    reply.reason === "chain"
      ? { text: said, cards: command.cards }
      : explainClaim(room.variant.match, command.cards);
  return { text: withCost(text, costOfWrongClaim(room)), cards, tone: "bad", tune: "wrong" };
}

function costOfWrongClaim({ state: { list, rulebook, settings } }: Room) {
  const isTimed = list?.kind === "time" || list?.kind === "daily" || settings.ghost;
  if (isTimed) return `+${span(wrongClaimMs())}`;
  if (rulebook?.wrong_sits_out) return t("you sit out");
  return rulebook?.wrong_points ? signed(rulebook.wrong_points) : "";
}

/** Puts what something won or cost at the end of its sentence, before any full stop. */
function withCost(sentence: string, cost: string) {
  return cost ? sentence.replace(/[.。]?$/, (stop) => ` (${cost})${stop}`) : sentence;
}

function scorerName(room: Room, id: string | undefined) {
  return room.hidesScores ? t("Someone") : room.nameOf(id);
}

function opening({ state, variant: { task } }: Room) {
  const ms = state.rulebook?.selection_ms;
  return ms
    ? t("{task} After your first card, you have {time} to pick the rest.", { task, time: span(ms) })
    : t("The game is on. {task}", { task });
}
