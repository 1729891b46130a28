// Muting, reporting, approval at the door, blocked words and the operator's notice.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { getJson } from "../../support/http.js";
import { ADMIN_KEY, Operator } from "../../support/operator.js";
import { tempDir } from "../../support/process.js";
import { faultsOn } from "../screens.js";
import { PHONE, useSite } from "../site.js";

const words = join(tempDir(), "words.txt");
writeFileSync(words, "turnip\n");

const site = useSite(["--admin-key", ADMIN_KEY, "--blocked-words", words]);

const operator = () => new Operator(site.server.url);

/** Each report from a room, as who made it, whom it is about, and the lines that it names. */
async function reportsFrom(room) {
  const items = await operator().list("reports");
  return items
    .filter((it) => it.room === room)
    .map(({ reporter, name, lines }) => [
      reporter.name,
      name,
      ...lines.filter(({ reported }) => reported).map(({ text }) => text),
    ]);
}

/** Ada in a browser, waiting in Bob's room. */
async function bobsRoom(settings, options) {
  const bob = await site.host(settings);
  const ada = await site.open(`/r/${bob.room}`, { name: "Ada", ...options });
  await ada.seated();
  return { ada, bob };
}

async function adasRoom(options) {
  const ada = await site.open("/", { name: "Ada", ...options });
  await ada.press("Play with friends");
  await ada.phase("waiting");
  return { ada, room: ada.state.room };
}

async function knock(room, name) {
  const tab = await site.open(`/r/${room}`, { name });
  await tab.sees("Waiting for the host to let you in");
  return tab;
}

const say = (player, text) => player.must({ type: "chat", text });
const chatOf = (tab) => () => tab.page.locator(".said:visible").allInnerTexts();
const chatBox = (tab) => tab.page.getByRole("textbox", { name: "Chat" });
const answerTo = (host, name, answer) =>
  host.click(host.page.getByRole("group", { name }).getByRole("button", { name: answer }));

test("Muting someone for oneself hides all their lines, outlasts a reload, and can be undone once they have gone", async () => {
  const { ada, bob } = await bobsRoom();
  const cy = await site.join(bob.room, { name: "Cy" });
  await say(cy, "Before");
  await ada.shows(chatOf(ada), ["Cy Before"]);
  await ada.press("Options for Cy");
  assert.ok(await ada.field("Mute for everyone").isHidden());
  await ada.field("Mute for me").check();
  await ada.press("Close");
  await say(cy, "After");
  await say(bob, "Hello");
  await ada.shows(chatOf(ada), ["Bob Hello"]);
  assert.doesNotMatch(await ada.page.locator("#announcer").textContent(), /After/);

  await cy.must({ type: "leave" });
  await ada.page.reload();
  await ada.shows(chatOf(ada), ["Bob Hello"]);
  await ada.press("Cy");
  await ada.field("Mute for me").uncheck();
  await ada.shows(chatOf(ada), ["Cy Before", "Cy After", "Bob Hello"]);
});

test("A mute stays in its room, though another has someone with the same id", async () => {
  const { ada, bob } = await bobsRoom();
  await ada.press("Options for Bob");
  await ada.field("Mute for me").check();
  const other = await site.host();
  assert.equal(other.state.host, bob.state.host);
  await say(other, "Hello");
  await ada.page.goto(`/r/${other.room}`);
  await ada.shows(chatOf(ada), ["Bob Hello"]);
});

test("On a phone, the line whose name is pressed is the one that is reported", async () => {
  const { ada, bob } = await site.duel({}, PHONE);
  for (const text of ["Rude", "Polite"]) await say(bob, text);
  await ada.press("Players and chat");
  await ada.click(ada.page.locator(".said", { hasText: "Rude" }).getByRole("button"));
  await ada.press("Report");
  await ada.sees("up to 10 lines", "dialog");
  assert.deepEqual(await faultsOn(ada), []);
  await ada.press("Send report");
  await ada.sees("Reported. Thank you.", "dialog");
  assert.deepEqual(await reportsFrom(bob.room), [["Ada", "Bob", "Rude"]]);
});

test("Keys alone report an earlier line, and Tab stops once for each speaker", async () => {
  const { ada, bob } = await bobsRoom();
  for (const text of ["Rude", "Polite"]) await say(bob, text);
  await ada.sees("Polite");
  const { keyboard } = ada.page;
  await ada.page.getByRole("log").focus();
  await keyboard.press("Tab");
  assert.equal(await ada.page.locator(".said:focus-within").innerText(), "Bob Polite");
  await ada.steady();
  await keyboard.press("Space");
  await ada.button("Report").press("Space");
  await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  await ada.sees("Reported. Thank you.", "dialog");
  assert.deepEqual(await reportsFrom(bob.room), [["Ada", "Bob", "Rude"]]);
});

test("A name can be reported where there is no chat", async () => {
  const { ada, bob } = await bobsRoom({ chat: false });
  for (const label of ["Options for Bob", "Report", "Send report"]) await ada.press(label);
  await ada.sees("Reported. Thank you.", "dialog");
  assert.deepEqual(await reportsFrom(bob.room), [["Ada", "Bob"]]);
});

test("A report that the server does not keep is not thanked", async () => {
  const { ada, bob } = await bobsRoom();
  await say(bob, "Boo");
  await ada.shows(chatOf(ada), ["Bob Boo"]);
  for (const label of ["Options for Bob", "Report"]) await ada.press(label);
  await ada.field("Boo").check();
  // Only a room's last 50 lines can be reported.
  for (let nth = 0; nth < 50; nth++) await say(bob, `Line ${nth}`);
  await ada.press("Send report");
  await ada.sees("Your report was not sent.", "dialog");
  assert.deepEqual(await reportsFrom(bob.room), []);
});

test("The options for a spectator stay open when the spectator goes", async () => {
  const { ada, room } = await adasRoom();
  const cy = await site.join(room, { name: "Cy", watch: true });
  await ada.press("Options for Cy");
  cy.drop();
  await ada.page.getByText("1 watching").waitFor({ state: "detached" });
  assert.ok(await ada.field("Mute for me").isVisible());
});

for (const [who, query] of Object.entries({ player: "", spectator: "?watch" })) {
  test(`A ${who} whom the host mutes is told, and their chat box says why until it is undone`, async () => {
    const { ada, room } = await adasRoom();
    const cy = await site.open(`/r/${room}${query}`, { name: "Cy" });
    await ada.press("Options for Cy");
    await ada.field("Mute for everyone").check();
    await cy.hears("The host has muted you");
    await cy.page.reload();
    await cy.shows(() => chatBox(cy).getAttribute("placeholder"), "The host has muted you");
    assert.ok(await chatBox(cy).isDisabled());

    await ada.field("Mute for everyone").uncheck();
    await cy.sees("The host has unmuted you");
    await chatBox(cy).fill("Sorry");
    await cy.press("Send");
    await ada.shows(chatOf(ada), ["Cy Sorry"]);
  });
}

test("A teacher sees the mute of a pupil at another table, and can undo it", async () => {
  const { ada, room } = await adasRoom();
  await ada.field("Seating").selectOption("apart");
  await ada.press("Just watch");
  await site.join(room, { name: "Bob" });
  const cy = await site.join(room, { name: "Cy" });
  await ada.click(ada.page.getByRole("button", { name: "Options for Cy" }));
  await ada.field("Mute for everyone").check();
  await ada.press("Close");
  await ada.press("Start game");
  await ada.until(({ players }) => players.length === 1 && players[0].name === "Bob");
  await ada.press("People");
  await ada.click(ada.page.getByRole("dialog").getByRole("button", { name: "Options for Cy" }));
  await ada.shows(() => ada.field("Mute for everyone").isChecked(), true);
  await ada.field("Mute for everyone").uncheck();
  await ada.caughtUp();
  await say(cy, "Thanks");
});

test("Newcomers wait until the host lets them in, singly or all at once, or turns them away", async () => {
  const { ada, room } = await adasRoom();
  await ada.field("Approve newcomers").check();
  await ada.until(({ settings }) => settings.approval);
  const tabs = {};
  for (const name of ["Bob", "Cy", "Dee", "Eve"]) tabs[name] = await knock(room, name);
  await ada.press("4 waiting to join");
  assert.deepEqual(await faultsOn(ada), []);
  await answerTo(ada, "Cy", "Turn away");
  await tabs.Cy.sees("The host did not let you in");
  await tabs.Cy.page.reload();
  await tabs.Cy.sees(/You can ask again in \d minutes/);
  await answerTo(ada, "Bob", "Let in");
  await tabs.Bob.seated();
  assert.deepEqual(
    tabs.Bob.state.players.map(({ name }) => name),
    ["Ada", "Bob"],
  );
  await ada.press("Let all in");
  await Promise.all([tabs.Dee.seated(), tabs.Eve.seated()]);
  await ada.page.locator(".alert-button").waitFor({ state: "hidden" });
  await ada.page.getByRole("dialog").waitFor({ state: "detached" });
});

test("A newcomer during a game moves no card, and is still shown after the host's reload", async () => {
  const { ada, room } = await adasRoom(PHONE);
  await ada.field("Approve newcomers").check();
  await ada.field("Countdown").selectOption("0");
  await ada.press("Start game");
  await ada.playing();
  await ada.showsTable(ada.state.table);
  const boxes = await ada.boxes();
  const bob = await knock(room, "Bob");
  await ada.hears("1 waiting to join");
  assert.deepEqual(await ada.boxes(), boxes);
  await ada.page.reload();
  await ada.press("1 waiting to join");
  await bob.follow("Home page");
  await ada.sees("Nobody is waiting.", "dialog");
});

test("A blocked word stays where it was typed, with the reason", async () => {
  const { ada } = await bobsRoom();
  await chatBox(ada).fill("You TURNIP");
  await ada.press("Send");
  await ada.sees("Not sent: that has a word that is not allowed", ".chat");
  assert.equal(await chatBox(ada).inputValue(), "You TURNIP");

  await ada.press("Change your name");
  await ada.field("Name").fill("Big Turnip");
  await ada.press("Save");
  await ada.sees("That name has a word that is not allowed", "dialog");
  assert.equal(await ada.field("Name").inputValue(), "Big Turnip");
});

test("Someone whose name is blocked at the door can change it there", async () => {
  const bob = await site.host();
  const tab = await site.open(`/r/${bob.room}`, { name: "Big Turnip" });
  await tab.sees("That name has a word that is not allowed");
  await tab.press("Change name");
  assert.equal(await tab.field("Name").inputValue(), "Big Turnip");
  await tab.field("Name").fill("Big Parsnip");
  await tab.press("Join");
  await tab.seated();
  assert.equal(tab.me.name, "Big Parsnip");
});

test("The operator's notice moves no card, is not repeated once read, and goes when it is ended", async (t) => {
  t.after(() => operator().act("end-notice"));
  const { ada, bob } = await site.duel({}, PHONE);
  await ada.showsTable(ada.state.table);
  const boxes = await ada.boxes();
  await operator().act("notice", "We close at <b>six</b>.");
  await ada.hears("We close at <b>six</b>.");
  assert.deepEqual(await ada.boxes(), boxes);
  await ada.press("Notice from this server");
  await ada.sees("We close at <b>six</b>.", "dialog");

  await bob.must({ type: "stop" });
  await ada.page.reload();
  await ada.phase("waiting");
  const strip = ada.page.locator(".notice-strip");
  assert.ok(await strip.isHidden());
  await operator().act("notice", "Make that seven.");
  await ada.sees("Make that seven.", ".notice-strip");
  await (await ada.another("/")).sees("Make that seven.", ".notice-strip");
  await operator().act("end-notice");
  await strip.waitFor({ state: "hidden" });
});

test("A newcomer who waits for approval is told when the host is away", async () => {
  const bob = await site.host({ approval: true });
  const ada = await knock(bob.room, "Ada");
  assert.equal(await ada.page.getByText("The host is away").count(), 0);
  await bob.close();
  await ada.sees("The host is away");
});

test("Someone who is banned is told so, and is not sent to another room", async () => {
  const { ada } = await bobsRoom();
  const { player } = await getJson(site.server.url, "/v1/me", ada.welcome.token);
  await operator().act("ban", player);
  await ada.sees("You cannot play in any of its rooms");
  await ada.page.goto(`/r/${(await site.host()).room}`);
  await ada.sees("You are banned from this server");
});
