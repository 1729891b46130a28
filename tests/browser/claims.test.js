// The variants whose claims, or whose tables, need something of the room.

import assert from "node:assert/strict";
import { test } from "node:test";
import { findMatches, findMismatch } from "../support/cards.js";
import { OWN_CLOCK, PHONE, SMALL_PHONE, useSite } from "./site.js";
import { FIRST_SET, OPENING, SECOND_SET } from "./tables.js";

const site = useSite();

const within = async (tab, inner, outer) => {
  const frame = await tab.page.locator(outer).boundingBox();
  for (const part of await tab.page.locator(inner).filter({ visible: true }).all()) {
    const { x, y, width, height } = await part.boundingBox();
    assert.ok(x >= frame.x && x + width <= frame.x + frame.width + 1, inner);
    assert.ok(y >= frame.y - 4 && y + height <= frame.y + frame.height + 4, inner);
  }
};

test("In dots the player says when a claim is complete, by button or by Enter", async () => {
  const { ada, bob } = await site.duel({ variant: "dots" });
  const claims = [() => ada.press("Claim"), () => ada.page.keyboard.press("Enter")];
  for (let taken = 0; taken < claims.length;) {
    await ada.showsTable(bob.state.table);
    const [cards] = findMatches(bob.state);
    await ada.pick(cards.slice(0, 2));
    assert.ok(await ada.button("Claim").isDisabled());
    await ada.pick(cards.slice(2));
    // A pick of the whole table can be nothing but complete.
    if (cards.length < bob.state.match_size) await claims[taken++]();
    await bob.until(({ table }) => !table.includes(cards[0]));
  }
  assert.equal(bob.state.players[1].score, ada.count("claim"));
});

test("On a small phone a hunt shows all that has been found, keeps the table in place, and has no “No quad”", async () => {
  const { ada, bob } = await site.duel({ variant: "quad-hunt", rules: "settle" }, SMALL_PHONE);
  await ada.showsTable(bob.state.table);
  const [before, table] = [await ada.boxes(), bob.state.table.join()];
  while (bob.state.table.join() === table) {
    await ada.sees(`${bob.state.matches_left} to find`, ".found");
    assert.deepEqual(await ada.cardsIn(".found"), bob.state.found.flat());
    assert.deepEqual(await ada.boxes(), before);
    await within(ada, ".found .card", ".found");
    assert.equal(await ada.button("No quad").count(), 0);
    await bob.move();
  }
  await ada.sees("Here is the next table", ".caption");
  assert.deepEqual(await ada.cardsIn(".found"), []);
});

test("A press meant for a card that a shuffle has just moved picks nothing", async () => {
  const { ada, bob } = await site.duel({ variant: "shuffle", more_cards: "auto" }, OWN_CLOCK);
  const before = bob.state.table;
  await ada.showsTable(before);
  await ada.stopClock();
  await bob.move();
  await ada.shows(ada.table, bob.state.table);
  const moved = bob.state.table.filter((card, slot) => card !== before[slot]);
  assert.ok(moved.length > 3);
  for (const card of moved) await ada.slot(card).click();
  assert.deepEqual([await ada.picked(), ada.count("claim")], [[], 0]);
});

test("Six picks make a claim in ghost, under a clock of its own", async () => {
  const { ada, bob } = await site.duel({ variant: "ghost", rules: "settle" });
  await ada.sees("you have 5 s", ".caption");
  while (findMatches(bob.state).length === 0) await bob.move();
  await ada.until(({ seq }) => seq === bob.state.seq);
  await ada.takeMatch();
  await ada.sees("You found a match (+15)", ".caption");
});

test("Every action, and the explanation of a claim of six, fit a small phone", async () => {
  const dots = await site.duel({ variant: "dots", call_first: true, hints: true }, PHONE);
  dots.bob.drop();
  await dots.ada.button("Pause").waitFor();
  await within(dots.ada, ".actions > *", ".actions");

  const { ada, bob } = await site.duel({ variant: "ghost" }, PHONE);
  await ada.pick(findMismatch(bob.state));
  await ada.sees(/^No match/, ".caption");
  await within(ada, ".caption > *", ".caption");
});

test("A shuffle keeps your picks, and starts Settle's clock afresh", async () => {
  const settings = { variant: "shuffle", rules: "settle", top: OPENING };
  const { ada, bob } = await site.duel(settings, OWN_CLOCK);
  await ada.showsTable(OPENING);
  await ada.stopClock();
  await ada.page.keyboard.press("w");
  await ada.page.clock.fastForward(1900);
  await bob.must({ type: "claim", cards: FIRST_SET });
  const share = () =>
    ada.page.locator(".fuse").evaluate((it) => it.style.getPropertyValue("--share"));
  await ada.shows(async () => (await share()) > 0.5 && ada.picked(), [SECOND_SET[0]]);
});
