// The steps of a game, over the bare protocol.

import assert from "node:assert/strict";
import { DECK, findMatches, findMismatch } from "../support/cards.js";
import { newRoom } from "../support/player.js";

export const PAIR = ["Ada", "Bo"];
export const TEACHER = { name: "Miss", watch: true };

export const AUTO = { more_cards: "auto" };
export const JUNIOR = { ...AUTO, variant: "junior" };

/** The shortest game, which is on no list. */
export const ONE_SET = { deck: DECK, first_to: 1 };

/** A table each, with known cards, and places that go by score. */
export const APART = { deck: DECK, more_cards: "auto", seating: "apart", time_limit_ms: 3_600_000 };

/** Waits until all have the newest state that any of them has. */
export function inStep(players) {
  const seq = Math.max(...players.map((player) => player.state.seq));
  return Promise.all(players.map((player) => player.until((state) => state.seq >= seq)));
}

/** Seats people (names, or the fields of a join) in a new room, which the first of them makes. */
export async function gather(server, settings = {}, people = ["Ada"]) {
  const room = newRoom();
  const players = [];
  for (const person of people) {
    const fields = typeof person === "string" ? { name: person } : person;
    players.push(await server.join(room, { create: settings, ...fields }));
  }
  await inStep(players);
  return players;
}

/** Like `gather`, and starts a game. */
export async function begin(server, settings, people) {
  const players = await gather(server, settings, people);
  await players[0].must({ type: "start" });
  await inStep(players);
  return players;
}

/** Starts a game between one person and a computer player, and returns the person. */
export async function beginAgainst(level, server, settings, person = "Ada") {
  const [player] = await gather(server, settings, [person]);
  await player.must({ type: "add_bot", level });
  await player.must({ type: "start" });
  return player;
}

/** Like `begin`, and the first person takes every match. */
export async function win(server, settings, people) {
  const players = await begin(server, settings, people);
  await players[0].playOut();
  return players;
}

/** Plays one game alone, after so many wrong claims, and returns its player. */
export async function solo(server, settings, person = "Ada", guesses = 0) {
  const [player] = await begin(server, settings, [person]);
  for (let i = 0; i < guesses; i++) await claimWrongly(player);
  await player.playOut();
  return player;
}

/** Puts names on the roster of a teacher's room, and returns the whole roster. */
export const enrol = async (server, teacher, names) =>
  (await server.must(`POST /v1/rooms/${teacher.room}/roster`, teacher, { names })).items;

export const claim = (player, cards, seen = player.state.seq) =>
  player.ask({ type: "claim", cards, seen });

export const claimWrongly = (player) => claim(player, findMismatch(player.state));

/** Takes a match, which the table must hold, and returns its cards. */
export async function takeMatch(player) {
  const [cards] = findMatches(player.state);
  await player.must({ type: "claim", cards, seen: player.state.seq });
  return cards;
}

export async function takeMatches(player, count) {
  for (let i = 0; i < count; i++) await takeMatch(player);
}

export const inPhase = (player, wanted) => player.until(({ phase }) => phase === wanted);

export const configure = (settings) => ({ type: "configure", settings });

export async function startRound(teacher, pupils) {
  await teacher.must({ type: "start" });
  await Promise.all(pupils.map((pupil) => inPhase(pupil, "playing")));
}

/** A round in which pupil `i` takes `sets[i]` sets. Returns the teacher's standings after it. */
export async function playRound(teacher, pupils, sets) {
  await startRound(teacher, pupils);
  const { series, round } = await teacher.untilStandings(({ running }) => running);
  await Promise.all(pupils.map((pupil, i) => takeMatches(pupil, sets[i])));
  await teacher.must({ type: "stop" });
  await Promise.all(pupils.map((pupil) => pupil.until(({ phase }) => phase !== "playing")));
  return teacher.untilStandings((it) => it.scored && it.series === series && it.round === round);
}

/** Plays until the game is over, with `choose(moveNumber)` saying who moves. */
export async function playTogether(players, choose = (move) => players[move % players.length]) {
  for (let move = 0; players[0].state.phase !== "over"; move++) {
    assert.ok(move < 500, "the game never ends");
    const reply = await choose(move).move();
    assert.ok(reply.ok, JSON.stringify(reply));
    await inStep(players);
  }
  return players[0].state;
}
