// The ranking itself is proved on an injected clock, and measured by tests/bench/fairness.js.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DECK } from "../support/cards.js";
import { assertNotAllowed, assertRefused, claim, gather, inStep, serve, suite } from "./fixture.js";

const FIRST_SET = DECK.slice(0, 3);

/** A game between a near player and one whose pongs take twice the largest credit. */
async function nearAndFar(t, settings) {
  const server = await serve(t);
  const [near] = await gather(server, { deck: DECK, lag_credit_ms: 300, ...settings });
  const far = await server.connect(near.room, { autoPong: false });
  far.socket.on("ping", (data) => setTimeout(() => far.socket.pong(data, () => {}), 620));
  await far.must({ type: "join", name: "Far" });
  await near.received((message) => message.lag_ms?.[far.id] >= 600 && near.id in message.lag_ms);
  await near.must({ type: "start" });
  await inStep([near, far]);
  return [near, far];
}

suite("a race over unequal links", () => {
  test("goes to the far player's later claim, and the loser is told by how much", async (t) => {
    const [near, far] = await nearAndFar(t);
    const [lost, won] = await Promise.all([claim(near, FIRST_SET), claim(far, FIRST_SET)]);
    assert.ok(won.ok);
    assertRefused(lost, "too_late");
    assert.equal(lost.winner, far.id);
    assert.ok(lost.by_ms <= 400, "the credit is capped");
    assert.equal(near.me.score, 0);
  });

  test("for a call of 'Set!' is ranked in the same way", async (t) => {
    const [near, far] = await nearAndFar(t, { call_first: true });
    const [lost] = await Promise.all([near.ask({ type: "call" }), far.must({ type: "call" })]);
    assertNotAllowed(lost, "called");
    assert.equal(lost.winner, far.id);
  });

  test("never takes back a set that has been announced", async (t) => {
    const [near, far] = await nearAndFar(t);
    const seen = far.state.seq;
    assert.ok((await claim(near, FIRST_SET)).ok);
    assertRefused(await claim(far, FIRST_SET, seen), "too_late");
    assert.deepEqual([near.me.score, far.me.score], [1, 0]);
  });

  test("awards a held claim whose player has dropped", async (t) => {
    const [near, far] = await nearAndFar(t);
    near.send({ type: "claim", cards: FIRST_SET });
    await near.close();
    const { players } = await far.until(
      (state) => state.players[0].score === 1 && !state.players[0].connected,
    );
    assert.equal(players[1].score, 0);
  });

  test("answers a held claim that a new game overtakes, and carries nothing over", async (t) => {
    const [near, far] = await nearAndFar(t);
    const [held] = await Promise.all([claim(near, FIRST_SET), near.must({ type: "start" })]);
    assert.ok(held.ok || held.code === "too_late");
    assert.ok((await claim(far, FIRST_SET, near.state.seq)).ok);
    assert.deepEqual(
      far.state.players.map(({ score }) => score),
      [0, 1],
    );
  });
});
