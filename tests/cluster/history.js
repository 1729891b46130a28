import assert from "node:assert/strict";
import { keyOf } from "../support/cards.js";

/** What must be the same wherever one `seq` is shown. Events and clocks need not be. */
const essence = ({ phase, table, cards_left, players }) =>
  JSON.stringify({ phase, table, cards_left, scores: players.map(({ id, score }) => [id, score]) });

/** The states that any of them saw, in order, after checking that they agree. */
function merge(roamers) {
  const bySeq = new Map();
  for (const { states, faults } of roamers) {
    assert.deepEqual(faults, []);
    states.forEach((state, at) => {
      assert.ok(at === 0 || states[at - 1].seq <= state.seq, `${state.room} went back in time`);
      const known = bySeq.get(state.seq) ?? state;
      assert.equal(essence(state), essence(known), `${state.room} has two states ${state.seq}`);
      bySeq.set(state.seq, known.events.length > 0 ? known : state);
    });
  }
  return [...bySeq.values()].sort((a, b) => a.seq - b.seq);
}

/**
 * Checks that the players of one room were shown a single history in which nothing is taken back,
 * and returns its finished games: `{id, players, taken}`, where `taken` is each set shown.
 */
export function checkHistory(roamers) {
  const games = [];
  let [taken, gone, previous] = [[], new Set(), undefined];
  for (const state of merge(roamers)) {
    const where = `${state.room} at ${state.seq}`;
    assert.ok(state.players.length <= roamers.length, `someone has two seats in ${where}`);
    if (previous?.phase === "over" && previous.game !== state.game) {
      [taken, gone] = [[], new Set()];
    } else if (previous && previous.phase !== "waiting") {
      assert.ok(state.cards_left <= previous.cards_left, `the deck grew in ${where}`);
      for (const { id, score } of previous.players) {
        const now = state.players.find((player) => player.id === id);
        assert.ok(now.score >= score, `a set was taken back in ${where}`);
      }
    }
    for (const { player, cards } of state.events.filter(({ kind }) => kind === "set_taken")) {
      assert.ok(!cards.some((card) => gone.has(card)), `a card was awarded twice in ${where}`);
      for (const card of cards) gone.add(card);
      taken.push(`${player} ${keyOf(cards)}`);
    }
    assert.ok(!state.table.some((card) => gone.has(card)), `a card came back in ${where}`);
    if (state.phase === "over" && state.game !== previous?.game) {
      games.push({ id: state.game, players: state.players, taken });
    }
    previous = state;
  }
  return games;
}
