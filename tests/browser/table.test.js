// Cards on screen: how they fit, and how they are picked.

import assert from "node:assert/strict";
import { test } from "node:test";
import { findMatches } from "../support/cards.js";
import { DESKTOP, OWN_CLOCK, PHONE, useSite } from "./site.js";
import { CROWDED, FIFTEEN, FIRST_SET, NEAR_MISS, OPENING, SECOND_SET } from "./tables.js";

const site = useSite();

const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

async function assertFits(tab, smallest) {
  const { width, height } = tab.page.viewportSize();
  const boxes = await tab.boxes();
  for (const [index, box] of boxes.entries()) {
    assert.ok(Math.min(box.width, box.height) >= smallest, JSON.stringify(box));
    assert.ok(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height);
    assert.ok(!boxes.slice(index + 1).some((other) => overlap(box, other)));
  }
  const covered = await tab.page.locator(".table .slot").evaluateAll((slots) =>
    slots.filter((slot) => {
      const { left, top, right, bottom } = slot.getBoundingClientRect();
      const corners = [left + 8, right - 8].flatMap((x) =>
        [top + 8, bottom - 8].map((y) => [x, y]),
      );
      return corners.some(([x, y]) => document.elementFromPoint(x, y) !== slot);
    }),
  );
  assert.equal(covered.length, 0);
  const page = await tab.page
    .locator("html")
    .evaluate((root) => [root.scrollWidth, root.scrollHeight]);
  assert.deepEqual(page, [width, height]);
}

const SCREENS = [
  ["a small phone", PHONE, 44],
  ["a phone on its side", { ...PHONE, viewport: { width: 640, height: 360 } }, 44],
  ["a desktop", DESKTOP, 110],
];

for (const [screen, options, smallest] of SCREENS) {
  test(`From 12 to 21 cards fit ${screen}, and the first three extra move nothing`, async () => {
    const { ada, bob } = await site.duel({ top: CROWDED, rules: "settle" }, options);
    const layouts = [];
    for (const count of [12, 15, 18, 21]) {
      if (count > 12) await bob.must({ type: "no_set" });
      assert.equal(bob.state.table.length, count);
      await ada.showsTable(bob.state.table);
      await assertFits(ada, smallest);
      layouts.push(await ada.boxes());
    }
    assert.deepEqual(layouts[1].slice(0, 12), layouts[0]);
  });
}

test("Twenty-one cards and a chain of four fit a small phone", async () => {
  const { ada, bob } = await site.duel({ variant: "ultra-chain", top: OPENING }, PHONE);
  await bob.must({ type: "claim", cards: findMatches(bob.state)[0] });
  for (const count of [15, 18, 21]) {
    await bob.must({ type: "no_set" });
    await ada.press("No match 1/2");
    await bob.until(({ table }) => table.length === count);
  }
  await ada.showsTable(bob.state.table);
  await assertFits(ada, 44);
});

test("Each of 21 cards shows the key that picks it", async () => {
  const { ada, bob } = await site.duel({ top: CROWDED, more_cards: "auto" });
  await ada.showsTable(bob.state.table);
  const labels = await ada.page.locator(".table kbd").allInnerTexts();
  assert.equal(labels.join(""), "QAZWSXEDCRFVTGBYHNUJM");
  for (const [slot, label] of labels.entries()) {
    await ada.page.keyboard.press(`Key${label}`);
    assert.deepEqual(await ada.picked(), [bob.state.table[slot]]);
    await ada.page.keyboard.press("Escape");
  }
});

test("Keys go by position on an AZERTY keyboard, and the labels follow", async () => {
  const { ada } = await site.duel({ top: OPENING });
  await ada.showsTable(OPENING);
  await ada.page.dispatchEvent("body", "keydown", { code: "KeyQ", key: "a" });
  assert.deepEqual(await ada.picked(), [OPENING[0]]);
  await ada.shows(() => ada.slot(OPENING[0]).locator("kbd").innerText(), "A");
});

test("A pick shows on the press, is raised, and is made only once", async () => {
  const { ada } = await site.duel({ top: OPENING });
  await ada.showsTable(OPENING);
  const picture = ada.slot("0000").locator(".card");
  const before = await picture.boundingBox();
  await ada.slot("0000").hover();
  await ada.page.mouse.down();
  assert.deepEqual(await ada.picked(), ["0000"]);
  await ada.page.mouse.up();
  assert.deepEqual(await ada.picked(), ["0000"]);
  assert.ok((await picture.boundingBox()).y < before.y);
});

test("A tap beside a dialog closes it and picks no card, and three taps take a set", async () => {
  const { ada } = await site.duel({ top: OPENING }, { hasTouch: true });
  await ada.showsTable(OPENING);
  await ada.press("How to play");
  await ada.page.locator("dialog h2:focus").waitFor();
  const [{ x, y }] = await ada.boxes();
  await ada.page.touchscreen.tap(x + 20, y + 20);
  await ada.page.getByRole("dialog").waitFor({ state: "detached" });
  await ada.slot(OPENING[1]).tap();
  assert.deepEqual(await ada.picked(), [OPENING[1]]);
  for (const slot of [0, 2]) await ada.slot(OPENING[slot]).tap();
  await ada.shows(() => ada.scoreOf("Ada"), "1");
});

test("A touch screen shows no keys, no hover after a tap, and no zoom after two", async () => {
  const ada = await site.open("/practice", PHONE);
  const style = (locator, name) => locator.evaluate((it, key) => getComputedStyle(it)[key], name);
  assert.equal(await style(ada.page.locator(".choices"), "touchAction"), "manipulation");
  await ada.button("Appearance").tap();
  await ada.sees("Colour letters", "dialog");
  assert.equal(await ada.field("Key labels").count(), 0);
  await ada.button("Close").hover();
  assert.equal(await style(ada.button("Close"), "backgroundColor"), "rgba(0, 0, 0, 0)");
});

test("Two picks stay in place when a rival takes another set, and go when one is taken", async () => {
  const { ada, bob } = await site.duel({ top: OPENING });
  const mine = SECOND_SET.slice(0, 2);
  await ada.pick(mine);
  const before = await ada.boxes();
  await bob.must({ type: "claim", cards: FIRST_SET });
  await ada.showsTable(bob.state.table);
  assert.deepEqual(await ada.picked(), mine);
  assert.deepEqual(await ada.boxes(), before);

  await bob.must({ type: "claim", cards: SECOND_SET });
  await ada.showsTable(bob.state.table);
  assert.deepEqual(await ada.picked(), []);
  assert.equal(await ada.scoreOf("Ada"), "0");
});

test("A set taken from 15 cards leaves 12, of which at most three have moved", async () => {
  const { ada, bob } = await site.duel({ top: FIFTEEN, rules: "settle" });
  await bob.must({ type: "no_set" });
  await ada.showsTable(FIFTEEN);
  const before = await ada.boxes();
  await bob.must({ type: "claim", cards: findMatches(bob.state)[0] });
  const { cards: taken } = bob.events.find(({ kind }) => kind === "set_taken");
  await ada.showsTable(bob.state.table);

  const [table, after] = [await ada.table(), await ada.boxes()];
  const kept = FIFTEEN.filter((card) => !taken.includes(card));
  assert.deepEqual([...table].sort(), kept.sort());
  const place = ({ x, y }) => `${x},${y}`;
  const moved = table.filter(
    (card, slot) => place(after[slot]) !== place(before[FIFTEEN.indexOf(card)]),
  );
  assert.ok(moved.length <= 3);
});

test("A click or a key meant for a card that was just replaced does not pick the newcomer", async () => {
  const { ada, bob } = await site.duel({ top: OPENING }, OWN_CLOCK);
  await ada.showsTable(OPENING);
  const [{ x, y }] = await ada.boxes();
  await ada.page.clock.pauseAt((await ada.page.evaluate(() => Date.now())) + 4000);
  await bob.must({ type: "claim", cards: FIRST_SET });
  await ada.shows(ada.table, bob.state.table);

  await ada.page.mouse.click(x + 20, y + 20);
  await ada.page.keyboard.press("a");
  assert.deepEqual(await ada.picked(), []);
  await ada.page.clock.runFor(500);
  await ada.page.mouse.click(x + 20, y + 20);
  assert.deepEqual(await ada.picked(), [bob.state.table[0]]);
});

test("Ctrl+R, Ctrl+C and typing in the chat pick no card", async () => {
  const { ada, bob } = await site.duel({ top: OPENING });
  await ada.showsTable(OPENING);
  for (const keys of ["Control+r", "Control+c", "Meta+c", "Alt+d"]) {
    await ada.page.keyboard.press(keys);
    assert.deepEqual(await ada.picked(), []);
  }
  await ada.page.keyboard.type("/qaz 0 was\n");
  assert.equal((await bob.received(({ type }) => type === "chat")).text, "qaz 0 was");
  assert.deepEqual(await ada.picked(), []);
  assert.deepEqual(
    ada.sent.filter(({ type }) => type === "claim" || type === "no_set"),
    [],
  );

  await ada.page.keyboard.press("Escape");
  await ada.page.keyboard.type("qa");
  await ada.page.keyboard.press("Backspace");
  assert.deepEqual(await ada.picked(), [OPENING[0]]);
});

test("A wrong claim is explained with its cards and its cost, in the face and palette on screen", async () => {
  const { ada } = await site.duel({ top: OPENING });
  await ada.pick(NEAR_MISS);
  await ada.sees("Not a set: two are striped, one is solid (−1).", ".caption");
  assert.deepEqual(await ada.cardsIn(".caption"), NEAR_MISS);
  assert.equal(await ada.scoreOf("Ada"), "−1");

  await ada.pick(["0000", "1002", "2011"]);
  await ada.sees("two are ovals, one is a squiggle", ".caption");
  await ada.press("Appearance");
  await ada.field("Card design").selectOption("settle");
  await ada.field("Card colours").selectOption("red-green");
  await ada.field("Colour letters").check();
  await ada.press("Close");
  await ada.sees("two are circles, one is a square", ".caption");
  await ada.pick(["0000", "1111", "2120"]);
  await ada.sees("two are blue, one is orange; two are solid, one is hashed", ".caption");

  const card = ada.button("two blue hashed squares");
  assert.equal(await card.locator(".mark").getAttribute("data-letter"), "b");
  const ink = await card.locator(".card").evaluate((picture) => getComputedStyle(picture).color);
  const [red, green, blue] = ink.match(/\d+/g).map(Number);
  assert.ok(blue > green && green > red, ink);

  await ada.page.keyboard.press("?");
  await ada.sees("orange, blue, grey", "dialog");
  const help = await ada.page.locator("dialog").innerText();
  assert.doesNotMatch(help, /\b(red|green|purple|ovals?|squiggles?|diamonds?|striped)\b/);
});

test("The card face follows the room's rules until the viewer chooses", async () => {
  const { ada } = await site.duel({ top: OPENING, rules: "settle" });
  await ada.button("two yellow hashed squares").waitFor();
  await ada.press("Appearance");
  await ada.field("Card design").selectOption("classic");
  await ada.page.reload();
  await ada.button("two green striped squiggles").waitFor();
});

for (const [reducedMotion, flights] of Object.entries({ "no-preference": 3, reduce: 0 })) {
  test(`A set sends ${flights} cards flying when the wish about motion is "${reducedMotion}"`, async () => {
    const { ada, bob } = await site.duel({ top: OPENING }, { reducedMotion });
    await ada.showsTable(OPENING);
    const added = await ada.page.evaluateHandle(() => {
      const nodes = [];
      const note = (changes) => nodes.push(...changes.flatMap((change) => [...change.addedNodes]));
      new MutationObserver(note).observe(document.getElementById("motion"), { childList: true });
      return nodes;
    });
    await bob.must({ type: "claim", cards: FIRST_SET });
    await ada.sees("Bob found a set", ".caption");
    assert.equal(await added.evaluate((nodes) => nodes.length), flights);
  });
}

test("Moves make a sound until it is muted, and a click mends audio that was stopped", async () => {
  const prepare = (context) =>
    context.addInitScript(() => {
      window.notes = 0;
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audio = this;
        }
      };
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.notes++;
    });
  const { ada } = await site.duel({ top: OPENING }, { prepare });
  const notes = () => ada.page.evaluate(() => window.notes);
  const audio = () => ada.page.evaluate(() => window.audio?.state);
  await ada.steady();
  await ada.page.keyboard.press("Escape");
  await ada.shows(audio, "running");
  await ada.page.evaluate(() => window.audio.suspend());
  await ada.page.locator(".status").click();
  await ada.shows(audio, "running");
  await ada.takeMatch();
  await ada.sees("You found a set");
  await ada.press("Mute");
  const heard = await notes();
  assert.ok(heard > 0);
  await ada.takeMatch();
  await ada.shows(() => ada.scoreOf("Ada"), "2");
  assert.equal(await notes(), heard);
});

test("The explanation of a wrong claim gives way to a rival's set once it has been read", async () => {
  const { ada, bob } = await site.duel({ top: OPENING }, OWN_CLOCK);
  await ada.showsTable(OPENING);
  await ada.stopClock();
  await ada.pick(NEAR_MISS);
  await ada.sees("Not a set", ".caption");
  await bob.must({ type: "claim", cards: SECOND_SET });
  await ada.shows(ada.table, bob.state.table);
  await ada.sees("Not a set", ".caption");
  await ada.page.clock.runFor(3000);
  await ada.sees("Bob found a set", ".caption");
});

test("The puzzle's found sets fit a short phone on its side", async () => {
  const viewport = { width: 667, height: 325 };
  const { ada, bob } = await site.duel({ variant: "puzzle" }, { ...PHONE, viewport });
  for (let set = 0; set < 5; set++) await bob.move();
  await ada.shows(() => ada.cardsIn(".found"), bob.state.found.flat());
  const strip = await ada.page.locator(".found").boundingBox();
  for (const item of await ada.page.locator(".found li").all()) {
    const { x, y, width } = await item.boundingBox();
    assert.ok(y === strip.y && x >= strip.x && x + width <= strip.x + strip.width);
  }
});
