// A race against one player of a recorded game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { TWENTY_WITHOUT_A_SET, deckStarting, findMatches } from "../support/cards.js";
import { assertRefused, refusalOf } from "./checks.js";
import { serve, suite } from "./fixture.js";
import { PAIR, begin, claimWrongly, gather, inStep } from "./play.js";

/** Ada and Bo take turns, from a table with no set. Returns the tables from which Bo took one. */
async function record(server, rules) {
  const settings = { rules, deck: deckStarting(TWENTY_WITHOUT_A_SET), first_to: 4 };
  const [ada, bo] = await begin(server, { ...settings, more_cards: "auto" }, PAIR);
  const tables = [];
  while (ada.state.phase !== "over") {
    const isBos = ada.me.sets > bo.me.sets;
    if (isBos && findMatches(bo.state).length > 0) tables.push(bo.state.table);
    assert.ok((await (isBos ? bo : ada).move()).ok);
    await inStep([ada, bo]);
  }
  return { deal: ada.state.game, ghost: bo.id, tables };
}

suite("a race against a replay", () => {
  for (const rules of ["classic", "settle"]) {
    test(`under ${rules} has its player's tables, and measures both by one rule`, async (t) => {
      const server = await serve(t);
      const { deal, ghost, tables } = await record(server, rules);
      const [cy] = await begin(server, { deal, ghost }, ["Cy"]);
      await claimWrongly(cy);
      const seen = [];
      while (cy.state.phase === "playing") {
        const { table, can_no_set, clocks } = cy.state;
        assert.deepEqual([can_no_set, clocks.deduction_ms], [undefined, undefined]);
        seen.push(table);
        await cy.must({ type: "claim", cards: findMatches(cy.state).at(-1) });
      }
      assert.deepEqual(seen, tables);

      const mine = await server.must(`GET /v1/games/${cy.state.game}`);
      assert.deepEqual([mine.kind, mine.settings.deal, mine.settings.ghost], ["race", deal, ghost]);
      const { players } = await server.must(`GET /v1/games/${deal}`);
      for (const [{ race }, wrong] of [
        [players[1], 0],
        [mine.players[0], 1],
      ]) {
        assert.deepEqual([race.splits_ms.length, race.wrong], [tables.length, wrong]);
        assert.ok(race.splits_ms[0] >= wrong * 10_000 && race.time_ms <= race.splits_ms.at(-1));
      }
    });
  }

  test("is not offered, or made, against someone who took no set", async (t) => {
    const server = await serve(t);
    const [ada, bo] = await begin(server, { more_cards: "auto", first_to: 1 }, PAIR);
    const { game } = await ada.playOut();
    assert.equal((await server.must(`GET /v1/games/${game}`)).players[1].race, undefined);
    for (const settings of [
      { deal: game, ghost: bo.id },
      { deal: game, ghost: "p9" },
      { ghost: ada.id },
    ]) {
      assertRefused(await refusalOf(gather(server, settings)), "bad_message", "no_such_ghost");
    }
  });
});
