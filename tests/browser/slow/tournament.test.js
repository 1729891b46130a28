// Tournaments and arenas, as their host and their players see them.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { faultsOn } from "../screens.js";
import { gather, saved, seat, takeSets, textsOf } from "../series.js";
import { PHONE, useSite } from "../site.js";

const site = useSite();

/** Rounds that the first set at a table ends. */
const PAIRS = { seating: "groups", group_size: 2, rounds: 2, first_to: 1 };

async function openAs(name, room, options) {
  const tab = await site.open(`/r/${room}`, { name, ...options });
  await tab.until(() => true);
  return tab;
}

test("One choice sets a room up, and Friends takes it all back", async () => {
  const ada = await site.open("/", { name: "Ada" });
  await ada.press("Play with friends");
  const friends = (await ada.until(() => true)).settings;
  await ada.press("Class");
  await ada.press("Skip");
  const { settings } = await ada.until(() => !ada.me);
  assert.deepEqual([settings.seating, settings.rated, settings.chat], ["apart", false, false]);
  await ada.press("Tournament");
  await ada.until(({ settings }) => settings.seating === "groups" && ada.me);
  await ada.press("Arena");
  await ada.until(({ settings }) => settings.seating === "arena" && settings.first_to === 5);
  await ada.press("Friends");
  await ada.shows(() => ada.state.settings, friends);
});

test("A player whose table is over watches another, then sees their place and next table", async () => {
  const [bob, ...others] = await gather(site, PAIRS, ["Cy", "Di", "Ed"]);
  const ada = await openAs("Ada", bob.room);
  await bob.must({ type: "start" });
  await ada.takeMatch();
  const own = ada.state.table_number;
  await ada.sees("You are 1st of 4");
  await ada.sees("1st of 2 at your table · 1 set");

  const rival = others.find(({ state }) => state.table_number !== own);
  await ada.click(ada.page.getByRole("button", { name: `Table ${3 - own}` }));
  await ada.showsTable(rival.state.table);
  assert.ok(await ada.button("Take a seat").isHidden());
  assert.deepEqual(await faultsOn(ada), []);
  // Looking at another table is not giving up one's seat.
  await ada.page.reload();
  await ada.sees("1 table still playing");
  await takeSets(rival);
  await ada.sees("You are joint 1st of 4");
  await ada.sees("Bob starts round 2.");
  const next = await ada.page.locator("section", { hasText: "Next: table" }).textContent();
  assert.deepEqual(await faultsOn(ada), []);

  await bob.must({ type: "start" });
  await ada.playing();
  const { name } = ada.state.players.find(({ id }) => id !== ada.me.id);
  assert.equal(next, `Next: table ${ada.state.table_number}With ${name}`);
});

test("A latecomer is told when they play, even after a reload, and then does", async () => {
  const [bob, cy] = await gather(site, PAIRS, ["Cy", "Di"]);
  await bob.must({ type: "start" });
  const ada = await openAs("Ada", bob.room, PHONE);
  await ada.sees("You play from round 2");
  await ada.page.reload();
  await ada.click(ada.page.getByRole("button", { name: "Table 1" }));
  await ada.showsTable(cy.state.table);
  await takeSets(cy);
  await ada.sees("With Cy, Di");
  await bob.must({ type: "start" });
  await ada.takeMatch();
  await ada.sees("Final standings");
});

test("When the teams tie, the best player is not told that they won", async () => {
  const [bob, cy, di, ed] = await gather(site, { seating: "apart", teams: 2 }, ["Cy", "Di", "Ed"]);
  const ada = await openAs("Ada", bob.room);
  const teams = [
    [ada.me.id, 1],
    [cy.id, 1],
    [di.id, 2],
    [ed.id, 2],
  ];
  for (const [player, team] of teams) await bob.must({ type: "set_team", player, team });
  await bob.must({ type: "start" });
  for (const player of [di, ed]) await takeSets(player);
  await ada.takeMatch();
  await ada.takeMatch();
  await bob.must({ type: "stop" });
  await ada.sees("Your team shares the win!");
  await ada.sees("You came 1st of 4");
  await ada.press("Past games");
  await ada.shows(textsOf(ada, "dialog .team-ranks li"), ["Team 10.50", "Team 20.50"]);
});

test("A host who plays can stop a break's countdown, and add a computer player", async () => {
  const ada = await site.open("/", { name: "Ada" });
  await ada.press("More ways to play");
  await ada.press("Host a tournament");
  const [cy] = await seat(site, (await ada.until(() => true)).room, ["Cy"]);
  await ada.press("Start round 1");
  await ada.playing();
  assert.ok(await ada.button("New game").isHidden());
  await cy.playOut();
  await ada.sees("Round 2 begins by itself.");
  await ada.press("Stop the countdown");
  await ada.page.getByRole("timer").waitFor({ state: "hidden" });
  await ada.press("People");
  await ada.press("Add computer");
  await ada.sees("3 players", "dialog");
  await ada.press("Close");
  await ada.press("Start round 2");
  await ada.until(({ players, phase }) => phase !== "over" && players.length === 3);
});

test("Friends see their past games, and can go on to rounds", async () => {
  const { ada, bob } = await site.duel({ first_to: 1, more_cards: "auto" });
  await takeSets(bob);
  await ada.phase("over");
  await bob.must({ type: "configure", settings: { rounds: 2 } });
  await bob.must({ type: "start" });
  await ada.takeMatch();
  await ada.sees("You are 1st of 2");
  await ada.press("Past games");
  await ada.shows(textsOf(ada, "dialog summary"), ["Round 1 Won by Ada", "1. Classic Won by Bob"]);
  await ada.click(ada.page.locator("dialog summary").last());
  await ada.click(ada.page.getByRole("dialog").getByRole("button", { name: "Replay" }).first());
  await ada.page.locator("dialog .card").first().waitFor();
  assert.equal(new URL(ada.page.url()).pathname, `/r/${bob.room}`);
});

test("In an arena a player is paired again, can take a break, and ends on the podium", async () => {
  const [bob] = await gather(site, { seating: "arena", first_to: 1 }, ["Cy"]);
  const ada = await openAs("Ada", bob.room, PHONE);
  await bob.must({ type: "start" });
  await ada.takeMatch();
  await ada.sees("Finding your next opponent…");
  await ada.press("Take a break");
  await ada.shows(textsOf(ada, ".ranks .you"), ["1Ada12"]);
  assert.deepEqual(await faultsOn(ada), []);
  await seat(site, bob.room, ["Di", "Ed"]);
  await ada.press("Play");
  await ada.takeMatch();
  await bob.must({ type: "stop" });
  await ada.sees("You win!");
});

test("A start time shows in the visitor's own zone, counts down, and goes in a calendar", async () => {
  const tomorrow = new Date(Date.now() + 86_400_000);
  const starts_at = tomorrow.setUTCHours(10, 0, 0, 0);
  const [bob] = await gather(site, { ...PAIRS, title: "Club night", starts_at });
  const ada = await openAs("Ada", bob.room, {
    timezoneId: "Asia/Kolkata",
    locale: "en-GB",
    ...PHONE,
  });
  await ada.sees(/^Starts .* 15:30$/);
  assert.match(await ada.page.getByRole("timer").textContent(), /^\d+:\d\d:\d\d$/);
  assert.deepEqual(await faultsOn(ada), []);
  const { name, path } = await saved(ada, "Add to calendar");
  assert.equal(name, "Club night.ics");
  assert.match(
    await readFile(path, "utf8"),
    new RegExp(`DTSTART:\\d{8}T100000Z.*URL:${site.origin}/r/${bob.room}`, "s"),
  );

  await seat(site, bob.room, ["Cy"]);
  await bob.must({ type: "configure", settings: { starts_at: Date.now() + 3000 } });
  bob.drop();
  await ada.playing();
});

test("A long list of standings has pages, and outlasts a server that is killed", async () => {
  const names = Array.from({ length: 45 }, (_, nth) => `Player ${nth}`);
  const [bob, first] = await gather(site, { seating: "apart" }, names);
  await bob.must({ type: "start" });
  await takeSets(first);
  const host = await openAs("Bob", bob.room, { token: bob.token, ...PHONE });
  const rows = () => host.page.locator(".ranks tbody tr").count();
  await host.shows(rows, 10);
  await host.press("Show everyone");
  await host.shows(rows, 20);
  await host.click(host.button("Previous page").last());
  await host.shows(rows, 5);

  await site.server.kill();
  await host.sees("Reconnecting");
  site.server = await site.server.restart();
  await host.page.getByText("Reconnecting").waitFor({ state: "hidden" });
  await host.press("End the round");
  await host.press("End it");
  await host.sees("Player 0 wins!");
});
