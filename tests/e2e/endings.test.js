// Games that are not played out. The rules that need 30 s of absence are proved in tests/unit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DECK } from "../support/cards.js";
import { hasEvent } from "./checks.js";
import { serve, suite } from "./fixture.js";
import { AUTO, PAIR, begin, gather, inStep, takeMatch } from "./play.js";
import { fieldOf, linesOf } from "./rows.js";

/** Ada leads Bo by one set, or by all the sets up to half-way. */
async function lead(server, isPastHalf) {
  const [ada, bo] = await begin(server, AUTO, PAIR);
  do await takeMatch(ada);
  while (isPastHalf && !ada.state.past_half);
  await inStep([ada, bo]);
  return { ada, bo };
}

/** What each record says of the one game that has been played. */
async function recordsOf(server, ada) {
  const [mine] = (await server.must("GET /v1/me/games", ada)).items;
  const replay = await server.must(`GET /v1/games/${mine.game}`);
  const { items, tally } = await server.must(`GET /v1/rooms/${ada.room}/history`, ada);
  assert.deepEqual(
    [mine.ending, mine.void, mine.place],
    [replay.ending, replay.void, replay.players[0].place],
  );
  const placed = replay.players.filter(({ place }) => place).sort((a, b) => a.place - b.place);
  const names = (rows) => fieldOf(rows, "name");
  return {
    ending: replay.ending,
    isVoid: replay.void ?? false,
    replay: names(placed),
    history: names(items[0]?.players ?? []),
    tally: names(tally.filter(({ games }) => games).sort((a, b) => b.wins - a.wins)),
    ratings: names((await server.must("GET /v1/ratings")).items),
  };
}

const everywhere = (order) => ({ replay: order, history: order, tally: order, ratings: order });
const VOID = { ending: "abandoned", isVoid: true, ...everywhere([]) };
const WON = { ending: "rivals_gone", isVoid: false, ...everywhere(PAIR) };
const FORFEITED = { ending: "abandoned", isVoid: false, ...everywhere(["Bo", "Ada"]) };

suite("a game that the leader ends", () => {
  for (const [type, isPastHalf, hasRivalLeft, expected] of [
    ["stop", false, false, VOID],
    ["start", false, false, VOID],
    ["stop", false, true, VOID],
    ["stop", true, false, FORFEITED],
    ["stop", true, true, WON],
    ["leave", true, true, WON],
  ]) {
    const when = `${isPastHalf ? "past" : "before"} half-way`;
    const rival = hasRivalLeft ? "has left" : "is there";
    test(`by ${type}, ${when}, when the rival ${rival}, has one result, as its state foretold`, async (t) => {
      const server = await serve(t);
      const { ada, bo } = await lead(server, isPastHalf);
      assert.deepEqual(linesOf(ada.state.players, "place name"), ["1 Ada", "2 Bo"]);
      if (hasRivalLeft) {
        await bo.must({ type: "leave" });
        await ada.received(hasEvent("left"));
      }
      const { may_end = false, forfeits = false } = ada.me;
      assert.deepEqual([may_end, forfeits], [hasRivalLeft, expected === FORFEITED]);

      await ada.must({ type });
      assert.deepEqual(await recordsOf(server, ada), expected);
      if (type === "stop") assert.equal(ada.state.phase, expected === WON ? "over" : "waiting");
      if (type === "stop" && expected === WON) assert.deepEqual(ada.state.winners, [ada.id]);
    });
  }
});

suite("going away", () => {
  test("for a moment gives the rival no free way out", async (t) => {
    const { ada, bo } = await lead(await serve(t), true);
    bo.drop();
    await ada.received(hasEvent("dropped"));
    assert.deepEqual([ada.me.may_end, ada.me.forfeits], [undefined, true]);
  });

  for (const message of [{ type: "leave" }, { type: "watch", watch: true }]) {
    test(`by ${message.type} after calling "Set!" costs what a call that runs out does`, async (t) => {
      const settings = { deck: DECK, call_first: true, first_to: 1 };
      const [ada, bo] = await begin(await serve(t), settings, PAIR);
      await bo.must({ type: "call" });
      await bo.must(message);
      const { events } = await ada.received(hasEvent("call_expired"));
      const { player, points } = events.find(({ kind }) => kind === "call_expired");
      assert.deepEqual([player, points], [bo.id, -1]);
    });
  }
});

suite("a quick match", () => {
  const seek = async (server, name) =>
    server.join((await server.must("GET /v1/match?variant=junior")).room, { name });

  for (const [how, go] of [
    ["leaves", (player) => player.must({ type: "leave" })],
    ["closes the tab", (player) => player.close()],
  ]) {
    test(`stops counting down when one player ${how}, and the other meets the next`, async (t) => {
      const server = await serve(t);
      const [ada, bo] = [await seek(server, "Ada"), await seek(server, "Bo")];
      await go(bo);
      assert.equal((await ada.received(hasEvent("abandoned"))).phase, "waiting");
      const from = ada.messages.length;
      assert.equal((await seek(server, "Cy")).room, ada.room);
      const { players } = await ada.received(({ phase }) => phase === "countdown", undefined, from);
      assert.deepEqual(linesOf(players, "name"), ["Ada", "Cy"]);
    });
  }

  test("is not charged to an address as a new room each time that it is asked for", async (t) => {
    const server = await serve(t, { "no-rate-limits": false, "rooms-per-minute": 2 });
    for (let i = 0; i < 20; i++) await server.must("GET /v1/match?variant=junior");
    await gather(server);
  });
});

suite("a state", () => {
  test("says which list its game counts for", async (t) => {
    const server = await serve(t);
    for (const [settings, company, list] of [
      [AUTO, null, "time"],
      [{ rules: "settle", level: 3 }, null, "score solo 3"],
      [{ rules: "settle" }, "computer", "score computer 1"],
      [AUTO, "computer", "ladder"],
      [AUTO, "Bo", "rating"],
      [{ deal: "daily" }, null, "daily"],
      [{ ...AUTO, rated: false }, null, "undefined"],
      [{ ...AUTO, deck: DECK }, "Bo", "undefined"],
    ]) {
      const [ada] = await gather(server, settings, company === "Bo" ? PAIR : ["Ada"]);
      if (company === "computer") await ada.must({ type: "add_bot", level: 1 });
      await ada.must({ type: "start" });
      const [line] = linesOf([ada.state.list ?? {}], "kind mode level");
      assert.ok(line.startsWith(list), `${line} for ${list}`);
    }
  });
});
