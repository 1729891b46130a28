// Puts events and refusals into words.

import { explainClaim } from "../cards/explain.js";
import { counted, listed, signed, span } from "../ui/format.js";

/** @import { Card, Command, GameEvent, Reply } from "../net/protocol.js" */
/** @import { Tune } from "../ui/sound.js" */
/** @import { Session } from "./session.js" */

/**
 * @typedef {object} Line
 * @property {string} text
 * @property {Card[]} [cards]
 * @property {"good" | "bad"} [tone] for the viewer's own successes and failures
 * @property {Tune} [tune]
 * @property {boolean} [aside] news of the room, which does not belong under the table
 */

/** The events from which a score could be counted. */
const SCORING = ["set_taken", "wrong_set", "wrong_no_set", "selection_expired", "call_expired"];

/**
 * @param {GameEvent} event
 * @param {Session} session
 * @returns {Line | null} null for what needs no words, and for kinds that this client does not know
 */
export function narrate(event, session) {
  const mine = event.player === session.me;
  const who = mine ? "You" : actorOf(event, session);
  const cost = event.points ? ` (${signed(event.points)})` : "";
  const match = session.variant.noun;
  /** @type {(text: string) => Line} */
  const slip = (text) => ({ text: `${text}${cost}.`, ...(mine && { tone: "bad", tune: "wrong" }) });

  switch (event.kind) {
    case "set_taken":
      return {
        text: `${who} found a ${match}${cost}.`,
        cards: event.cards,
        ...(mine ? { tone: "good", tune: "taken" } : { tune: "rival" }),
      };
    case "wrong_set":
      return { text: `${who} made a wrong claim${cost}.`, cards: event.cards, aside: mine };
    case "wrong_no_set":
      return slip(`${who} said “no ${match}”, but there is one`);
    case "selection_expired":
      return slip(`${who} took too long to pick`);
    case "call_expired":
      return slip(`${who} called, but ran out of time`);
    case "voted":
      return { text: `${who} said “no ${match}”.` };
    case "called":
      return { text: `${who} called “Set!”`, tune: "call" };
    case "cards_dealt":
      return { text: "More cards are on the table." };
    case "cards_discarded":
      return { text: `No ${match} was there, so the last cards were dealt again.` };
    case "table_replaced":
      return { text: "That was all of them. Here is the next table." };
    case "shuffled":
      return { text: "The table was rearranged.", aside: true };
    case "hinted":
      return { text: "A hint was taken, so this game is unranked.", aside: true };
    case "chain_broken":
      return { text: "Nothing fits the chain, so it starts afresh." };
    case "countdown":
      return { text: "Get ready." };
    case "started":
      return { text: opening(session), tune: "start" };
    case "paused":
      return { text: "The game is paused." };
    case "resumed":
      return { text: "The game goes on." };
    default: {
      const text = roomNews(event, who, session);
      return text ? { text, aside: true } : null;
    }
  }
}

/** What to do, as a game begins. @param {Session} session */
function opening({ state, variant: { task } }) {
  const { selection_ms } = state.rulebook;
  if (!selection_ms) return `The game is on. ${task}`;
  return `${task} See it whole: your first pick starts a ${span(selection_ms)} clock.`;
}

/** @param {GameEvent} event @param {Session} session */
function actorOf({ kind, name, player }, session) {
  return name ?? (SCORING.includes(kind) ? session.scorerOf(player) : session.nameOf(player));
}

/**
 * @param {GameEvent} event
 * @param {string} who
 * @param {Session} session
 * @returns {string | undefined}
 */
function roomNews({ kind, name, points = 0 }, who, session) {
  const you = who === "You";
  return {
    joined: `${who} joined.`,
    left: `${who} left the table.`,
    removed: `${who} ${you ? "were" : "was"} removed.`,
    dropped: `${who} lost the connection.`,
    returned: `${who} came back.`,
    renamed: `${you ? "You are" : "A player is"} now called ${name}.`,
    offered: `${who} offered a rematch.`,
    configured: "The settings changed.",
    abandoned: session.hasRounds ? "The round was ended." : "The game was abandoned.",
    deduction: `The clock took ${counted(-points, "point")}.`,
    game_over: `Game over. ${outcome(session)}`.trim(),
  }[kind];
}

/**
 * Who won, in a sentence.
 * @param {Session} session
 */
export function outcome({ state, me }) {
  // One state may stand for several, and so be past the result that its events tell of.
  const players = state.result?.players;
  if (!players) return "";
  if (players.length === 1) return "Finished!";
  const winners = players.filter(({ place }) => place === 1);
  const names = winners.map(({ name }) => name);
  if (winners.length === 0) return "Nobody wins.";
  if (winners.length > 1) return `It’s a tie! ${listed(names)} share the win.`;
  return winners[0].id === me ? "You win!" : `${names[0]} wins!`;
}

/**
 * @param {Reply} reply
 * @param {Command} command
 * @param {Session} session
 * @returns {Line | null}
 */
export function explainRefusal(reply, command, session) {
  const cards = command.cards ?? [];
  // Several presses of "play again" make one game, and a wrong "no set" has its own event.
  if (reply.code === "set_exists") return null;
  if (reply.code === "too_late" && ["start", "stop"].includes(command.type)) return null;
  // The server names the winner of a close race. That of any other is whoever has the cards.
  const winner = reply.winner ?? (reply.code === "too_late" ? session.takerOf(command) : undefined);
  if (winner !== undefined && winner !== session.me) {
    const margin = reply.by_ms ? `${reply.by_ms} ms ` : "";
    return { text: `${session.scorerOf(winner)} was ${margin}quicker.`, tone: "bad" };
  }
  const text = reply.message ?? "That is not possible just now.";
  if (reply.code !== "not_a_set") return { text, tone: "bad" };
  const why =
    reply.reason === "chain" ? { text, cards } : explainClaim(session.variant.variant, cards);
  return { ...why, tone: "bad", tune: "wrong" };
}
