// Every variant, played to its end against the brute-force referee of tests/support/cards.js.

import assert from "node:assert/strict";
import { test } from "node:test";
import { VARIANTS, findMatches, keyOf, matchSizesOf } from "../support/cards.js";
import { getJson } from "../support/http.js";
import { assertNotAllowed, assertRefused, hasEvent, ofType } from "./checks.js";
import { serve, suite } from "./fixture.js";
import {
  PAIR,
  begin,
  beginAgainst,
  claimWrongly,
  configure,
  gather,
  inStep,
  playTogether,
} from "./play.js";
import { scoresIn } from "./rows.js";

const cardsOn = (state) => state.table.filter(Boolean);
const cardsOf = (state, kind) => state.events.flatMap((e) => (e.kind === kind ? e.cards : []));
const keysOf = (matches) => matches.map(keyOf).sort();
const unaided = (variant) => ({ variant, more_cards: VARIANTS[variant].hunt ? "vote" : "auto" });

/** No card is lost, doubled or dealt again, and only those of a column that went have moved. */
function checkRefills(states, variant) {
  const { deck, table: size } = VARIANTS[variant];
  const gone = new Set(cardsOf(states[0], "cards_discarded"));
  states.slice(1).forEach((state, i) => {
    for (const kind of ["set_taken", "cards_discarded"]) {
      for (const card of cardsOf(state, kind)) gone.add(card);
    }
    states[i].table.forEach((card, slot) => {
      if (card === null || gone.has(card)) return;
      assert.ok(state.table.includes(card), `${card} vanished`);
      if (slot < size && variant !== "shuffle") assert.equal(state.table[slot], card);
    });
    const cards = cardsOn(state);
    assert.equal(new Set([...cards, ...gone]).size, cards.length + gone.size);
    assert.equal(cards.length + gone.size + state.cards_left, deck);
    if (state.cards_left > 0) assert.ok(cards.length >= size);
    const { length } = state.table;
    assert.ok(length === size || (length > size && length <= 21 && length % 3 === 0), length);
    assert.equal(state.phase === "over", state.cards_left === 0 && findMatches(state).length === 0);
  });
}

/** A table stays until all its matches are found, and none of its cards comes again. */
function checkHunt(states) {
  const seen = new Set(states[0].table);
  states.forEach((state, i) => {
    assert.equal(state.matches_left, findMatches(state).length);
    assert.equal(state.phase === "over", state.matches_left === 0);
    if (i === 0) return;
    if (!hasEvent("table_replaced")(state)) {
      return assert.deepEqual(cardsOn(state), cardsOn(states[i - 1]));
    }
    assert.equal(states[i - 1].matches_left, 1);
    for (const card of cardsOn(state)) {
      assert.ok(!seen.has(card), `${card} came again`);
      seen.add(card);
    }
  });
  assert.equal(states.at(-1).cards_left, 0);
}

function checkResult(final, events) {
  for (const { id, score, sets } of final.result.players) {
    const own = events.filter((event) => event.player === id);
    assert.equal(
      score,
      own.reduce((sum, event) => sum + (event.points ?? 0), 0),
    );
    assert.equal(sets, own.filter(({ kind }) => kind === "set_taken").length);
  }
  const best = final.players.filter(({ score }) => score === Math.max(...scoresIn(final)));
  assert.deepEqual(
    final.winners,
    best.map(({ id }) => id),
  );
  assert.equal(events.filter((event) => event.kind === "game_over").length, 1);
}

/** The replay shows each table with just the matches that were there, and who took which. */
function checkReplay({ steps, settings }, events) {
  const taken = (list) => list.map(({ player, cards }) => [player, keyOf(cards)]);
  const sets = events.filter((event) => event.kind === "set_taken");
  assert.deepEqual(taken(steps.filter((step) => step.cards)), taken(sets));
  const found = [];
  for (const step of steps) {
    const shown = step.matches.map(({ cards }) => cards);
    assert.deepEqual(keysOf(shown), keysOf(findMatches({ ...step, found, settings })));
    if (step.cards) found.push(step.cards);
  }
}

suite("whole games", () => {
  for (const [variant, { table, hunt }] of Object.entries(VARIANTS)) {
    for (const [rules, points] of Object.entries({ classic: 1, settle: 15 })) {
      test(`${variant} under ${rules} agrees with a brute-force referee`, async (t) => {
        const server = await serve(t);
        const players = await begin(server, { rules, ...unaided(variant) }, PAIR);
        const [ada, bo] = players;
        const opening = ada.state;
        if (!hasEvent("cards_dealt")(opening)) assert.equal(cardsOn(opening).length, table);
        assert.equal(opening.match_size, Math.max(...matchSizesOf(variant)));
        assert.equal(opening.rulebook.set_points, points);
        if (/^junior|^quad-/.test(variant)) assert.match(cardsOn(opening).join(""), /^(\d{3}0)+$/);
        if (variant === "puzzle") assert.equal(findMatches(opening).length, 6);

        const wrong = await claimWrongly(bo);
        assertRefused(wrong, "not_a_set");
        assert.notDeepEqual(wrong.broken, []);
        await inStep(players);
        const final = await playTogether(players);
        assert.equal(ada.me.score, ada.me.sets * points);

        const game = (player) => player.states.filter((state) => state.seq >= opening.seq);
        assert.deepEqual(game(bo), game(ada));
        assert.ok(ada.states.every((state, i, all) => i === 0 || state.seq > all[i - 1].seq));
        (hunt ? checkHunt : checkRefills)(game(ada), variant);
        checkResult(final, ada.events);
        checkReplay(await server.must(`GET /v1/games/${final.game}`), ada.events);
        assert.equal((await server.list(`/v1/ratings?variant=${variant}`)).length, 2);
      });
    }
  }

  test("a computer player takes a true match in every variant, under either rulebook", async (t) => {
    const server = await serve(t);
    const watchBot = async (rules, variant) => {
      const ada = await beginAgainst(10, server, { rules, ...unaided(variant), first_to: 1 });
      const final = await ada.until((state) => state.phase === "over");
      const before = ada.states.findLast(({ phase }) => phase === "playing");
      assert.ok(keysOf(findMatches(before)).includes(keyOf(cardsOf(final, "set_taken"))), variant);
      assert.deepEqual(final.winners, [final.players.find(({ bot }) => bot === "10").id]);
    };
    const under = (rules) => Object.keys(VARIANTS).map((variant) => watchBot(rules, variant));
    await Promise.all(["classic", "settle"].flatMap(under));
  });
});

suite("variants", () => {
  test("/v1/variants describes each as the referee knows it", async (t) => {
    const { items } = await getJson((await serve(t)).url, "/v1/variants");
    assert.deepEqual(items.map(({ variant }) => variant).sort(), Object.keys(VARIANTS).sort());
    for (const item of items) {
      const { deck, table, match, links = 0, hunt = false } = VARIANTS[item.variant];
      const sizes = matchSizesOf(item.variant);
      assert.deepEqual(
        [item.table_size, item.match, item.from_chain, item.table === "hunt", item.more_cards],
        [table, match, links, hunt, !hunt],
      );
      assert.deepEqual([item.least_match_size, item.match_size], [sizes[0], sizes.at(-1)]);
      if (!item.to_find) assert.equal(item.deck_size, deck);
    }
  });

  test("a client is held to those that it names, and may name some that are yet to come", async (t) => {
    const [ada] = await gather(await serve(t), {}, [{ variants: ["standard", "quad", "giga"] }]);
    const change = (variant) => ada.ask(configure({ variant }));
    assertNotAllowed(await change("junior"), "upgrade");
    assert.ok((await change("quad")).ok);
  });

  test("a client that cannot draw a variant is sent none of its cards, and one that names none can draw all", async (t) => {
    const server = await serve(t);
    const [ada] = await begin(server, { variant: "quad" }, [{ variants: undefined }]);
    const plain = await server.connect(ada.room);
    const join = { type: "join", name: "Bo", variants: ["standard"] };
    assertNotAllowed(await plain.ask(join), "upgrade");
    assert.ok(!plain.messages.some(ofType("state")));
  });
});
