// The host's powers, and the chat.

import assert from "node:assert/strict";
import { test } from "node:test";
import { findMatches } from "../support/cards.js";
import { PHONE, useSite } from "./site.js";
import { OPENING } from "./tables.js";

const site = useSite();

/** A waiting room that Ada has made in her browser. */
async function adasRoom(options) {
  const ada = await site.open("/", { name: "Ada", ...options });
  await ada.press("Play with friends");
  await ada.phase("waiting");
  return { ada, room: ada.state.room };
}

test("The host changes settings that everyone can read, each with its explanation", async () => {
  const { ada, room } = await adasRoom();
  const cy = await site.open(`/r/${room}`);
  await ada.field("More cards").selectOption("auto");
  await ada.field("First to").selectOption("5");
  await ada.field("Hints").check();
  await cy.sees("More come whenever there is no set.");
  await cy.shows(() => cy.field("Hints").isChecked(), true);
  assert.equal(await cy.field("First to").inputValue(), "5");
  assert.ok(await cy.field("First to").isDisabled());

  const explained = await cy.page.locator(".field p").allTextContents();
  assert.equal(explained.filter(Boolean).length, await cy.page.locator(".field").count());
});

test("Choosing a variant takes back the settings that do not fit it", async () => {
  const { ada } = await adasRoom();
  await ada.field("First to").selectOption("15");
  await ada.field("More cards").selectOption("auto");
  await ada.field("Practice").selectOption("2");
  await ada.until(({ settings }) => settings.practice === 2);
  for (const name of ["Junior", "Puzzle"]) {
    await ada.click(ada.field("Variant"));
    await ada.click(ada.page.getByRole("dialog").getByRole("button", { name: RegExp(`^${name}`) }));
    await ada.until(({ settings }) => settings.variant === name.toLowerCase());
  }
  const { first_to, more_cards, practice } = ada.state.settings;
  assert.deepEqual([first_to, more_cards, practice], [0, "vote", 0]);
  await ada.field("More cards").waitFor({ state: "hidden" });
  assert.equal(await ada.field("First to").locator('[value="10"]').count(), 0);
});

test("After a game against the computer, Settings shows its level and changes it", async () => {
  const ada = await site.open("/");
  await ada.launch({ rules: "settle", opponent: "3" });
  await site.finishFor(ada);
  await ada.press("Room menu");
  await ada.press("Settings");
  const level = ada.page.getByRole("dialog").getByLabel("Level", { exact: true });
  assert.equal(await level.inputValue(), "3");
  await level.selectOption("8");
  await ada.until(({ players }) => players[1]?.bot === "8");
  await ada.press("Close");
  await ada.press("Play again");
  await ada.playing();
  assert.deepEqual(
    ada.state.players.map(({ bot }) => bot),
    [undefined, "8"],
  );
});

test("A teacher has a QR code that a class can scan, and thirty pupils in view before and during the game", async () => {
  const { ada, room } = await adasRoom({ viewport: { width: 1280, height: 720 } });
  await ada.press(/Enlarge/);
  await ada.sees(`${site.origin}/r/${room}`, "dialog");
  const { y, width, height } = await ada.page.locator("dialog img").boundingBox();
  assert.ok(width >= 500 && y + height <= 720);
  await ada.press("Close");

  await ada.field("Countdown").selectOption("0");
  await ada.press("Room menu");
  await ada.press("Just watch");
  for (let pupil = 1; pupil <= 30; pupil++) await site.join(room, { name: `Pupil ${pupil}` });
  const inView = () =>
    ada.page.locator(".players").evaluate((list) => {
      const bottom = Math.min(list.getBoundingClientRect().bottom, innerHeight) + 1;
      return [...list.children].filter((row) => row.getBoundingClientRect().bottom < bottom).length;
    });
  await ada.shows(inView, 30);
  await ada.press("Start game");
  await ada.playing();
  await ada.shows(inView, 30);
});

test("A game's start closes the rules and leaves an empty chat, but interrupts no typing", async () => {
  const bob = await site.host({ top: OPENING });
  const ada = await site.open(`/r/${bob.room}`);
  await ada.press("Read the rules");
  await ada.sees("What a set is", "dialog");
  await bob.must({ type: "start" });
  await ada.page.getByRole("dialog").waitFor({ state: "detached" });

  let games = 1;
  const restart = async () => {
    await bob.must({ type: "start" });
    await ada.shows(() => ada.page.locator(".log").getByText("The game is on").count(), ++games);
  };
  await ada.page.keyboard.type("/Good");
  await restart();
  await ada.page.keyboard.type(" luck\n");
  await bob.received(({ text }) => text === "Good luck");
  await restart();
  await ada.steady();
  await ada.page.keyboard.press("q");
  assert.deepEqual(await ada.picked(), [OPENING[0]]);
});

test("A spectator is told when the last player's leaving ends the game, and is offered a seat", async () => {
  const bob = await site.host({ first_to: 3, more_cards: "auto" });
  const cy = await site.join(bob.room, { name: "Cy" });
  await bob.must({ type: "start" });
  const ada = await site.open(`/r/${bob.room}?watch`, PHONE);
  await ada.playing();
  await cy.must({ type: "leave" });
  await bob.must({ type: "leave" });
  await ada.sees("The last game was stopped", ".ready");
  await ada.sees("Waiting for players", ".ready");
  await ada.button("Take a seat").waitFor();
  assert.equal(await ada.page.locator(".stage").isVisible(), false);
});

test("Whoever opens the chat by its key is told how to leave it", async () => {
  const { ada } = await site.duel();
  await ada.page.keyboard.type("/Hello\n");
  assert.equal(await ada.field("Chat").getAttribute("placeholder"), "Esc leaves the chat");
  await ada.page.keyboard.press("Escape");
  assert.equal(await ada.field("Chat").getAttribute("placeholder"), "Say something");
});

test("Names and chat are text, never markup", async () => {
  const { ada, room } = await adasRoom();
  const name = "<img src=x><b>Eve</b>";
  const eve = await site.join(room, { name });
  await eve.must({ type: "chat", text: "<a href=/me>hello</a> &amp;" });
  await ada.sees(name, ".players");
  await ada.sees("<a href=/me>hello</a> &amp;", ".log");
  assert.equal(await ada.page.locator(".side :is(img, a)").count(), 0);
});

test("On a phone the chat is a tap away during a game, and shows that it has news", async () => {
  const { ada, bob } = await site.duel({ more_cards: "auto" }, PHONE);
  await bob.must({ type: "chat", text: "Good luck" });
  await ada.page.locator(".chat-button.unread").tap();
  await ada.sees("Good luck", ".log");
  await ada.field("Chat").fill("You too");
  await ada.press("Send");
  await bob.received(({ text }) => text === "You too");
  await ada.press("Close");
  await ada.takeMatch();
});

test("The host can turn chat off, lock the room, and remove a player", async () => {
  const { ada, room } = await adasRoom();
  const cy = await site.open(`/r/${room}`, { name: "Cy" });
  await ada.field("Allow chat").uncheck();
  await cy.seated();
  await cy.field("Chat").waitFor({ state: "detached" });

  await ada.press("Options for Cy");
  await ada.press("Remove");
  await ada.sees("Remove Cy?", "dialog");
  await ada.press("Remove");
  await cy.sees("You were removed from this room");
  await cy.page.reload();
  await cy.sees("You were removed from this room");

  await ada.field("Locked").check();
  await ada.until(({ settings }) => settings.locked);
  await assert.rejects(site.join(room, { name: "Di" }), /locked/);
});

test("A command that is refused in a dialog is explained above its backdrop", async () => {
  const host = await site.host();
  while ((await host.ask({ type: "add_bot", level: "1" })).ok);
  const bob = await site.open(`/r/${host.room}`, { name: "Bob", token: host.token, ...PHONE });
  await bob.press("Room menu");
  await bob.press("People");
  await bob.click(bob.page.getByRole("dialog").getByRole("button", { name: "Add computer" }));
  await bob.sees(/./, "dialog .banner");
});

test("A teacher who watches sees the scores that the class cannot", async () => {
  const { ada: teacher, room } = await adasRoom();
  const pupil = await site.open(`/r/${room}`, { name: "Cy" });
  await pupil.seated();
  await teacher.field("Hide scores").check();
  await teacher.field("Countdown").selectOption("0");
  await teacher.field("More cards").selectOption("auto");
  await teacher.press("Room menu");
  await teacher.press("Just watch");
  await teacher.sees("1 watching");
  await teacher.press("Start game");

  await pupil.playing();
  await pupil.pick(findMatches(await pupil.until(({ phase }) => phase === "playing"))[0]);
  await teacher.shows(() => teacher.scoreOf("Cy"), "1");
  await pupil.sees("You found a set.");
  assert.equal(await pupil.scoreOf("Cy"), "?");

  await (await site.join(room, { name: "Di" })).move();
  await teacher.sees("Di found a set.", ".log");
  await pupil.sees("Someone found a set.", ".log");
});

test("When the host walks away from a waiting room, the others can start", async () => {
  const bob = await site.host();
  const ada = await site.open(`/r/${bob.room}`);
  await ada.sees("Waiting for Bob to start");
  assert.equal(await ada.button("Start game").count(), 0);
  bob.drop();
  await ada.press("Start game");
  await ada.playing();
});

test("Leaving gives up the seat and goes home", async () => {
  const { ada, bob } = await site.duel();
  await ada.press("Room menu");
  await ada.press("Leave");
  await ada.button("Play with friends").waitFor();
  await bob.received(({ events }) => events?.some(({ kind }) => kind === "left"));
});

test("The host stops a game to change its settings", async () => {
  const { ada, room } = await adasRoom();
  const cy = await site.open(`/r/${room}`);
  await ada.field("Countdown").selectOption("0");
  await ada.press("Start game");
  await cy.playing();
  await ada.press("Room menu");
  await ada.press("Stop the game");
  await ada.press("Stop it");
  await cy.sees("The last game was stopped");
  await ada.field("Games count").uncheck();
  await cy.until(({ settings }) => !settings.rated);
});

test("A stand-in runs games, but has neither the host's switches nor the hidden scores", async () => {
  const { ada, bob } = await site.duel({ top: OPENING, hide_scores: true });
  await site.join(bob.room, { name: "Script", program: true });
  await ada.sees("Program", ".players");
  bob.drop();
  await ada.sees("Stand-in host", ".players");
  await ada.button("Pause").waitFor();
  assert.equal(await ada.scoreOf("Script"), "?");
  await ada.press("Options for Script");
  await ada.field("Mute for me").waitFor();
  assert.ok(await ada.field("Mute for everyone").isHidden());
  assert.equal(await ada.button("Remove").count(), 0);
  await ada.press("Close");
  await ada.press("Room menu");
  await ada.button("Stop the game").waitFor();
  await ada.press("Settings");
  await ada.field("Locked").waitFor();
  assert.equal(
    await ada.page.locator("dialog").getByRole("switch", { disabled: false }).count(),
    0,
  );
});

test("The host seats and removes computer players, of which the rival is marked, and keeps programs out", async () => {
  const { ada, room } = await adasRoom();
  await ada.field("Level of the computer player").selectOption("7");
  await ada.press("Add computer");
  await ada.sees("6 to 10 s a set", ".players");
  await ada.press(/^Remove/);
  await ada.until(({ players }) => players.length === 1);
  await ada.field("Level of the computer player").selectOption("rival");
  await ada.press("Add computer");
  await ada.sees("Computer · matches you", ".players");
  assert.equal(await ada.field("Level").inputValue(), "rival");
  await ada.field("Allow programs").uncheck();
  await ada.until(({ settings }) => !settings.programs);
  await assert.rejects(site.join(room, { program: true }), /no_programs/);
});

test("A room shows its kind and the few settings that matter to it, and the rest are under More", async () => {
  const { ada } = await adasRoom({ folded: true });
  const labels = () => ada.page.locator(".settings label").allInnerTexts();
  await ada.shows(labels, ["Rules", "Variant", "First to"]);
  await ada.press("Tournament");
  await ada.shows(labels, ["Variant", "Group size", "Rounds", "Start time"]);
  const tomorrow = await ada.page.evaluate(() =>
    new Date(Date.now() + 86_400_000).toLocaleDateString("sv"),
  );
  await ada.field("Start time").fill(`${tomorrow}T19:30`);
  await ada.sees(/^Starts .*19:30/);

  await ada.click(ada.page.getByText("More", { exact: true }));
  await ada.field("Room title").fill("Friday club");
  await ada.page.keyboard.press("Enter");
  await ada.sees("Friday club", "h1");
  await ada.page.reload();
  assert.equal(await ada.field("Room title").inputValue(), "Friday club");
  assert.equal(await ada.page.title(), "Friday club · Tercet");
});

test("The host hands the room over, and its new host can delete it", async () => {
  const { ada, room } = await adasRoom();
  const cy = await site.open(`/r/${room}`, { name: "Cy" });
  for (const label of ["Options for Cy", "Make host", "Make them the host"]) await ada.press(label);
  await ada.sees("Waiting for Cy to start");
  assert.equal(await ada.button("Delete this room").count(), 0);
  await cy.press("Delete this room");
  await cy.press("Delete it");
  await cy.button("Play with friends").waitFor();
  await ada.sees("This room was deleted");
});
