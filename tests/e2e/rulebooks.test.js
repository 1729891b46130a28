// Each kind of move once over a real socket, held to the schemas. The rules are proved in tests/unit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DECK, isMatch } from "../support/cards.js";
import { assertNotAllowed, assertRefused, hasEvent } from "./checks.js";
import { serve, suite } from "./fixture.js";
import { PAIR, begin, claim, claimWrongly, takeMatch } from "./play.js";

suite("moves", () => {
  test("a wrong claim costs a point, names what broke it and leaves the table", async (t) => {
    const [ada] = await begin(await serve(t), { deck: DECK });
    const reply = await claim(ada, ["0000", "0001", "0010"]);
    assertRefused(reply, "not_a_set");
    assert.deepEqual(reply.broken, ["shape", "shading"]);
    assert.deepEqual([ada.me.score, ada.state.table], [-1, DECK.slice(0, 12)]);
    assert.deepEqual(ada.state.events, [
      { kind: "wrong_set", player: ada.id, cards: ["0000", "0001", "0010"], points: -1 },
    ]);
  });

  test("a call reserves the table, and whoever fails cannot call again", async (t) => {
    const [ada, bo] = await begin(await serve(t), { deck: DECK, call_first: true }, PAIR);
    assertNotAllowed(await ada.move(), "call_first");
    await ada.must({ type: "call" });
    assert.deepEqual([ada.state.caller, ada.state.clocks.call_ms], [ada.id, 5000]);
    assertNotAllowed(await bo.ask({ type: "call" }), "called");
    assertNotAllowed(await bo.move(), "called");
    await claimWrongly(ada);
    assert.ok(ada.me.call_ban_ms > 0);
    assertNotAllowed(await ada.ask({ type: "call" }), "call_ban");
    await bo.must({ type: "call" });
    await takeMatch(bo);
    await ada.must({ type: "call" });
  });

  test("hints show one set card by card, to the asker only, in a game that never counted", async (t) => {
    const players = await begin(await serve(t), { hints: true, more_cards: "auto" }, PAIR);
    const [ada, bo] = players;
    assert.equal(bo.state.unranked, "hint");
    let shown = [];
    for (const count of [1, 2, 3, 3]) {
      const { cards } = await ada.must({ type: "hint" });
      assert.equal(cards.length, count);
      assert.ok(shown.every((card) => cards.includes(card)));
      shown = cards;
    }
    assert.ok(isMatch(shown));
    await takeMatch(bo);
    assert.equal(bo.messages.filter((message) => message.cards).length, 0);
  });

  test("a selection cannot be undone, and running out costs 5 once", async (t) => {
    const [ada] = await begin(await serve(t), { rules: "settle", deck: DECK }, PAIR);
    const seen = ada.state.seq;
    const [first, undone] = await Promise.all([
      ada.must({ type: "select", cards: ["0000"], seen }),
      ada.ask({ type: "select", cards: [], seen }),
    ]);
    assert.equal(first.selection_ms, 2000);
    assertNotAllowed(undone, "cannot_unpick");
    await ada.received(hasEvent("selection_expired"));
    assertRefused(await claim(ada, DECK.slice(0, 3), seen), "too_late");
    assert.equal(ada.me.score, -5);
  });
});
