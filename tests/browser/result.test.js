// What the end of a game says.

import assert from "node:assert/strict";
import { test } from "node:test";
import { skippedAtEndOf } from "../support/calendar.js";
import { findMismatch, keyOf } from "../support/cards.js";
import { getJson } from "../support/http.js";
import { played } from "./played.js";
import { SMALL_PHONE, useSite } from "./site.js";
import { OPENING } from "./tables.js";

const site = useSite();

test("A result leads with the time that counts, and has one main button and one set to learn from", async (t) => {
  if (skippedAtEndOf("week", t)) return;
  const ada = await site.solo(SMALL_PHONE);
  await ada.pick(findMismatch(ada.state));
  await ada.until(() => ada.me.score === -1);
  const { game } = await site.finishFor(ada);
  await ada.sees("10.0 s for 1 wrong claim", ".result");
  await ada.sees(/^Number \d+ this week/, ".result");

  const { players, steps } = await getJson(site.server.url, `/v1/games/${game}`);
  const [minutes, seconds] = (await ada.page.locator(".figure b").innerText()).split(":");
  assert.equal(
    minutes * 600 + Math.round(seconds * 10),
    Math.floor(players[0].listed.figure / 100),
  );
  const main = ada.page.locator(".result .primary");
  assert.deepEqual(await main.allInnerTexts(), ["Play again"]);
  const { y, height } = await main.boundingBox();
  assert.ok(y + height <= SMALL_PHONE.viewport.height);
  const [slowest] = steps.filter(({ cards }) => cards).sort((a, b) => b.ms - a.ms);
  assert.equal(keyOf(await ada.cardsIn(".slowest-set")), keyOf(slowest.cards));
});

test("A result tells of a new best, and gives no rank to a game that is slower", async (t) => {
  if (skippedAtEndOf("week", t)) return;
  let token;
  /** Each wrong claim adds 10 s, so their number decides which game is best. */
  const resultAfter = async (wrong) => {
    const player = await played(site, { variant: "puzzle" }, { token, wrong });
    token = player.token;
    const tab = await site.open(`/r/${player.room}`, { name: "Ada", token });
    await tab.button("Replay").waitFor();
    return tab.page.locator(".outcome").innerText();
  };
  assert.match(await resultAfter(6), /Number 1 this week/);
  assert.match(await resultAfter(0), /Number 1 this week.*Personal best, by [\d.]+ s/s);
  const slower = await resultAfter(6);
  assert.match(slower, /Your best is/);
  assert.doesNotMatch(slower, /Number/);
});

test("A result gives a rating's move, or every reason that the game does not count", async () => {
  const { ada, bob } = await site.duel({ variant: "junior", more_cards: "auto" });
  await bob.playOut();
  await ada.sees(/^Your first rating: \d+$/);
  await bob.must({ type: "start" });
  await bob.playOut();
  await ada.sees(/^Rating: \d+ \(−\d+\)$/);

  await bob.must({ type: "configure", settings: { rated: false } });
  await bob.must({ type: "start" });
  const cy = await site.open(`/r/${bob.room}`, { name: "Cy" });
  await cy.playing();
  await bob.playOut();
  await cy.sees(/^This game does not count: .*just for fun.*you joined after the start/);
});

test("A win over the computer names the ladder step, a closer level and a link to race", async () => {
  const ada = await site.open("/", { name: "Ada" });
  await ada.launch({ rules: "settle", opponent: "1" });
  const { game } = await site.finishFor(ada);
  await ada.sees("Level 1 beaten for the first time!", ".result");
  assert.ok((await ada.copied("Challenge a friend")).startsWith(`${site.origin}/g/${game}?race`));
  await ada.sees("Level 10 would be a close match", ".result");
  await ada.press("Play Level 10");
  await ada.until(({ players }) => players[1]?.bot === "10");
});

test("A replay opens inside the room, and gives way to the next game", async () => {
  const { ada, bob } = await site.duel({ top: OPENING, first_to: 1 });
  await bob.move();
  await ada.press("Replay");
  await ada.sees("Table 1 of", "dialog");
  assert.ok(bob.state.players.every(({ connected }) => connected));
  await bob.must({ type: "start" });
  await ada.takeMatch();
});

test("With large text, a long name leaves second place in view", async () => {
  const { ada, bob } = await site.duel(
    { top: OPENING, first_to: 1 },
    { ...SMALL_PHONE, viewport: { width: 360, height: 740 } },
  );
  await bob.must({ type: "rename", name: "Wilhelmina Featherstonehaugh III" });
  await ada.page.locator("html").evaluate((root) => (root.style.fontSize = "150%"));
  await bob.move();
  await ada.sees("does not count", ".result");
  const second = await ada.page.locator(".places li", { hasText: "Ada" }).boundingBox();
  assert.ok(second.y + second.height <= 740, JSON.stringify(second));
});

test("After a first game, and no later one, the page asks what to call you", async () => {
  const { ada, bob } = await site.duel({ top: OPENING, first_to: 1 }, { name: undefined });
  await bob.move();
  await ada.field("What shall we call you?").fill("Ada");
  await ada.press("Save");
  await bob.until(({ players }) => players[1].name === "Ada");

  const other = await site.duel({ top: OPENING, first_to: 1 }, { name: undefined });
  await other.bob.move();
  await other.ada.field("What shall we call you?").waitFor();
  await other.ada.page.reload();
  await other.ada.button("Replay").waitFor();
  assert.equal(await other.ada.field("What shall we call you?").count(), 0);
});

test("A daily result gives the day's rank, and leads to the day's times", async (t) => {
  if (skippedAtEndOf("day", t)) return;
  const ada = await site.open("/daily", { name: "Ada" });
  await ada.press("Play today’s puzzle");
  await site.finishFor(ada);
  await ada.sees("Number 1 today.", ".result");
  await ada.follow("See today’s times");
  await ada.page.waitForURL("/daily");
});
