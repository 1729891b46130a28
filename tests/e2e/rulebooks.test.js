// Each rule once over a real socket. The long clocks are proved on an injected one, in tests/unit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DECK, TWENTY_WITHOUT_A_SET, deckStarting, isMatch } from "../support/cards.js";
import {
  assertNotAllowed,
  assertRefused,
  begin,
  claim,
  claimWrongly,
  hasEvent,
  inStep,
  serve,
  suite,
  takeMatch,
} from "./fixture.js";

const NO_SET = deckStarting(TWENTY_WITHOUT_A_SET);
const PAIR = ["Ada", "Bo"];

function classic() {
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

  test("with no penalty it costs nothing", async (t) => {
    const [ada] = await begin(await serve(t), { penalty: "none" });
    assertRefused(await claimWrongly(ada), "not_a_set");
    assert.equal(ada.me.score, 0);
  });

  test("sitting out lasts until the table changes, or until nobody is left", async (t) => {
    const players = await begin(await serve(t), { deck: DECK, penalty: "sit_out" }, PAIR);
    const [ada, bo] = players;
    await claimWrongly(ada);
    assert.deepEqual([ada.me.sitting_out, ada.me.score], [true, 0]);
    assertNotAllowed(await ada.move(), "sitting_out");
    await takeMatch(bo);
    await inStep(players);
    assert.equal(ada.me.sitting_out, undefined);
    await claimWrongly(ada);
    await claimWrongly(bo);
    await takeMatch(ada);
  });

  test("a rival's move voids only what it touched", async (t) => {
    const [ada, bo] = await begin(await serve(t), { deck: DECK }, PAIR);
    const seen = bo.state.seq;
    await takeMatch(ada);
    assertRefused(await claim(bo, ["0000", "0010", "0020"], seen), "too_late");
    assertRefused(await claim(bo, ["2220", "2221", "2222"], seen), "too_late");
    assertRefused(await bo.ask({ type: "no_set", seen }), "too_late");
    assert.ok((await claim(bo, ["0012", "0010", "0011"], seen)).ok);
    assert.equal(bo.me.score, 1);
  });

  test("automatic cards come as often as they are needed", async (t) => {
    const [ada] = await begin(await serve(t), { deck: NO_SET, more_cards: "auto" });
    assert.deepEqual(ada.state.table, NO_SET.slice(0, 21));
    assertNotAllowed(await ada.ask({ type: "no_set" }), "no_vote");
  });

  test("a vote lapses with its table, and waits for nobody who has gone", async (t) => {
    const players = await begin(await serve(t), { deck: DECK }, PAIR);
    const [ada, bo] = players;
    await ada.must({ type: "no_set" });
    await takeMatch(bo);
    await inStep(players);
    assert.equal(ada.me.voted, undefined);
    await ada.must({ type: "no_set" });
    bo.drop();
    await ada.until((state) => state.table.length === 15);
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

  test("a call that runs out counts as a wrong claim", async (t) => {
    const [ada] = await begin(await serve(t), { call_first: true });
    await ada.must({ type: "call" });
    const { events, caller } = await ada.received(hasEvent("call_expired"));
    assert.deepEqual(
      [events, caller],
      [[{ kind: "call_expired", player: ada.id, points: -1 }], undefined],
    );
  });

  test("calls and hints are refused where they are off", async (t) => {
    const [ada] = await begin(await serve(t));
    assertNotAllowed(await ada.ask({ type: "call" }), "no_calls");
    assertNotAllowed(await ada.ask({ type: "hint" }), "no_hints");
  });

  test("hints show one set card by card, to the asker only, and unrank the game", async (t) => {
    const players = await begin(await serve(t), { hints: true, more_cards: "auto" }, PAIR);
    const [ada, bo] = players;
    let shown = [];
    for (const count of [1, 2, 3, 3]) {
      const { cards } = await ada.must({ type: "hint" });
      assert.equal(cards.length, count);
      assert.ok(shown.every((card) => cards.includes(card)));
      shown = cards;
    }
    assert.ok(isMatch(shown));
    await takeMatch(bo);
    assert.equal(bo.state.unranked, "hint");
    assert.equal(bo.messages.filter((message) => message.cards).length, 0);
  });
}

function settle() {
  test("a set scores 15; a wrong claim and a wrong 'no set' cost 5", async (t) => {
    const [ada] = await begin(await serve(t), { rules: "settle", deck: DECK }, PAIR);
    await takeMatch(ada);
    assert.equal(ada.me.score, 15);
    assertRefused(await claimWrongly(ada), "not_a_set");
    assertRefused(await ada.ask({ type: "no_set" }), "set_exists");
    assert.equal(ada.me.score, 5);
  });

  test("a right 'no set' deals at once, and a second about that table is only late", async (t) => {
    const [ada, bo] = await begin(await serve(t), { rules: "settle", deck: NO_SET }, PAIR);
    const seen = bo.state.seq;
    await ada.must({ type: "no_set", seen });
    assertRefused(await bo.ask({ type: "no_set", seen }), "too_late");
    assert.deepEqual([bo.state.table.length, ada.me.score, bo.me.score], [15, 0, 0]);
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

  test("only a lone player has the deduction clock, at the level's period", async (t) => {
    const server = await serve(t);
    const period = async (level, people) =>
      (await begin(server, { rules: "settle", level }, people))[0].state.clocks.deduction_ms;
    assert.equal(await period("beginner"), 20000);
    assert.equal(await period(4), 8333);
    assert.equal(await period("10"), 5000);
    assert.equal(await period("tutorial"), undefined);
    assert.equal(await period(10, PAIR), undefined);
  });

  test("finding a set does not put off the deduction", async (t) => {
    const [ada] = await begin(await serve(t), { rules: "settle", level: 10, deck: DECK });
    await takeMatch(ada);
    const { clocks } = await ada.received(hasEvent("deduction"));
    assert.deepEqual([clocks.elapsed_ms, ada.me.score], [5000, 12]);
  });

  test("the tutorial's hint shows a whole set, or deals, for nothing", async (t) => {
    const [ada] = await begin(await serve(t), { rules: "settle", level: "tutorial", deck: NO_SET });
    for (const size of [15, 18, 21]) {
      assert.deepEqual((await ada.must({ type: "hint" })).cards, []);
      assert.equal(ada.state.table.length, size);
    }
    const { cards } = await ada.must({ type: "hint" });
    assert.ok(isMatch(cards));
    const reply = await ada.must({ type: "select", cards: cards.slice(0, 1) });
    assert.deepEqual([reply.selection_ms, ada.me.score], [undefined, 0]);
  });
}

// Nested, so that the clocks of the two run down at the same time.
suite("rulebooks", () => {
  suite("classic", classic);
  suite("settle", settle);
});
