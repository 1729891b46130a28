import assert from "node:assert/strict";
import { test } from "node:test";
import { DECK, TWENTY_WITHOUT_A_SET, deckStarting, findMatches, keyOf } from "../support/cards.js";
import { getJson } from "../support/http.js";
import {
  assertRefused,
  begin,
  claim,
  claimWrongly,
  gather,
  hasEvent,
  inStep,
  kindsOf,
  playTogether,
  scoresIn,
  serve,
  suite,
  takeMatch,
} from "./fixture.js";

const VARIANTS = {
  standard: { table: 12, deck: 81, match: 3 },
  junior: { table: 9, deck: 27, match: 3 },
  ultra: { table: 12, deck: 81, match: 4 },
  chain: { table: 12, deck: 81, match: 3 },
  puzzle: { table: 12, deck: 12, match: 3 },
  ultra9: { table: 9, deck: 81, match: 4 },
  "ultra-chain": { table: 12, deck: 81, match: 4 },
};

const cardsOn = (state) => state.table.filter(Boolean);

/** No card is lost, doubled or dealt again, and only those of a column that went have moved. */
function checkCards(states, deckSize) {
  const gone = new Set();
  states.slice(1).forEach((state, i) => {
    const taken = state.events.find((event) => event.kind === "set_taken")?.cards ?? [];
    states[i].table.forEach((card, slot) => {
      if (card === null) return;
      if (taken.includes(card) && !state.found) gone.add(card);
      else if (states[i].table.length === 12 && state.table.length >= 12)
        assert.equal(state.table[slot], card);
      else assert.ok(state.table.includes(card), `${card} vanished`);
    });
    const cards = cardsOn(state);
    assert.equal(new Set([...cards, ...gone]).size, cards.length + gone.size);
    assert.equal(cards.length + gone.size + state.cards_left, deckSize);
    assert.ok(state.table.length <= 21);
    const isExhausted = state.cards_left === 0 && findMatches(state).length === 0;
    assert.equal(state.phase === "over", isExhausted);
  });
}

function checkResult(final, events, pointsPerSet) {
  for (const { id, score, sets } of final.players) {
    const own = events.filter((event) => event.player === id);
    assert.equal(
      score,
      own.reduce((sum, event) => sum + (event.points ?? 0), 0),
    );
    assert.equal(score, sets * pointsPerSet);
  }
  const best = final.players.filter(({ score }) => score === Math.max(...scoresIn(final)));
  assert.deepEqual(
    final.winners,
    best.map(({ id }) => id),
  );
  assert.equal(events.filter((event) => event.kind === "game_over").length, 1);
}

/** The replay shows each table with just the matches that were there, and who took which. */
function checkReplay(replay, events) {
  const taken = (list) => list.map(({ player, cards }) => [player, keyOf(cards)]);
  assert.deepEqual(
    taken(replay.steps.filter((step) => step.cards)),
    taken(events.filter((event) => event.kind === "set_taken")),
  );
  const found = [];
  for (const step of replay.steps) {
    const expected = findMatches({ ...step, found, settings: replay.settings });
    assert.deepEqual(
      step.matches.map(({ cards }) => keyOf(cards)).sort(),
      expected.map(keyOf).sort(),
    );
    if (step.cards) found.push(step.cards);
  }
}

suite("whole games", () => {
  for (const rules of ["classic", "settle"]) {
    for (const [variant, size] of Object.entries(VARIANTS)) {
      test(`${variant} under ${rules} agrees with a brute-force referee`, async (t) => {
        const server = await serve(t);
        const more_cards = variant === "puzzle" ? "vote" : "auto";
        const players = await begin(server, { rules, variant, more_cards }, ["Ada", "Bo"]);
        const [ada, bo] = players;
        const opening = ada.state;
        const extra = opening.events
          .filter(({ kind }) => kind === "cards_dealt")
          .flatMap((e) => e.cards);
        assert.equal(cardsOn(opening).length - extra.length, size.table);
        assert.equal(opening.match_size, size.match);
        if (variant === "puzzle") assert.equal(findMatches(opening).length, 6);

        const final = await playTogether(players);
        const game = (player) => player.states.filter((state) => state.seq >= opening.seq);
        assert.deepEqual(game(bo), game(ada));
        assert.ok(ada.states.every((state, i, all) => i === 0 || state.seq > all[i - 1].seq));
        checkCards(game(ada), size.deck);
        checkResult(final, ada.events, rules === "classic" ? 1 : 15);
        checkReplay(await getJson(server.url, `/v1/games/${final.game}`), ada.events);
      });
    }
  }

  test("votes take the table through 15 and 18 to 21, and a set takes it back", async (t) => {
    const players = await begin(await serve(t), { deck: deckStarting(TWENTY_WITHOUT_A_SET) }, [
      "Ada",
      "Bo",
    ]);
    const [ada, bo] = players;
    for (const size of [15, 18, 21]) {
      await ada.must({ type: "no_set" });
      assert.equal(ada.me.voted, true);
      assert.equal(ada.state.table.length, size - 3);
      await bo.must({ type: "no_set" });
      await inStep(players);
      assert.equal(cardsOn(ada.state).length, size);
    }
    assertRefused(await ada.ask({ type: "no_set" }), "not_allowed", "no_vote");
    const before = ada.state.table;
    const cards = await takeMatch(ada);
    const lastColumn = before.slice(18).filter((card) => !cards.includes(card));
    const expected = before
      .slice(0, 18)
      .map((card) => (cards.includes(card) ? lastColumn.shift() : card));
    assert.deepEqual(ada.state.table, expected);
  });

  test("of eight who go for one set, one gets it and seven lose nothing", async (t) => {
    const players = await begin(await serve(t), { more_cards: "auto" }, [..."ABCDEFGH"]);
    let sets = 0;
    while (players[0].state.phase !== "over") {
      const [cards] = findMatches(players[0].state);
      const replies = await Promise.all(players.map((player) => claim(player, cards)));
      const lost = replies.filter((reply) => !reply.ok).map((reply) => reply.code);
      assert.deepEqual(lost, Array(7).fill("too_late"));
      await inStep(players);
      assert.equal(
        scoresIn(players[0].state).reduce((a, b) => a + b),
        ++sets,
      );
    }
  });

  test("the last two sets taken at once both score, and the game ends once", async (t) => {
    const players = await begin(await serve(t), { deck: DECK }, ["Ada", "Bo"]);
    const [ada, bo] = players;
    while (cardsOn(ada.state).length > 6) await takeMatch(ada);
    await inStep(players);
    const last = findMatches(ada.state);
    const replies = await Promise.all([claim(ada, last[0]), claim(bo, last[1])]);
    assert.deepEqual(
      replies.map((reply) => reply.ok),
      [true, true],
    );
    await inStep(players);
    assert.deepEqual(scoresIn(ada.state), [26, 1]);
    assert.equal(ada.states.filter(hasEvent("game_over")).length, 1);
  });

  test("first to two ends there, and a tie at the time limit is shared", async (t) => {
    const server = await serve(t);
    const [ada] = await begin(server, { deck: DECK, first_to: 2 }, ["Ada", "Bo"]);
    await takeMatch(ada);
    assert.equal(ada.state.phase, "playing");
    await takeMatch(ada);
    assert.deepEqual([ada.state.phase, ada.state.winners], ["over", [ada.id]]);

    const [cy, di] = await begin(server, { time_limit_ms: 1000 }, ["Cy", "Di"]);
    const final = await cy.until((state) => state.phase === "over");
    assert.deepEqual(final.winners, [cy.id, di.id]);
  });

  test("a countdown shows no cards until it ends", async (t) => {
    const [ada] = await begin(await serve(t), { countdown_ms: 300 });
    const counting = await ada.received(hasEvent("countdown"));
    assert.deepEqual([counting.phase, counting.table], ["countdown", []]);
    assert.equal(counting.clocks.countdown_ms, 300);
    const started = await ada.received(hasEvent("started"));
    assert.deepEqual([started.phase, started.table.length], ["playing", 12]);
  });

  test("a practice table holds a set of the kind asked for", async (t) => {
    const [ada] = await gather(await serve(t));
    const differs = ([a, b]) => [...a].filter((digit, i) => digit !== b[i]).length;
    for (const practice of [1, 2, 3, 4]) {
      await ada.must({ type: "configure", settings: { practice, first_to: 1 } });
      for (let game = 0; game < 5; game++) {
        await ada.must({ type: "start" });
        assert.ok(findMatches(ada.state).map(differs).includes(practice));
        assert.equal(ada.state.unranked, "practice");
        await takeMatch(ada);
      }
    }
  });

  test("wrong claims are explained in each variant", async (t) => {
    const server = await serve(t);
    const [ultra] = await begin(server, { variant: "ultra", deck: DECK });
    assert.notDeepEqual((await claimWrongly(ultra)).broken, []);
    assertRefused(await claim(ultra, DECK.slice(0, 3)), "bad_message");

    const [chain] = await begin(server, { variant: "chain", deck: DECK });
    assert.deepEqual(await takeMatch(chain), chain.state.chain);
    assertRefused(await claim(chain, DECK.slice(3, 6)), "not_a_set", "chain");

    const [puzzle] = await begin(server, { variant: "puzzle" });
    assertRefused(await claim(puzzle, await takeMatch(puzzle)), "too_late");
    assert.equal(puzzle.me.score, 1);
  });

  test("a chain that 21 cards cannot continue starts afresh", async (t) => {
    // Two cards that each show two symbols need a third that does, and the chain's show one.
    const deck = deckStarting([...DECK.slice(0, 3), ...DECK.slice(27, 54)]);
    const [ada] = await begin(await serve(t), { variant: "chain", more_cards: "auto", deck });
    await ada.must({ type: "claim", cards: DECK.slice(0, 3) });
    assert.deepEqual(
      [kindsOf(ada.state).at(-1), ada.state.chain, ada.state.table.length],
      ["chain_broken", [], 21],
    );
    await takeMatch(ada);
  });

  test("losing the race for a chain's first link costs nothing", async (t) => {
    const [ada, bo] = await begin(await serve(t), { variant: "chain", deck: DECK }, ["Ada", "Bo"]);
    const seen = bo.state.seq;
    await takeMatch(ada);
    assertRefused(await claim(bo, DECK.slice(3, 6), seen), "too_late");
    assert.equal(bo.me.score, 0);
  });

  test("a computer player takes true matches in every variant", async (t) => {
    const server = await serve(t);
    const watchBot = async (variant) => {
      const more_cards = variant === "puzzle" ? "vote" : "auto";
      const [ada] = await gather(server, { variant, more_cards, first_to: 1 });
      await ada.must({ type: "add_bot", level: 10 });
      await ada.must({ type: "start" });
      const opening = await ada.received(hasEvent("started"));
      const final = await ada.until((state) => state.phase === "over");
      assert.deepEqual(
        kindsOf(final).filter((kind) => kind !== "cards_dealt"),
        ["set_taken", "game_over"],
      );
      assert.ok(findMatches(opening).map(keyOf).includes(keyOf(final.events[0].cards)));
      assert.deepEqual(final.winners, [final.players.find(({ bot }) => bot === "10").id]);
    };
    await Promise.all(Object.keys(VARIANTS).map(watchBot));
  });
});
