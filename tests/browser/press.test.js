// A press that was meant for the screen before does nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { OWN_CLOCK, PHONE, useSite } from "./site.js";
import { CROWDED, FIRST_SET, NEAR_MISS, OPENING, SECOND_SET } from "./tables.js";

const site = useSite();

/** The page's clock is the test's, so "just after" is exact however slow the machine. */
async function duel(settings, options) {
  const players = await site.duel({ top: OPENING, ...settings }, { ...OWN_CLOCK, ...options });
  await players.ada.showsTable(players.bob.state.table);
  await players.ada.stopClock();
  return players;
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Two clicks on one spot, a quarter of a second apart, with `between` awaited in between. */
async function doubleClick({ page }, locator, between) {
  await locator.scrollIntoViewIfNeeded();
  const spot = await centreOf(locator);
  await page.mouse.click(...spot);
  await between();
  await page.clock.runFor(250);
  await page.mouse.click(...spot);
}

test("The taps that were finishing a set when Settle's clock ran out start no new selection", async () => {
  const { ada } = await duel({ rules: "settle" }, PHONE);
  await ada.slot(FIRST_SET[0]).tap();
  await ada.sees("You took too long");
  for (const card of FIRST_SET.slice(1)) {
    await ada.page.clock.runFor(1400);
    await ada.slot(card).tap();
    assert.deepEqual(await ada.picked(), []);
  }
  assert.equal(ada.count("select"), 1);
  assert.equal(await ada.scoreOf("Ada"), "−5");
  await ada.slot(SECOND_SET[0]).tap();
  await ada.shows(() => ada.count("select"), 2);
});

test("When a rival's set breaks up a selection, its next card starts no new one", async () => {
  const { ada, bob } = await duel({ rules: "settle" });
  await ada.page.keyboard.press("q");
  await bob.must({ type: "claim", cards: FIRST_SET });
  await ada.shows(ada.table, bob.state.table);
  await ada.page.keyboard.press("w");
  await ada.slot(SECOND_SET[1]).click();
  assert.deepEqual(await ada.picked(), []);
  await ada.page.clock.runFor(500);
  await ada.page.keyboard.type("wsx");
  await ada.shows(() => ada.scoreOf("Ada"), "15");
});

test("Cards that stayed where they were can be picked in the instant after a rival's set", async () => {
  const { ada, bob } = await duel({ rules: "settle" });
  await bob.must({ type: "claim", cards: FIRST_SET });
  await ada.shows(ada.table, bob.state.table);
  await ada.page.keyboard.press("0");
  for (const card of SECOND_SET) await ada.slot(card).click();
  await ada.shows(() => ada.scoreOf("Ada"), "15");
  assert.equal(ada.count("no_set"), 0);
});

test("A double click on a claim's last card starts no new selection", async () => {
  const { ada } = await duel({ rules: "settle" });
  await ada.pick(NEAR_MISS.slice(0, 2));
  await doubleClick(ada, ada.slot(NEAR_MISS[2]), () => ada.sees("Not a set"));
  assert.deepEqual(await ada.picked(), []);
});

test("A double click on Play picks no card", async () => {
  const ada = await site.open("/", OWN_CLOCK);
  await ada.button("Play Settle").waitFor();
  await ada.stopClock();
  await doubleClick(ada, ada.button("Play Settle"), () => ada.playing());
  await ada.page.keyboard.press("q");
  await ada.page.locator(".table .slot").first().click();
  assert.deepEqual(await ada.picked(), []);
  assert.deepEqual([ada.count("join"), ada.count("select")], [1, 0]);
});

for (const [verdict, top, text] of [
  ["correct", CROWDED, "More cards"],
  ["wrong", OPENING, "but there is one"],
]) {
  test(`A double click on a ${verdict} "No set" says it once`, async () => {
    const { ada } = await duel({ rules: "settle", top });
    await doubleClick(ada, ada.button("No set"), () => ada.sees(text, ".caption"));
    await ada.page.keyboard.press("0");
    await ada.caughtUp();
    assert.equal(ada.count("no_set"), 1);
  });
}

test("Enter just after the last set does nothing, and a moment later starts a game", async () => {
  const { ada } = await duel({ first_to: 1 });
  await ada.page.keyboard.type("qaz");
  await ada.phase("over");
  await ada.page.keyboard.press("Enter");
  await ada.page.clock.runFor(500);
  await ada.caughtUp();
  assert.equal(ada.count("start"), 0);
  await ada.page.keyboard.press("Enter");
  await ada.playing();
});

for (const [device, openAndClose] of Object.entries({
  mouse: (tab) => tab.press("Room menu").then(() => tab.press("Close")),
  keyboard: async (tab) => {
    await tab.button("Room menu").press("Space");
    await tab.page.getByRole("dialog").press("Escape");
  },
})) {
  test(`After a header's dialog was used by ${device}, Enter starts the game`, async () => {
    const ada = await site.open("/");
    await ada.press("Play with friends");
    await openAndClose(ada);
    await ada.page.locator("dialog").waitFor({ state: "detached" });
    await ada.steady();
    await ada.page.keyboard.press("Enter");
    await ada.phase("countdown");
    assert.equal(await ada.page.getByRole("dialog").count(), 0);
  });
}

test("A double click neither closes the dialog that it opens, nor removes two computer players", async () => {
  const ada = await site.open("/", OWN_CLOCK);
  await ada.press("Play with friends");
  for (let bot = 0; bot < 2; bot++) await ada.press("Add computer");
  await ada.until(({ players }) => players.length === 3);
  await ada.steady();
  await ada.stopClock();
  const remove = ada.page.getByRole("button", { name: /^Remove/ });
  await doubleClick(ada, remove.first(), () => ada.shows(() => remove.count(), 1));
  await ada.caughtUp();
  assert.equal(ada.count("remove"), 1);

  await doubleClick(ada, ada.button("Room menu"), () => ada.sees("This room", "dialog"));
  assert.ok(await ada.page.getByRole("dialog").isVisible());
});
