// That nobody is dropped. How far behind they fall is measured by tests/bench/run crowd slow-phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DECK, findMismatch } from "../support/cards.js";
import { serve, times } from "./fixture.js";
import { PAIR, begin, claim, claimWrongly, gather, inStep, takeMatch } from "./play.js";

const isWrong = ({ kind }) => kind === "wrong_set";

test("100 players each make two wrong claims at once, and all hear of each one", async (t) => {
  const server = await serve(t, { "no-rate-limits": false });
  const [host] = await gather(server, { deck: DECK });
  const players = [host, ...(await times(99, (i) => server.join(host.room, { name: `P${i}` })))];
  await host.must({ type: "start" });
  await inStep(players);
  const cards = findMismatch(host.state);
  const replies = await times(200, (i) => claim(players[i % 100], cards));
  const judged = replies.filter(({ code }) => code === "not_a_set").length;
  assert.equal(replies.filter(({ retry_ms }) => retry_ms > 0).length, 200 - judged);
  assert.ok(judged >= 100, `only ${judged} were judged`);
  await inStep(players);
  for (const player of players) {
    assert.equal(player.closure, undefined);
    assert.equal(player.events.filter(isWrong).length, judged);
  }
});

test("a reader who is behind gets the newest state, with every event in order", async (t) => {
  const server = await serve(t, { "pong-timeout-ms": 600_000 });
  const [ada, slow] = await begin(server, { deck: DECK }, PAIR);
  for (let i = 0; i < 60; i++) await ada.must({ type: "add_bot", level: "beginner" });
  slow.socket.pause();
  for (let i = 0; i < 400; i++) await claimWrongly(ada);
  await takeMatch(ada);
  slow.socket.resume();
  await inStep([ada, slow]);
  const fromStart = ({ events }) =>
    events.slice(events.findIndex(({ kind }) => kind === "started"));
  assert.deepEqual(fromStart(slow), fromStart(ada));
  assert.ok(slow.states.length < ada.states.length / 2, `${slow.states.length} states`);
});
