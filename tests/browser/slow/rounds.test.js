// A class and a tournament, as their host and their players see them.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { findMismatch } from "../../support/cards.js";
import { newRoom } from "../../support/player.js";
import { faultsOn } from "../screens.js";
import { PHONE, useSite } from "../site.js";

const site = useSite();

/** Rounds that the first set at a table ends. */
const PAIRS = { seating: "groups", group_size: 2, rounds: 2, first_to: 1, more_cards: "auto" };

/** A room whose maker watches, over the bare protocol. */
const organiser = (create) => site.join(newRoom(), { name: "Bob", watch: true, create });

async function seat(room, names) {
  const players = [];
  for (const name of names) players.push(await site.join(room, { name }));
  return players;
}

async function takeSet(player) {
  await player.until(({ phase }) => phase === "playing");
  assert.ok((await player.move()).ok);
}

/** A class that its teacher has set up on her phone. */
async function classOnPhone() {
  const teacher = await site.open("/", { name: "Ms Hill", ...PHONE });
  await teacher.press("Play with friends");
  await teacher.press("Class");
  await teacher.sees("You are watching");
  await teacher.field("Countdown").selectOption("0");
  const { room, code } = await teacher.until(({ settings }) => settings.countdown_ms === 0);
  return { teacher, room, code };
}

const textsOf = (tab, selector) => () => tab.page.locator(selector).allTextContents();

test("One choice sets a room up, the rest is folded, and Friends takes it all back", async () => {
  const ada = await site.open("/", { name: "Ada", folded: true });
  await ada.press("Play with friends");
  await ada.phase("waiting");
  const friends = ada.state.settings;
  assert.ok(await ada.field("Seating").isHidden());

  await ada.press("Class");
  await ada.sees("Classic · a table each · 3 rounds of 3 min · unrated");
  const { settings, code } = await ada.until(() => !ada.me);
  assert.deepEqual([settings.rated, settings.host_starts, settings.chat], [false, true, false]);
  await ada.sees(code);

  await ada.press("Tournament");
  await ada.sees("Classic · tables of 4 · 3 rounds of 5 min · rated");
  await ada.until(() => ada.me);
  await ada.click(ada.page.locator("summary"));
  await ada.field("Group size").selectOption("6");
  await ada.field("Teams").selectOption("2");
  await ada.sees("tables of 6 · 3 rounds of 5 min · 2 teams");

  await ada.press("Friends");
  await ada.shows(() => ada.state.settings, friends);
  await ada.field("Group size").waitFor({ state: "hidden" });
});

test("A code is typed in any case, a wrong one is explained, and a changed one lapses", async () => {
  const { teacher, room, code } = await classOnPhone();
  await teacher.press("Change code");
  await teacher.press("Change it");
  const fresh = (await teacher.until((state) => state.code !== code)).code;

  const pupil = await site.open(`/j/${code}`, PHONE);
  await pupil.sees("No room has that code.");
  await pupil.field("Room code").fill("abc");
  await pupil.press("Join");
  await pupil.sees("A code has six letters and digits.");
  assert.deepEqual(await faultsOn(pupil), []);
  await pupil.field("Room code").fill(`${fresh.slice(0, 3)} ${fresh.slice(3)}`.toLowerCase());
  await pupil.press("Join");
  await pupil.sees("What is your name?");
  assert.equal(new URL(pupil.page.url()).pathname, `/r/${room}`);
});

test("A real name is asked once, stays in its room, and the teacher can correct it", async () => {
  const { teacher, room } = await classOnPhone();
  const pupil = await site.open(`/r/${room}`, { name: "Keen Fox" });
  await pupil.field("Your name").fill("x".repeat(60));
  await pupil.press("Join");
  await pupil.page.locator(".door .error:not(:empty)").waitFor();
  await pupil.field("Your name").fill("<b>Batman</b>");
  await pupil.press("Join");
  await pupil.sees("You are in as <b>Batman</b>");

  await teacher.press("People");
  await teacher.press("Rename <b>Batman</b>");
  await teacher.field("Name").fill("Ada L");
  await teacher.press("Save");
  await pupil.sees("You are in as Ada L");
  await pupil.page.reload();
  await pupil.sees("You are in as Ada L");

  await pupil.page.goto(`/r/${(await site.host()).room}`);
  await pupil.sees("Keen Fox", ".player.me");
});

test("The host moves a player to another team", async () => {
  const { teacher, room } = await classOnPhone();
  await teacher.field("Teams").selectOption("2");
  await teacher.until(({ settings }) => settings.teams === 2);
  const [cy] = await seat(room, ["Cy", "Di"]);
  await teacher.press("People");
  await teacher.sees("Team 1: 1 · Team 2: 1", "dialog");
  await teacher.field("Team of Cy").selectOption("2");
  await cy.until(() => cy.me.team === 2);
  await teacher.sees("Team 1: 0 · Team 2: 2", "dialog");
  assert.deepEqual(await faultsOn(teacher), []);
});

test("Between rounds the host can add a computer player, who plays in the next", async () => {
  const { teacher, room } = await classOnPhone();
  const [cy] = await seat(room, ["Cy"]);
  await teacher.press("Start round 1");
  await takeSet(cy);
  await teacher.button("End the round").waitFor();
  await teacher.press("People");
  await teacher.sees("1 player", "dialog");
  const add = teacher.page.getByRole("dialog").getByRole("button", { name: "Add computer" });
  assert.ok(await add.isHidden());
  await teacher.press("Close");
  await teacher.press("End the round");
  await teacher.press("End it");

  await teacher.press("People");
  await teacher.click(add);
  await teacher.sees("2 players", "dialog");
  await teacher.press("Close");
  await teacher.press("Start round 2");
  await teacher.sees("2 tables still playing");
});

test("A teacher runs the rounds from a phone, and takes away the CSV and what was hard", async () => {
  const { teacher, room } = await classOnPhone();
  await teacher.field("Rounds").selectOption("2");
  await teacher.until(({ settings }) => settings.rounds === 2);
  const [cy, di] = await seat(room, ["Cy", "Di"]);
  await teacher.press("Start round 1");
  await takeSet(di);
  await teacher.shows(textsOf(teacher, ".hall .ranks tbody tr"), ["1Di1", "2Cy0"]);
  assert.deepEqual(await faultsOn(teacher), []);
  await teacher.press("Pause");
  await cy.until(({ phase }) => phase === "paused");
  await teacher.press("Carry on");
  await teacher.press("End the round");
  await teacher.press("End it");
  await teacher.sees("Di leads");

  // Coming back by the link, she is still no pupil.
  const gone = cy.next(({ type, watching }) => type === "presence" && watching === 0);
  await Promise.all([gone, teacher.page.goto("/learn")]);
  await teacher.page.goto(`/r/${room}`);
  await teacher.press("Start round 2");
  await takeSet(di);
  await takeSet(di);
  const { broken } = await di.ask({ type: "claim", cards: findMismatch(di.state) });
  await teacher.press("End the round");
  await teacher.press("End it");
  await teacher.sees("Di wins!");
  assert.equal(teacher.welcome.watching, true);
  assert.deepEqual(await faultsOn(teacher), []);

  const saved = teacher.page.waitForEvent("download");
  await teacher.press("CSV");
  const csv = await readFile(await (await saved).path(), "utf8");
  const rounds = csv.match(/^(\d|total)(?=,.*Di)/gm);
  assert.deepEqual(rounds, ["1", "2", "total"]);

  await teacher.press("What was hard");
  await teacher.sees("Slow to see", "dialog");
  const slips = await textsOf(teacher, ".report .kinds:last-child li")();
  assert.deepEqual(
    slips.map((slip) => slip.toLowerCase()).sort(),
    broken.map((attribute) => `${attribute}1`).sort(),
  );
  await teacher.press("Close");

  await teacher.press("Past games");
  await teacher.press("1. Classic");
  const round = textsOf(teacher, 'dialog[aria-label="1. Classic"] tbody tr');
  await teacher.shows(round, ["DiTable 2111.00", "CyTable 1200.00"]);
});

test("A player whose table is over watches another, then sees their place and next table", async () => {
  const bob = await organiser(PAIRS);
  const ada = await site.open(`/r/${bob.room}`, { name: "Ada" });
  await ada.seated();
  const others = await seat(bob.room, ["Cy", "Di", "Ed"]);
  await bob.must({ type: "start" });
  await ada.playing();
  const own = ada.state.table_number;
  await ada.sees(`Round 1 of 2 · Table ${own}`);
  await ada.takeMatch();
  await ada.sees("You are 1st of 4");
  await ada.sees("1st of 2 at your table · 1 set");

  const rival = others.find(({ state }) => state.table_number !== own);
  await ada.click(ada.page.getByRole("button", { name: `Table ${3 - own}` }));
  await ada.showsTable(rival.state.table);
  assert.ok(await ada.button("Take a seat").isHidden());
  // Looking at another table is not giving up one's seat.
  await ada.page.reload();
  await ada.sees("1 table still playing");
  await takeSet(rival);
  await ada.sees("You are joint 1st of 4");
  await ada.sees("Bob starts round 2.");
  const next = await ada.page.locator(".next-table").textContent();
  assert.deepEqual(await faultsOn(ada), []);

  await bob.must({ type: "start" });
  await ada.playing();
  const { name } = ada.state.players.find(({ id }) => id !== ada.me.id);
  assert.equal(next, `Next: table ${ada.state.table_number}With ${name}`);
});

test("A latecomer is told when they play, even after a reload, and then does", async () => {
  const bob = await organiser(PAIRS);
  const [cy] = await seat(bob.room, ["Cy", "Di"]);
  await bob.must({ type: "start" });
  const ada = await site.open(`/r/${bob.room}`, { name: "Ada", ...PHONE });
  await ada.sees("You play from round 2");
  await ada.page.reload();
  await ada.click(ada.page.getByRole("button", { name: "Table 1" }));
  await ada.showsTable(cy.state.table);
  await takeSet(cy);
  await ada.sees("With Cy, Di");
  await bob.must({ type: "start" });
  await ada.playing();
  await ada.takeMatch();
  await ada.sees("Final standings");
});

test("A host who plays can hold a break, and is offered no new game during a round", async () => {
  const ada = await site.open("/", { name: "Ada" });
  await ada.press("Play with friends");
  await ada.press("Tournament");
  await ada.field("Countdown").selectOption("0");
  await ada.until(({ settings }) => settings.countdown_ms === 0);
  const [cy] = await seat(ada.state.room, ["Cy"]);
  await ada.press("Start round 1");
  await ada.playing();
  assert.ok(await ada.button("New game").isHidden());
  await cy.playOut();
  await ada.sees("Round 2 begins by itself.");
  await ada.press("Wait for me");
  await ada.page.getByRole("timer").waitFor({ state: "hidden" });
  await ada.press("Start round 2");
  await ada.playing();
});

test("Friends who have played a game can make an evening of it, and go back again", async () => {
  const ada = await site.open("/", { name: "Ada" });
  await ada.press("Play with friends");
  await ada.field("Countdown").selectOption("0");
  await ada.field("More cards").selectOption("auto");
  await ada.until(({ settings }) => settings.more_cards === "auto" && !settings.countdown_ms);
  const [cy] = await seat(ada.state.room, ["Cy"]);
  await ada.press("Start game");
  await cy.playOut();
  await ada.press("Settings");
  const dialog = ada.page.getByRole("dialog");
  await dialog.getByLabel("Rounds", { exact: true }).selectOption("2");
  await ada.press("Close");
  await ada.press("Start round 1");
  await cy.until(({ phase }) => phase === "playing");
  await cy.playOut();
  await ada.sees("You are 2nd of 2");

  await ada.press("Settings");
  await ada.click(dialog.getByRole("button", { name: "Friends" }));
  await ada.press("Close");
  await ada.button("Play again").waitFor();
});

test("The hall outlasts a server that is killed in the middle of a round", async () => {
  const bob = await organiser(PAIRS);
  const [cy] = await seat(bob.room, ["Cy", "Di", "Ed", "Flo"]);
  await bob.must({ type: "start" });
  await takeSet(cy);
  const host = await site.open(`/r/${bob.room}`, { name: "Bob", token: bob.token, ...PHONE });
  await host.sees("1 table still playing");
  await site.server.kill();
  await host.sees("Reconnecting");
  site.server = await site.server.restart();
  await host.page.getByText("Reconnecting").waitFor({ state: "hidden" });
  await host.press("End the round");
  await host.press("End it");
  await host.sees("Cy leads");
  assert.equal(await host.page.locator(".hall .ranks tbody tr").count(), 4);
});

test("The home page opens a class for its teacher, and takes a pupil there by the code", async () => {
  const teacher = await site.open("/", { name: "Ms Hill" });
  await teacher.press("Host a class");
  await teacher.sees("You are watching");
  const pupil = await site.open("/", PHONE);
  await pupil.field("Room code").fill(teacher.state.code.toLowerCase());
  await pupil.press("Enter");
  await pupil.field("Your name").fill("Ada");
  await pupil.press("Join");
  await pupil.sees("Waiting for Ms Hill to start");
  await teacher.shows(textsOf(teacher, ".player .name"), ["Ada"]);
});
