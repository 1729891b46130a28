// What must be true of a server that has opened tests/fixtures/version-1-variants, in either store.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findMatches, keyOf } from "../support/cards.js";
import { getJson, request } from "../support/http.js";
import { Player } from "../support/player.js";
import { ROOT } from "../support/process.js";
import { assertNotAllowed, refusalOf } from "./checks.js";
import { inStep } from "./play.js";

export const FIXTURE = join(ROOT, "tests/fixtures/version-1-variants");
export const RELEASE_1 = JSON.parse(readFileSync(`${FIXTURE}.json`, "utf8"));
const { tokens, answers } = RELEASE_1;

/** `now` without the fields that `before` lacks, since a later release may add some. */
function asBefore(now, before) {
  if (Array.isArray(now) && Array.isArray(before)) return now.map((x, i) => asBefore(x, before[i]));
  if (!now || !before || typeof before !== "object") return now;
  return Object.fromEntries(Object.keys(before).map((k) => [k, asBefore(now[k], before[k])]));
}

export const assertKept = (now, before, what) =>
  assert.deepEqual({ [what]: asBefore(now, before) }, { [what]: before });

export const enter = (url, room, person, fields) =>
  Player.join(url, room, { token: tokens[person], name: person, keep_name: true, ...fields });

/** Lists, profiles and replays. This comes before any play, which would change them. */
export async function checkRecords(url) {
  for (const [question, before] of Object.entries(answers)) {
    const [person, path] = question.split(" ");
    assertKept(await getJson(url, path, tokens[person]), before, question);
  }
  assertNotAllowed(await refusalOf(enter(url, "waiting", "eve")), "banned");
  assert.equal((await request(url, "/v1/me", { token: tokens.fay })).status, 401);
}

/** Brings a room's people back, and checks that they see what they last saw. */
export async function reopen(url, room) {
  const { players: people, watchers = [], removed, state } = RELEASE_1.rooms[room];
  const players = [];
  for (const person of people) players.push(await enter(url, room, person));
  const { clocks: firstClocks, phase } = players[0].states[0];
  const [now] = await inStep(players);
  const { seq, clocks, ...before } = state;
  assertKept({ ...now, phase }, before, room);
  assert.ok(now.seq > seq);
  // The server stored its clocks as it stopped, a few seconds at most after that state.
  for (const [name, ms] of Object.entries(clocks)) {
    assert.ok(Math.abs(firstClocks[name] - ms) < 3000, `${name}: ${ms}, ${firstClocks[name]}`);
  }
  for (const person of watchers) {
    assert.equal((await enter(url, room, person, { watch: true })).me, undefined);
  }
  if (removed) assertNotAllowed(await refusalOf(enter(url, room, removed)), "removed");
  return players;
}

async function playToTheEnd(players) {
  const [first] = players;
  await first.until(({ phase }) => phase === "playing");
  while (first.state.phase !== "over") {
    const able = players.filter((player) => !player.me.sitting_out);
    const { table, settings } = first.state;
    const hasMatch = findMatches(first.state).length > 0;
    const mover = hasMatch ? able.at(-1) : able.find((player) => !player.me.voted);
    if (settings.call_first) await mover.must({ type: "call" });
    const reply = await mover.move();
    assert.ok(reply.ok || reply.code === "too_late", `${JSON.stringify(reply)} on ${table}`);
    await inStep(players);
  }
  return first.state;
}

/** Plays a room's game to its end. Its record must hold the moves from both releases. */
export async function checkRoom(url, room) {
  const { state, takes, hidden_table } = RELEASE_1.rooms[room];
  const players = await reopen(url, room);
  const [host] = players;
  const isFresh = state.phase === "waiting" || state.phase === "over";
  if (isFresh) await host.must({ type: "start" });
  if (hidden_table) {
    await host.must({ type: "resume" });
    assert.deepEqual(host.state.table, hidden_table);
  }
  await inStep(players);
  const final = await playToTheEnd(players);

  const replay = await getJson(url, `/v1/games/${final.game}`);
  const moves = (list) => list.map(({ player, cards }) => `${player} ${keyOf(cards)}`);
  const since = host.events.filter(({ kind }) => kind === "set_taken");
  assert.deepEqual(
    moves(replay.steps.filter(({ cards }) => cards)),
    moves([...(isFresh ? [] : takes), ...since]),
  );
  for (const { id, name, score, sets } of final.players) {
    const row = replay.players.find((player) => player.id === id);
    assertKept(row, { name, score, sets }, id);
  }
  assert.deepEqual([replay.finished, replay.ranked], [true, !final.unranked]);
  for (const player of players) player.drop();
}

export const ROOMS = Object.keys(RELEASE_1.rooms);
