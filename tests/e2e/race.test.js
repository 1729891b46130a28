// The ranking itself is proved on an injected clock, and measured by tests/bench/fairness.js.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { test } from "node:test";
import { Receiver } from "ws";
import { DECK } from "../support/cards.js";
import { whileFrozen } from "../support/process.js";
import { assertRefused } from "./checks.js";
import { deckFlag, script } from "./console.js";
import { serve, suite } from "./fixture.js";
import { claim, gather, inStep } from "./play.js";
import { fieldOf } from "./rows.js";

const FIRST_SET = DECK.slice(0, 3);

/** A game between a near player and one whose pongs take twice the largest credit. */
async function nearAndFar(t, settings) {
  const server = await serve(t);
  const [near] = await gather(server, { deck: DECK, lag_credit_ms: 300, ...settings });
  const far = await server.connect(near.room, { autoPong: false });
  far.socket.on("ping", (data) => setTimeout(() => far.socket.pong(data, () => {}), 620));
  await far.must({ type: "join", name: "Far" });
  await near.received(({ lag_ms }) => lag_ms?.[far.id] >= 600 && lag_ms[near.id] < 200);
  await near.must({ type: "start" });
  await inStep([near, far]);
  return [near, far, server];
}

/** A way to a server that notes what is sent on each WebSocket. */
async function tap(t, { port }) {
  const sent = [];
  const relay = createServer((client) => {
    const server = connect(port, "127.0.0.1");
    for (const socket of [client, server]) socket.on("error", () => {});
    client.pipe(server).pipe(client);
    client.once("data", (head) => {
      if (!/upgrade: websocket/i.test(head)) return;
      const frames = new Receiver({ isServer: true });
      client.pipe(frames).on("message", (text) => sent.push(JSON.parse(text)));
    });
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  t.after(() => relay.close());
  return { sent, address: `127.0.0.1:${relay.address().port}` };
}

test("the console client says how long its player took over a call and a claim", async (t) => {
  const { sent, address } = await tap(t, await serve(t));
  await script([address, "--set", "call_first=true", ...deckFlag(DECK)], ["call", "qaz"]);
  const timed = sent.filter(({ seen, after_ms }) => seen > 0 && after_ms >= 0);
  assert.deepEqual(fieldOf(timed, "type"), ["call", "claim"]);
});

suite("a race over unequal links", () => {
  test("goes to the far player's later claim, and the loser is told by how much", async (t) => {
    const [near, far, { pid }] = await nearAndFar(t);
    // So that both arrive together, however long this process is held up between the two.
    const replies = await whileFrozen(pid, () => [claim(near, FIRST_SET), claim(far, FIRST_SET)]);
    const [lost, won] = await Promise.all(replies);
    assert.ok(won.ok);
    assertRefused(lost, "too_late");
    assert.equal(lost.winner, far.id);
    assert.ok(lost.by_ms <= 400, "the credit is capped");
    assert.equal(near.me.score, 0);
  });

  for (const [move, settings, code] of [
    [{ type: "claim", cards: FIRST_SET }, {}, "too_late"],
    [{ type: "call" }, { call_first: true }, "not_allowed"],
  ]) {
    test(`goes by a ${move.type}'s after_ms, for a far player who says that they met no lag`, async (t) => {
      const [near, far] = await nearAndFar(t, settings);
      const moveAfter = (player, after_ms) =>
        player.ask({ ...move, seen: player.state.seq, after_ms });
      const [won, lost] = await Promise.all([moveAfter(near, 0.5), moveAfter(far, 60_000)]);
      assert.ok(won.ok);
      assertRefused(lost, code);
    });
  }
});
