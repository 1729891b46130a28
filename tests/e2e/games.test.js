import assert from "node:assert/strict";
import { test } from "node:test";
import { DECK, findMatches, keyOf } from "../support/cards.js";
import { getJson } from "../support/http.js";
import {
  assertRefused,
  begin,
  claim,
  gather,
  hasEvent,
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
