// Knowing how you did: what a result changed, the profile's figures, and the day's one try.

import assert from "node:assert/strict";
import { test } from "node:test";
import { findMismatch } from "../support/cards.js";
import { getJson } from "../support/http.js";
import { newRoom } from "../support/player.js";
import { useSite } from "./site.js";

const site = useSite();

/** Plays a game over the bare protocol, after so many wrong claims. Returns its player. */
async function played(create, { wrong = 0, ...person } = {}) {
  const player = await site.join(newRoom(), { create, ...person });
  await player.must({ type: "start" });
  for (let nth = 0; nth < wrong; nth++) {
    await player.ask({ type: "claim", cards: findMismatch(player.state) });
  }
  await player.playOut();
  return player;
}

/** Opens a page as someone who has played before, in a browser that has an old name for them. */
const openAs = ({ token }, path) => site.open(path, { name: "Stale", token });

const figures = async (tab) =>
  Object.fromEntries(
    (await tab.page.locator(".figure-row div").allInnerTexts()).map((text) => text.split("\n")),
  );

test("The result shows the listed time, how it was reached, and a personal best", async () => {
  const first = await played({ variant: "puzzle" }, { wrong: 2 });
  const ada = await openAs(first, `/r/${first.room}`);
  await ada.sees(/^Listed time: 0:2\d\.\d 0:0\d\.\d played \+ 20\.0 s for 2 wrong claims/);
  await ada.sees("Your first on this list. Number 1 this week.");
  await ada.press("Play again");
  await site.finishFor(ada);
  await ada.sees(/^Personal best, by \d+\.\d s$/);
});

test("The result gives a rating's move, or every reason that the game did not count", async () => {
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
  await cy.sees(/^Not counted: .*the room is unrated.*you joined after the start/);
});

test("The profile names each kind of game, and keeps each variant's figures apart", async () => {
  const ada = await played({ variant: "puzzle" }, { wrong: 2 });
  const { token } = ada;
  await played({ deal: "daily" }, { token });
  await played({ rules: "settle", level: "tutorial" }, { token });
  await played({ practice: 1, more_cards: "auto" }, { token });
  await played({ variant: "junior", more_cards: "auto" }, { token });
  const tab = await openAs(ada, "/me");
  const games = () => tab.page.locator('[aria-label="Your games"] a').allInnerTexts();
  await tab.shows(games, [
    "Classic · Junior",
    "Practice",
    "Tutorial",
    "Daily puzzle",
    "Classic · Puzzle",
  ]);

  assert.deepEqual(await tab.field("Variant").locator("option").allInnerTexts(), [
    "Junior",
    "Puzzle",
  ]);
  assert.equal((await figures(tab)).Accuracy, "100%");
  await tab.field("Variant").selectOption("puzzle");
  const { Played, Accuracy } = await figures(tab);
  assert.deepEqual([Played, Accuracy], ["2 games", "85%"]);
  assert.equal(await tab.page.locator(".plot .dot").count(), 2);
});

test("A game that its maker only watched is in their history, and its replay marks who left", async () => {
  const create = { variant: "junior", more_cards: "auto" };
  const teacher = await site.join(newRoom(), { name: "Miss", watch: true, create });
  const [bob, cy] = await Promise.all(
    ["Bob", "Cy"].map((name) => site.join(teacher.room, { name })),
  );
  await teacher.must({ type: "start" });
  await cy.until(({ phase }) => phase === "playing");
  await cy.move();
  await cy.must({ type: "leave" });
  await bob.playOut();
  const tab = await openAs(teacher, "/me");
  await tab.sees("Watched", "table");
  await tab.follow("Classic · Junior");
  await tab.sees("Left", "tr:has-text('Cy')");
});

test("A new name is kept by the server, within its limit, and reaches other devices", async () => {
  const ada = await played({ variant: "puzzle" });
  const [laptop, phone] = [await openAs(ada, "/me"), await openAs(ada, "/me")];
  const { max_name_length: most } = await getJson(site.server.url, "/v1/server");
  await laptop.press("Change name");
  await laptop.field("Name").fill("x".repeat(most + 1));
  await laptop.press("Save");
  await laptop.sees(`at most ${most} characters`, "dialog");
  await laptop.field("Name").fill("Countess");
  await laptop.press("Save");
  await laptop.sees("Countess", "h1 [translate=no]");
  await phone.page.reload();
  await phone.sees("Countess", "h1");
});

test("A key that the server does not know is kept when another is put in its place", async () => {
  const ada = await played({ variant: "puzzle" });
  const lost = [...ada.token].reverse().join("");
  const tab = await openAs({ token: lost }, "/me");
  await tab.sees("does not know this browser’s key");
  await tab.press("Use a key");
  await tab.field("Key").fill(ada.token);
  await tab.press("Use key");
  await tab.sees("Ada", "h1");
  assert.equal(await tab.field("Earlier key 1").inputValue(), lost);
});

test("The daily page says when the try is lost, and counts down without the device's date", async () => {
  const ada = await site.join(newRoom(), { create: { deal: "daily" } });
  await ada.must({ type: "start" });
  await ada.must({ type: "leave" });
  const tab = await openAs(ada, "/");
  await tab.page.clock.setFixedTime(new Date("2001-01-01"));
  await tab.follow("Daily");
  await tab.sees("so it has no time");
  await tab.button("Play again, untimed").waitFor();
  assert.match((await figures(tab))["Next in"], /^\d\d? (h|min)$/);
});

test("A first try that ends after midnight still counts, for the day on which it began", async () => {
  const today = await getJson(site.server.url, "/v1/daily");
  const you = { streak: 1, try: "none", room: null, time_ms: null, game: null };
  const ada = await site.open("/daily");
  await ada.press("Play today’s puzzle");
  await ada.playing();
  const json = { ...today, day: "2999-01-01", items: [], you };
  await ada.page.route("**/v1/daily", (route) => route.fulfill({ json }));
  await site.finishFor(ada);
  await ada.sees(`Tercet daily ${today.day}`);
  assert.doesNotMatch(await ada.page.locator(".result").innerText(), /Not counted/);
});

test("A race shows how far the other run had got by now", async () => {
  const bob = await played({ variant: "puzzle" }, { name: "Bob" });
  const { game } = bob.state;
  const json = await getJson(site.server.url, `/v1/games/${game}`);
  // Bob took two sets at once, and the rest after an hour.
  json.steps.forEach((step, nth) => Object.assign(step, { at_ms: 0, ms: nth < 2 ? 1 : 3_600_000 }));
  const prepare = (context) =>
    context.route(`**/v1/games/${game}`, (route) => route.fulfill({ json }));
  const ada = await site.open(`/g/${game}`, { prepare });
  await ada.press("Race this run");
  await ada.playing();
  await ada.takeMatch();
  await ada.shows(() => ada.page.locator(".pacer .lane").allTextContents(), ["You1", "Bob2"]);
});

test("Classic against the computer is one click from the home page", async () => {
  const ada = await site.open("/");
  await ada.press("Play classic against the computer");
  const { settings, players } = await ada.until(({ phase }) => phase === "playing");
  assert.deepEqual([settings.rules, players[1].bot], ["classic", "beginner"]);
});
