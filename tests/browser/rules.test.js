// Each rule is within reach, and visible.

import assert from "node:assert/strict";
import { test } from "node:test";
import { findMatches, findMismatch, isMatch } from "../support/cards.js";
import { startRelay } from "../support/relay.js";
import { OWN_CLOCK, rewriting, useSite } from "./site.js";
import { FIRST_SET, NEAR_MISS, OPENING, SECOND_SET } from "./tables.js";

const site = useSite();

/** Holds back what a tab sends while `gate.opened` is pending, so that a race can be lost on purpose. */
async function withGate(context, gate) {
  await context.routeWebSocket(/v1/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage(async (message) => {
      await gate.opened;
      server.send(message);
    });
  });
}

test("Under settle a pick starts the clock, cannot be undone, and costs 5 when it runs out", async () => {
  const { ada } = await site.duel({ top: OPENING, rules: "settle" });
  await ada.showsTable(OPENING);
  const clock = Promise.all([ada.sees("Pick 2 more!"), ada.page.locator(".fuse").waitFor()]);
  await ada.page.keyboard.type("qq");
  await Promise.all([clock, ada.hears("no taking back")]);
  await ada.sees("You took too long to pick (−5)");
  assert.deepEqual(await ada.picked(), []);

  await ada.steady();
  await ada.page.keyboard.type("qaz");
  await ada.shows(() => ada.scoreOf("Ada"), "10");
  await ada.press("No set");
  await ada.sees("You said “no set”, but there is one (−5)");
});

test("Everyone sees who has voted for more cards", async () => {
  const { ada, bob } = await site.duel({ top: OPENING });
  await bob.must({ type: "no_set" });
  await ada.sees("No set: Bob", ".status");
  await ada.sees("No set", ".players");
  await ada.press("No set 1/2");
  await ada.shows(async () => (await ada.table()).length, 15);
});

test("Where a call comes first, Space makes it and the table is then the caller's", async () => {
  const { ada, bob } = await site.duel({ top: OPENING, call_first: true });
  await ada.pick(["0000"]);
  await ada.sees("Call “Set!” first.");
  await ada.page.keyboard.type(" qaz");
  await ada.shows(() => ada.scoreOf("Ada"), "1");

  await bob.must({ type: "call" });
  await ada.sees(/Bob called: \d s/);
  await bob.must({ type: "claim", cards: SECOND_SET });
  await ada.showsTable(bob.state.table);
  await ada.press("Set!");
  await ada.sees(/Your call: \d s/);
  await ada.sees("You called, but ran out of time");
  await ada.sees(/Call again in \d+ s/);
});

test("A player who sits out is told so, until the table changes", async () => {
  const { ada, bob } = await site.duel({ top: OPENING, penalty: "sit_out" });
  await ada.pick(NEAR_MISS);
  await ada.sees("(you sit out)", ".caption");
  await ada.sees("You are sitting out");
  await ada.pick(["0120"]);
  await ada.sees("You sit out until the table changes.");
  assert.deepEqual(await ada.picked(), []);
  await bob.must({ type: "claim", cards: FIRST_SET });
  await ada.showsTable(bob.state.table);
  await ada.pick(["0120"]);
  assert.deepEqual(await ada.picked(), ["0120"]);
});

test("Each hint, by button, key or shift-click, marks one more card of a set", async () => {
  const { ada } = await site.duel({ top: OPENING, hints: true });
  await ada.showsTable(OPENING);
  const count = async () => (await ada.cardsIn(".hinted")).length;
  await ada.press("Hint");
  await ada.shows(count, 1);
  await ada.page.keyboard.press(".");
  await ada.shows(count, 2);
  await ada.slot("0001").click({ modifiers: ["Shift"] });
  await ada.shows(count, 3);
  assert.deepEqual(await ada.picked(), []);

  const hinted = await ada.cardsIn(".hinted");
  assert.ok(isMatch(hinted));
  await ada.pick(hinted);
  await ada.shows(count, 0);
});

test("The host can pause, which hides the cards, and can start a new game", async () => {
  const ada = await site.solo();
  await ada.takeMatch();
  const { table } = ada.state;
  await ada.press("Pause");
  await ada.press("Pause anyway");
  await ada.sees("The cards are hidden");
  assert.deepEqual(await ada.cardsIn(".table"), []);
  await ada.steady();
  await ada.page.keyboard.press("p");
  await ada.showsTable(table);

  await ada.press("New game");
  await ada.press("Start a new game");
  await ada.shows(() => ada.scoreOf("Ada"), "0");
});

test("A claim that arrives late changes nothing on screen, and costs nothing", async () => {
  const gate = {};
  const prepare = (context) => withGate(context, gate);
  const { ada, bob } = await site.duel({ top: OPENING }, { prepare });
  let release;
  gate.opened = new Promise((resolve) => (release = resolve));
  await ada.pick(FIRST_SET);
  assert.equal(await ada.scoreOf("Ada"), "0");
  await bob.must({ type: "claim", cards: FIRST_SET });
  await ada.sees("Bob found a set", ".caption");

  release();
  await ada.sees(/^Bob was (\d+ ms )?quicker/, ".caption");
  assert.deepEqual([await ada.scoreOf("Ada"), await ada.scoreOf("Bob")], ["0", "1"]);
  assert.deepEqual(await ada.table(), bob.state.table);
  assert.deepEqual(await ada.picked(), []);
});

test("A player on a slow link sees their lag, and by how much they lost a close race", async (t) => {
  const relay = await startRelay(site.server.port, { roundTripMs: 500 });
  t.after(relay.close);
  const bob = await site.host({ more_cards: "auto", lag_credit_ms: 0 });
  const ada = await site.open(`/r/${bob.room}`, { name: "Ada", origin: relay.url });
  await ada.sees(/^([5-9]\d\d|\d{4}) ms$/, ".player.me");

  // Ada's claim is on its way when Bob makes his. A busy machine can spoil that, so it is retried.
  for (let attempt = 0; ; attempt++) {
    await bob.must({ type: "start" });
    await ada.showsTable(bob.state.table);
    const [cards] = findMatches(bob.state);
    await ada.pick(cards);
    const { ok } = await bob.ask({ type: "claim", cards });
    await ada.page.locator('.caption[data-tone="bad"], .caption[data-tone="good"]').waitFor();
    const caption = await ada.page.locator(".caption").innerText();
    if (ok && /^Bob was \d+ ms quicker\.$/.test(caption)) break;
    assert.ok(attempt < 4, caption);
  }
  assert.deepEqual([await ada.scoreOf("Ada"), await ada.scoreOf("Bob")], ["0", "1"]);
});

test("Settle alone warns of the clock on picking, and shows the next deduction", async () => {
  const ada = await site.open("/");
  await ada.press("Play Settle");
  await ada.sees("you have 2 s to pick the rest", ".caption");
  await ada.sees(/−3 in \d+ s/);
});

test("A claim says how long after the arrival of its state it was made", async () => {
  const { ada, bob } = await site.duel({ top: OPENING }, OWN_CLOCK);
  await ada.showsTable(OPENING);
  await ada.stopClock();
  await bob.must({ type: "claim", cards: FIRST_SET });
  await ada.shows(ada.table, bob.state.table);
  await ada.page.clock.runFor(640);
  await ada.pick(SECOND_SET);
  await ada.until(() => ada.me.sets === 1);
  const { seen, after_ms } = ada.sent.find(({ type }) => type === "claim");
  assert.deepEqual([seen, after_ms], [ada.state.seq - 1, 640]);
});

test("Settle's clock starts at the pick, and a reload with cards picked costs nothing", async () => {
  const gate = {};
  const prepare = (context) => withGate(context, gate);
  const { ada, bob } = await site.duel({ top: OPENING, rules: "settle" }, { prepare });
  let release;
  await ada.showsTable(OPENING);
  gate.opened = new Promise((resolve) => (release = resolve));
  await ada.pick(["0120"]);
  await ada.sees("Pick 2 more!");
  release();
  await ada.page.reload();
  await ada.pick(FIRST_SET);
  await bob.until(({ players }) => players[1].sets === 1);
  assert.equal(bob.state.players[1].score, 15);
});

test("Two cards of a rival's chain are a wrong claim, not a lost race", async () => {
  const { ada, bob } = await site.duel({ variant: "chain", top: OPENING });
  await bob.must({ type: "claim", cards: FIRST_SET });
  await ada.pick([...FIRST_SET.slice(0, 2), "0120"]);
  await ada.sees(/chain|previous|last/, '.caption[data-tone="bad"]');
});

test("A game alone has no chat or host's tools until a friend comes, who moves no card", async () => {
  const ada = await site.solo();
  await ada.showsTable(ada.state.table);
  const boxes = await ada.boxes();
  assert.doesNotMatch(await ada.page.locator("#page").innerText(), /Chat|Host|Add computer|Invite/);
  assert.equal(await ada.button("Players and chat").count(), 0);
  await ada.pick(findMismatch(ada.state));
  await ada.sees("(+10 s)", ".caption");

  await ada.press("Room menu");
  await ada.press("Invite");
  const link = await ada.field("Invitation link").inputValue();
  await ada.press("Close");
  const bob = await site.join(link.split("/").at(-1), { name: "Bob" });
  await bob.must({ type: "chat", text: "Hello" });
  await ada.sees("Bob", ".score-strip");
  assert.deepEqual(await ada.boxes(), boxes);
  await ada.press("Players and chat");
  await ada.sees("Hello", ".log");
});

test("A round trip shows only when it is slow", async () => {
  const lagging = rewriting((message) => {
    if (message.type === "presence") message.lag_ms = { p1: 400, p2: 40 };
  });
  const { ada } = await site.duel({}, lagging);
  await ada.shows(() => ada.page.locator(".lag").allInnerTexts(), ["400 ms"]);
});
