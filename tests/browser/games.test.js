// Whole games, and how they end.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { findMatches } from "../support/cards.js";
import { binary, Program } from "../support/process.js";
import { openAs, played, rowsOf } from "./played.js";
import { gather, takeSets, textsOf } from "./series.js";
import { PHONE, useSite } from "./site.js";
import { deadEnd, OPENING, SETS_IN_ORDER } from "./tables.js";

const site = useSite();

test("Two browsers, a console and a computer player play a whole game, and then another", async (t) => {
  const ada = await site.open("/", { name: "Ada" });
  await ada.press("Play with friends");
  await ada.field("More cards").selectOption("auto");
  await ada.field("Countdown").selectOption("0");
  await ada.field("First to").selectOption("5");
  await ada.press("Add computer");
  const { room } = ada.state;
  const bea = await site.open(`/r/${room}`, { name: "Bea", ...PHONE });
  const cy = new Program(binary("tercet"), [
    `${site.server.url}/r/${room}`,
    "--plain",
    "--name",
    "Cy",
  ]);
  t.after(() => cy.stop());
  await ada.until(({ players }) => players.length === 4);

  cy.type("say Hello from the console");
  await bea.sees("Hello from the console");
  await ada.field("Chat").fill("Hello from the browser");
  await ada.press("Send");
  await cy.printed(/Hello from the browser/);

  // The computer player takes the first set. It is quick, so it then gives way to a slow one.
  await ada.field("Level of the computer player").selectOption("10");
  await ada.press("Add computer");
  await ada.press("Start game");
  const { players } = await ada.until((state) =>
    state.players.some(({ bot, sets }) => bot && sets),
  );
  await ada.press(`Remove ${players.find(({ bot }) => bot === "10").name}`);
  await ada.until((state) => !state.players.some(({ bot }) => bot === "10"));

  for (let turn = 0; ada.state.phase === "playing"; turn++) {
    const { seq } = ada.state;
    const tab = [ada, bea][turn % 3];
    await bea.until((state) => state.seq >= seq);
    if (tab) await tab.takeMatch();
    else cy.type(findMatches(ada.state)[0].join(" "));
    await ada.until((state) => state.seq > seq);
  }

  await cy.printed(/Game over/);
  for (const tab of [ada, bea]) {
    await tab.sees(/win/, ".result h2");
    for (const { name, score, bot } of ada.state.players) {
      const row = tab.page.locator(".places li", { hasText: name });
      assert.equal(await row.locator(".score").innerText(), String(score));
      assert.ok(bot || score > 0);
    }
  }

  // Both press the button that they saw, although one press is bound to arrive second.
  const buttons = await Promise.all(
    [ada, bea].map((tab) => tab.button("Play again").elementHandle()),
  );
  const watcher = await site.join(room, { name: "Di", watch: true });
  await Promise.all([ada.steady(), bea.steady()]);
  await Promise.all(buttons.map((button) => button.evaluate((element) => element.click())));
  await Promise.all([ada.playing(), bea.playing()]);
  await bea.takeMatch();
  await watcher.until((state) => state.players.some(({ sets }) => sets === 1));
  assert.equal(watcher.events.filter(({ kind }) => kind === "started").length, 1);
  assert.equal(watcher.state.players.length, 4);
});

test("Two players take the last two sets together: both score, and a tie names them both", async () => {
  const { ada, bob } = await site.duel({ deck: SETS_IN_ORDER.flat() });
  const [mine, theirs] = SETS_IN_ORDER.slice(-2);
  // Two more players, so that the other 25 sets can be shared out to leave Ada and Bob level.
  const others = await Promise.all(["Cy", "Di"].map((name) => site.join(bob.room, { name })));
  const alias = await site.join(bob.room, { name: "Ada", token: ada.welcome.token });
  const takers = [...Array(7).fill([alias, bob]), ...Array(6).fill(others)].flat();
  for (const [turn, cards] of SETS_IN_ORDER.slice(0, 25).entries()) {
    await takers[turn].must({ type: "claim", cards });
  }
  await ada.press("Play here instead");

  await ada.pick(mine.slice(0, 2));
  await Promise.all([ada.pick(mine.slice(2)), bob.must({ type: "claim", cards: theirs })]);
  await ada.sees("It’s a tie! Bob and Ada share the win.", ".result");
  assert.deepEqual(await ada.page.locator(".winner .score").allInnerTexts(), ["8", "8"]);
  assert.equal(await ada.page.locator(".log").getByText("Game over").count(), 1);
});

test("A game that ends on twelve cards with no set shows its result to someone who returns", async () => {
  const { deck, sets } = deadEnd();
  const { ada, bob } = await site.duel({ deck });
  for (const cards of sets.slice(0, -1)) await bob.must({ type: "claim", cards });
  await ada.showsTable(bob.state.table);
  await ada.pick(sets.at(-1));
  await bob.until(({ phase }) => phase === "over");
  await Promise.all([ada.page.goto("about:blank"), bob.close()]);

  await ada.page.goBack();
  await ada.sees("Bob wins!");
  await ada.sees(/not shuffled/, ".result");
  assert.equal((await ada.table()).filter(Boolean).length, 12);
});

test("Short games show their goal, and end on it", async () => {
  const { ada } = await site.duel({ first_to: 2, time_limit_ms: 600_000, more_cards: "auto" });
  await ada.sees("First to 2");
  await ada.sees(/^(10:00|9:\d\d) left$/);
  await ada.playOut();
  await ada.sees("You win!");
  assert.equal(ada.me.sets, 2);
});

test("A result outlasts its winner's leaving, and a reload", async () => {
  const { ada, bob } = await site.duel({ top: OPENING, first_to: 1 });
  await bob.move();
  await bob.must({ type: "leave" });
  await ada.page.reload();
  await ada.sees("Bob wins!", ".result");
  assert.deepEqual(await ada.page.locator(".places .name").allInnerTexts(), ["Bob", "Ada"]);
});

test("Whoever left a game is placed after those who stayed, and is marked", async () => {
  const { ada, bob } = await site.duel({ top: OPENING, first_to: 3, more_cards: "auto" });
  const cy = await site.join(bob.room, { name: "Cy" });
  await cy.move();
  await cy.must({ type: "leave" });
  await bob.until(({ players }) => players.length === 2);
  await bob.playOut();
  await ada.sees("Left", ".places li:last-child:has-text('Cy')");
});

test("Nobody wins a game that they play alone, in the past games or in its replay", async () => {
  const player = await played(site, { first_to: 1 });
  const ada = await openAs(site, player, `/r/${player.room}`);
  await ada.press("Room menu");
  await ada.press("Past games");
  await ada.shows(textsOf(ada, "dialog summary"), ["1. Classic Solo · Ada"]);
  assert.deepEqual(await rowsOf(ada, "All games"), [["Ada", "0", "1", "1"]]);
  await ada.page.goto(`/g/${player.state.game}`);
  await ada.shows(async () => (await rowsOf(ada, "Results"))[0]?.[0], "Ada");
});

test("A pupil who is sent only their own row is still told that they won", async () => {
  const [bob, winner] = await gather(site, { first_to: 1, real_names: true }, ["Ada", "Cy"]);
  await bob.must({ type: "start" });
  await takeSets(winner);
  const ada = await openAs(site, winner, `/r/${bob.room}`);
  await ada.press("Yes, that’s me");
  await ada.press("Room menu");
  await ada.press("Past games");
  await ada.sees("Only the host sees other people’s results.", "dialog");
  await ada.shows(textsOf(ada, "dialog summary"), ["1. Classic Won by Ada"]);
});

test("The room keeps a tally of its games, with their replays and a CSV", async () => {
  const { ada, bob } = await site.duel({ top: OPENING, first_to: 1 });
  await bob.move();
  await bob.must({ type: "start" });
  await bob.move();
  await ada.until(({ seq }) => seq === bob.state.seq);
  await ada.press("Room menu");
  await ada.press("Past games");
  const dialog = ada.page.getByRole("dialog");
  const row = (name) =>
    dialog.getByLabel("All games").locator("tr", { hasText: name }).locator("td");
  await ada.shows(() => row("Bob").allInnerTexts(), ["Bob", "2", "2", "2"]);
  assert.deepEqual(await row("Ada").allInnerTexts(), ["Ada", "0", "2", "0"]);

  const [download] = await Promise.all([
    ada.page.waitForEvent("download"),
    ada.click(ada.page.getByRole("dialog").getByRole("button", { name: "CSV" })),
  ]);
  assert.match(await readFile(await download.path(), "utf8"), /Bob/);
  await ada.click(dialog.getByText("1. Classic"));
  await ada.click(dialog.getByRole("button", { name: "Replay" }).first());
  await ada.sees("Table 1 of", "dialog");
});

test("One state may stand for a game's end and the next one's start", async () => {
  let events = [];
  const prepare = (context) =>
    context.routeWebSocket(/v1/, (socket) =>
      socket.connectToServer().onMessage((text) => {
        const message = JSON.parse(text);
        if (message.type !== "state") return socket.send(text);
        events.push(...message.events);
        if (message.phase === "over") return;
        socket.send(JSON.stringify({ ...message, events }));
        events = [];
      }),
    );
  const { ada, bob } = await site.duel({ top: OPENING, first_to: 1 }, { prepare });
  await ada.pick(["0120"]);
  await bob.move();
  await bob.must({ type: "start" });
  await ada.sees(/^Game over\.$/, ".log");
  await ada.showsTable(OPENING);
  assert.deepEqual(await ada.picked(), []);
});

test("A quick match has no host, and ends in an offer of a rematch or of another opponent", async () => {
  const { room } = await (await fetch(`${site.server.url}/v1/match?variant=puzzle`)).json();
  const ada = await site.open(`/r/${room}`, { name: "Ada" });
  await ada.sees("Looking for an opponent");
  const bob = await site.join(room, { name: "Bob" });
  await ada.playing();
  assert.equal(await ada.button("Pause").count(), 0);
  await bob.playOut();
  await bob.must({ type: "start" });
  await ada.sees("Bob wants a rematch.", ".result");
  await ada.press("Accept rematch");
  await ada.playing();

  await bob.playOut();
  await ada.press("Rematch");
  await ada.sees("Waiting for Bob to accept.", ".result");
  await bob.must({ type: "leave" });
  await ada.sees("Your opponent has gone.", ".result");
  await ada.press("New opponent");
  await ada.page.waitForURL("/match?variant=puzzle");
});

test("When the last rival has gone past half-way, you are told, and ending the game is your win", async () => {
  const { ada, bob } = await site.duel({ first_to: 3, more_cards: "auto" });
  for (let set = 0; set < 2; set++) await bob.move();
  await bob.must({ type: "leave" });
  await ada.sees("you can end it now and win", ".overlay");
  await ada.press("End the game");
  await ada.sees("You win!", ".result");
  await ada.sees("Everyone else had gone.", ".result");
});

test("Before half-way you can play on alone, and a game that you then end counts for nobody", async () => {
  const { ada, bob } = await site.duel({ top: OPENING });
  await bob.must({ type: "leave" });
  await ada.sees("it will not count for anyone", ".overlay");
  await ada.press("Play on");
  await ada.takeMatch();
  await ada.press("Room menu");
  await ada.press("End the game");
  await ada.sees("stopped before half-way, so it does not count", ".ready");
});
