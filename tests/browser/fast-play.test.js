// What those who play fast can choose: orientation, keys, colours and focus.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./site.js";
import { OPENING } from "./tables.js";

const site = useSite();

const labels = async (tab) => (await tab.page.locator(".table kbd").allInnerTexts()).join("");

test("The table turns on its side whatever the screen, and the keys follow", async () => {
  const { ada } = await site.duel({ top: OPENING });
  await ada.press("Appearance");
  await ada.field("Card layout").selectOption("sideways");
  await ada.press("Close");
  await ada.showsTable(OPENING);
  const [first, second] = await ada.boxes();
  assert.ok(first.width > first.height && second.top === first.top);
  assert.equal(await labels(ada), "123QWEASDZXC");
  await ada.page.keyboard.type("2q");
  assert.deepEqual(await ada.picked(), [OPENING[1], OPENING[3]]);
});

test("Keys can be moved, never leave a card without one, and outlast a reload", async () => {
  const { ada } = await site.duel({ top: OPENING });
  await ada.press("Appearance");
  await ada.press("Choose your keys");
  await ada.press("Card 1: Q");
  await ada.page.keyboard.press("/");
  await ada.sees("The / key cannot be used", "dialog");
  await ada.page.keyboard.type("lw");
  await ada.sees("“Card 4” had that key, and has moved to A.", "dialog");
  await ada.page.reload();
  await ada.showsTable(OPENING);
  assert.equal(await labels(ada), "LWZASXEDCRFV");
  await ada.page.keyboard.type("qla");
  assert.deepEqual(await ada.picked(), [OPENING[0], OPENING[3]]);

  await ada.press("Appearance");
  await ada.press("Choose your keys");
  await ada.press("Use the usual keys");
  assert.equal(await labels(ada), "QAZWSXEDCRFV");
});

test("One's own colours are drawn and named, with a warning when they could be confused", async () => {
  const { ada } = await site.duel({ top: OPENING });
  await ada.press("Appearance");
  await ada.field("Card colours").selectOption("own");
  const warning = () => ada.page.locator(".colour-editor .error").textContent();
  assert.equal(await warning(), "");
  await ada.field("The first colour").fill("#109a58");
  assert.equal(await warning(), "The first and second colours are hard to tell apart.");
  await ada.field("The first colour").fill("#0000ee");
  assert.equal(await warning(), "");
  await ada.press("Close");
  const card = ada.button("one blue solid oval").locator(".card");
  assert.equal(await card.evaluate((it) => getComputedStyle(it).color), "rgb(0, 0, 238)");
});

test("Labels follow the language at first, and one press puts the whole layout right", async () => {
  const { ada } = await site.duel({ top: OPENING }, { locale: "fr-FR" });
  await ada.showsTable(OPENING);
  assert.equal(await labels(ada), "AQWZSXEDCRFV");
  await ada.page.dispatchEvent("body", "keydown", { code: "KeyZ", key: "y" });
  await ada.shows(() => labels(ada), "QAYWSXEDCRFV");
  // No layout that the page knows has a Q here, so it cannot tell what the first key is.
  await ada.page.dispatchEvent("body", "keydown", { code: "KeyS", key: "q" });
  await ada.shows(() => labels(ada), "·AYWQXEDCRFV");
});

test("Under a browser's forced dark mode, the light theme holds or gives way to the dark", async () => {
  const ada = await site.open("/", { colorScheme: "dark" });
  await ada.press("Appearance");
  await ada.field("Theme").selectOption("light");
  await ada.press("Close");
  const card = ada.page.locator(".fan .card svg").first();
  const light = await card.screenshot();
  const browser = await ada.page.context().newCDPSession(ada.page);
  await browser.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  assert.ok(light.equals(await card.screenshot()));

  // A page cannot opt out while the device itself is light.
  await ada.page.emulateMedia({ colorScheme: "light" });
  await ada.page.reload();
  await ada.page.locator("html[data-theme=dark]").waitFor();
});

test("Focus mode leaves nothing but the cards, until the game ends or it is left", async () => {
  const { ada, bob } = await site.duel({ top: OPENING, first_to: 1 });
  await ada.showsTable(OPENING);
  const [before] = await ada.boxes();
  const roster = ada.page.locator(".player").first();
  await ada.page.keyboard.press("o");
  await roster.waitFor({ state: "hidden" });
  await ada.shows(async () => (await ada.boxes())[0].width > before.width, true);
  await ada.press("Leave focus mode");
  await roster.waitFor();
  await ada.page.keyboard.press("o");
  await bob.move();
  await roster.waitFor();
});

test("One key restarts a solo game at once", async () => {
  const ada = await site.solo();
  const { table } = ada.state;
  await ada.showsTable(table);
  await ada.page.keyboard.press("k");
  await ada.until((state) => state.phase === "playing" && state.table.join() !== table.join());
});
