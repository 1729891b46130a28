// What must be true of a server that has opened tests/fixtures/version-2, in either store.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { getJson, request } from "../support/http.js";
import { Player } from "../support/player.js";
import { ROOT } from "../support/process.js";
import { assertNotAllowed, ofType, refusalOf } from "./checks.js";
import { inStep } from "./play.js";
import { assertKept } from "./release-1.js";
import { columnOf } from "./rows.js";

export const FIXTURE = join(ROOT, "tests/fixtures/version-2");
export const RELEASE_2 = JSON.parse(readFileSync(`${FIXTURE}.json`, "utf8"));
export const ROOMS = Object.keys(RELEASE_2.rooms);
const { tokens, answers, csv } = RELEASE_2;

/** A deep copy without these keys. */
const without = (keys, value) =>
  JSON.parse(JSON.stringify(value, (key, inner) => (keys.includes(key) ? undefined : inner)));

const enter = (url, room, person, fields) =>
  Player.join(url, room, { token: tokens[person], name: person, keep_name: true, ...fields });

/** Lists, profiles, histories and replays. This comes before any play, which would change them. */
export async function checkRecords(url) {
  for (const [question, before] of Object.entries(answers)) {
    const [person, path] = question.split(" ");
    // A week's rank depends on the date of the test.
    const lasting = without(["week_rank"], before);
    // The game that was stopped in "friends" had not reached half-way, so it is void.
    for (const game of lasting.items ?? []) {
      if (game.finished === false && game.players > 1) game.place = null;
    }
    assertKept(await getJson(url, path, tokens[person]), lasting, question);
  }
  for (const [question, before] of Object.entries(csv)) {
    const [person, path] = question.split(" ");
    const { text } = await request(url, path, { token: tokens[person] });
    assert.deepEqual(roundRows(text), roundRows(before), question);
  }
  assertNotAllowed(await refusalOf(enter(url, "friends", "eve")), "banned");
  const deleted = await request(url, "/v1/me", { token: tokens.fay });
  assert.deepEqual([deleted.status, deleted.json.reason], [401, "deleted"]);
  await checkSeriesOfTheClass(url);
}

/** The rows of a history's CSV that are not totals. */
function roundRows(text) {
  const titles = ["table", "place", "name", "team", "points", "score", "sets", "wrong"];
  const columns = titles.map((title) => columnOf(text, title));
  return columnOf(text, "round").flatMap((round, row) =>
    /^\d+$/.test(round) ? [columns.map((column) => column[row]).join()] : [],
  );
}

/** Release 2 stored no series, only rounds. The class played two rounds, started afresh, and one more. */
async function checkSeriesOfTheClass(url) {
  const path = "/v1/rooms/class/history";
  const { items, series } = await getJson(url, path, tokens.teacher);
  assert.deepEqual(
    items.map(({ series, round }) => `${series}.${round}`),
    ["2.1", "1.2", "1.1"],
  );
  const { first_podium, standings } = RELEASE_2.rooms.class;
  const podium = ({ players }) =>
    players.filter(({ removed }) => !removed).map(({ place, name }) => `${place} ${name}`);
  assert.deepEqual(series.map(podium), [standings, first_podium].map(podium));
  assertKept(series[1].players.at(-1), { name: "Rex Jones", removed: true }, "the removed pupil");

  const own = await getJson(url, path, tokens.mia);
  const names = own.items.flatMap(({ players }) => players.map(({ name }) => name));
  assert.deepEqual(names, Array(3).fill("Mia Schmidt"));
}

/** Brings a room's people back, and checks that they see what they last saw. */
export async function reopen(url, room) {
  const { players, watchers, removed, states, standings } = RELEASE_2.rooms[room];
  const people = {};
  for (const person of watchers) people[person] = await enter(url, room, person, { watch: true });
  for (const person of players) people[person] = await enter(url, room, person);
  for (const [person, { seq, clocks, ...before }] of Object.entries(states)) {
    const now = await people[person].until(({ players }) => players.every((p) => p.connected));
    assertKept(now, before, `${room} for ${person}`);
    assert.ok(now.seq > seq);
  }
  const everyone = Object.values(people);
  if (standings) {
    const now = await everyone[0].received(ofType("standings"));
    assertKept(now, without(["elapsed_ms", "away"], standings), `the standings of ${room}`);
  }
  if (removed) assertNotAllowed(await refusalOf(enter(url, room, removed)), "removed");
  return everyone;
}

/** Plays on: the game that is under way, or else the next. Its replay must hold every set. */
export async function checkRoom(url, room) {
  const everyone = await reopen(url, room);
  const [host] = everyone;
  const player = everyone.find(({ me }) => me);
  if (host.state.phase === "paused") await host.must({ type: "resume" });
  while (host.state.phase !== "playing") await host.must({ type: "start" });
  await player.until(({ phase }) => phase === "playing");

  const table = everyone.filter(({ id }) => player.state.players.some((p) => p.id === id));
  while (player.state.phase !== "over") {
    const voter = table.find(({ me }) => !me.voted);
    await (player.me.voted ? voter : player).move();
    await inStep(table);
  }
  const { game, players } = player.state;
  const replay = await getJson(url, `/v1/games/${game}`, player.token);
  for (const { id, name, score, sets } of players) {
    const row = replay.players.find((candidate) => candidate.id === id);
    assertKept(row, { name, score, sets }, id);
    assert.equal(replay.steps.filter((step) => step.cards && step.player === id).length, sets);
  }
  for (const person of everyone) person.drop();
}
