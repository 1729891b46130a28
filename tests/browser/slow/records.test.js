// What is kept: scores, the profile, replays, the daily puzzle and identity.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { keyOf } from "../../support/cards.js";
import { getJson } from "../../support/http.js";
import { newRoom } from "../../support/player.js";
import { useSite } from "../site.js";

const site = useSite();

const cells = (tab, row = "tr.you") => tab.page.locator(`${row} td`).allInnerTexts();

async function soloGame(name) {
  const tab = await site.open("/", { name });
  await tab.press("Play solo");
  return { tab, end: await site.finishFor(tab) };
}

test("Each one-click game lands on its list", async () => {
  const { tab: ada, end } = await soloGame("Ada");
  await ada.page.goto("/scores");
  await ada.sees(String(end.players[0].score), "tr.you");

  await ada.press("Best times");
  await ada.field("Variant").selectOption("junior");
  await ada.sees("Nobody is on this list yet");
  await ada.press("Play for this list");
  await site.finishFor(ada);
  await ada.page.goBack();
  await ada.sees(/^\d:\d\d\.\d$/, "tr.you");
  assert.equal(await ada.field("Variant").inputValue(), "junior");
});

test("Beating the computer climbs the ladder, and suggests a level that one click plays", async () => {
  const ada = await site.open("/", { name: "Ada" });
  await ada.press("Play Settle against the computer");
  await site.finishFor(ada);
  await ada.sees("Level 10 would be a close match.");
  await ada.press("Play Level 10");
  await ada.until(({ players, phase }) => phase === "playing" && players[1].bot === "10");

  await ada.page.goto("/scores?list=computer");
  await ada.sees("Ada", "tr.you");
  await ada.press("Ladder");
  await ada.sees("Beginner", "tr.you");
});

test("A game between people gives ratings, on the list and on the profile", async () => {
  const { ada, bob } = await site.duel({ more_cards: "auto" });
  await bob.playOut();
  await ada.phase("over");
  await ada.page.goto("/scores?list=ratings");
  await ada.sees("Ada", "tr.you");
  const [rank, , rating, games] = await cells(ada);
  assert.deepEqual([rank, games], ["2", "1"]);
  await ada.follow("You");
  await ada.sees(rating, '[aria-label="Your standing"]');
  await ada.sees("2 of 2");
});

test("A long list comes a page at a time", async () => {
  const create = { variant: "puzzle" };
  for (let nth = 0; nth < 21; nth++) {
    const player = await site.join(newRoom(), { name: `Solver ${nth}`, create });
    await player.must({ type: "start" });
    await player.playOut();
  }
  const ada = await site.open("/scores?list=times&variant=puzzle&period=week");
  const rows = () => ada.page.locator("tbody tr").count();
  await ada.shows(rows, 20);
  await ada.press("Show more");
  await ada.shows(rows, 21);
  assert.equal(await ada.button("Show more").count(), 0);
});

test("The profile plots each game, and its replay steps through the sets taken and missed", async () => {
  const { tab: ada } = await soloGame("Ada");
  await ada.press("Play again");
  const { game } = await site.finishFor(ada);
  await ada.page.goto("/me");
  await ada.shows(() => ada.page.locator(".plot .dot").count(), 2);
  await ada.follow("Settle");
  assert.ok(ada.page.url().endsWith(`/g/${game}`));

  const { steps } = await getJson(site.server.url, `/v1/games/${game}`);
  const index = steps.findIndex((step) => step.cards && step.matches.length > 1);
  await ada.sees(`Table 1 of ${steps.length}`);
  for (let step = 0; step < index; step++) await ada.page.keyboard.press("ArrowRight");
  const { table, cards, matches } = steps[index];
  await ada.showsTable(table);
  assert.equal(keyOf(await ada.picked()), keyOf(cards));
  const missed = ada.page.getByRole("button", { name: /Missed/ });
  assert.equal(await missed.count(), matches.length - 1);
  await missed.first().click();
  const other = matches.find((match) => keyOf(match.cards) !== keyOf(cards));
  assert.equal(keyOf(await ada.picked()), keyOf(other.cards));
  await ada.press("Next table");
  await ada.showsTable(steps[index + 1].table);

  const [download] = await Promise.all([ada.page.waitForEvent("download"), ada.press("CSV")]);
  assert.match(await readFile(await download.path(), "utf8"), /Ada/);
  await ada.press("Practise");
  await ada.until(({ settings }) => settings.practice > 0);
});

test("A friend races the same deal from a link that shows no cards, and compares", async () => {
  const { tab: ada, end } = await soloGame("Ada");
  const bea = await site.open(await ada.copied("Race this deal: copy link"), { name: "Bea" });
  await bea.sees("To beat");
  assert.deepEqual(await bea.cardsIn("#page"), []);
  await bea.press("Start the race");
  const { steps } = await getJson(site.server.url, `/v1/games/${end.game}`);
  await bea.showsTable(steps[0].table);
  await site.finishFor(bea);
  await bea.sees("Then: Ada");
  await bea.sees("Now: Bea");
});

test("The daily puzzle times the first try only, and its shared result spoils nothing", async () => {
  const ada = await site.open("/daily", { name: "Ada" });
  await ada.press("Play today’s puzzle");
  await ada.playing();
  const { table } = ada.state;
  await ada.takeMatch();
  await ada.page.goto("/daily");
  await ada.follow("Carry on: the clock is running");
  await ada.sees("1 of 6");
  await ada.playOut();
  const shared = await ada.copied("Copy result");
  assert.match(shared, /^Tercet daily [\d-]{10}\n[🟩🟨🟥]{6} \d+:\d\d\nhttp:\S+\/daily$/u);

  await ada.follow("See today’s times");
  await ada.sees("1 day");
  const first = await cells(ada);
  await ada.press("Play again, untimed");
  await ada.showsTable(table);
  await site.finishFor(ada);
  await ada.sees(/only your first try of the day is timed/);
  await ada.follow("See today’s times");
  await ada.shows(() => cells(ada), first);
});

test("An identity is carried to another device by its key, and can be deleted", async () => {
  const { tab: laptop } = await soloGame("Wanderer");
  await laptop.page.goto("/me");
  await laptop.press("Show my key");
  const key = await laptop.field("Key").inputValue();

  const phone = await site.open("/me");
  await phone.sees("No games yet");
  await phone.press("Use a key");
  await phone.field("Key").fill("not a key");
  await phone.press("Use key");
  await phone.sees("This server does not know that key.", "dialog");
  await phone.field("Key").fill(key);
  await phone.press("Use key");
  await phone.sees("Wanderer", "h1");
  await phone.sees("Solo", "table");

  await phone.press("Delete my identity");
  await phone.press("Delete for good");
  await phone.sees("No games yet");
  await laptop.page.reload();
  await laptop.sees("No games yet");
  await laptop.follow("Scores");
  await laptop.sees("Scores", "h1");
  await laptop.page.locator(".data, .empty-list").waitFor();
  assert.equal(await laptop.page.getByText("Wanderer").count(), 0);
  await laptop.follow("Daily");
  await laptop.button("Play today’s puzzle").waitFor();
});

test("A game that does not exist is explained", async () => {
  const ada = await site.open("/g/nosuchgame");
  await ada.sees("There is no such game");
});
