import assert from "node:assert/strict";
import { test } from "node:test";
import { findMismatch, isMatch, keyOf } from "../support/cards.js";
import { PHONE, useSite } from "./site.js";

const site = useSite();

const VARIANTS = {
  junior: "Junior",
  puzzle: "Puzzle",
  chain: "Chain",
  ultra: "Ultra",
  ultra9: "Ultra 9",
  "ultra-chain": "Ultra chain",
};

for (const [variant, name] of Object.entries(VARIANTS)) {
  test(`${name} starts from its illustrated rules, and is played and explained on a phone`, async () => {
    const ada = await site.open("/learn", PHONE);
    const guide = ada.page.locator("section", { has: ada.button(`Play ${name}`) });
    await guide.waitFor();
    const figures = await guide
      .locator("figure > .sum")
      .evaluateAll((sums) =>
        sums.map((sum) =>
          [...sum.querySelectorAll(".card:not(.absent *)")].map((card) => card.dataset.card),
        ),
      );
    assert.ok(
      figures.length > 0 && figures.every((cards) => isMatch(cards, variant)),
      JSON.stringify(figures),
    );

    await ada.press(`Play ${name}`);
    await ada.playing();
    assert.equal(ada.state.settings.variant, variant);
    await ada.takeMatch();
    const last = await ada.takeMatch();
    await ada.showsTable(ada.state.table);
    if (ada.state.chain) assert.equal(keyOf(await ada.cardsIn(".chain")), keyOf(last));
    if (ada.state.found) assert.deepEqual(await ada.cardsIn(".found"), ada.state.found.flat());

    await ada.pick(findMismatch(ada.state));
    await ada.sees(
      last.length === 3 ? /^Not a set: two/ : /^No match.*(number|colour|shape|shading)/,
      ".caption",
    );
    await ada.press("How to play");
    await ada.page.getByRole("dialog").getByRole("heading", { name, exact: true }).waitFor();
  });
}

test("The chain's cards are on the number keys, and a claim without one is explained", async () => {
  const { ada, bob } = await site.duel({ variant: "chain", more_cards: "auto" });
  await bob.move();
  await ada.showsTable(bob.state.table);
  await ada.page.keyboard.press("2");
  assert.deepEqual(await ada.picked(), [bob.state.chain[1]]);
  await ada.page.keyboard.press("Escape");
  await ada.page.keyboard.type("qaz");
  await ada.sees(/chain|previous|last/, '.caption[data-tone="bad"]');
});
