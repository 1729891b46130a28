import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DECK } from "../support/cards.js";
import { metric, request } from "../support/http.js";
import { newRoom } from "../support/player.js";
import { SHORT_TIMEOUT_MS, eventually } from "../support/wait.js";
import { assertRefused, ofType, refusalOf } from "./checks.js";
import { serve, suite, times } from "./fixture.js";
import { PAIR, begin, gather, takeMatch } from "./play.js";
import { fieldOf } from "./rows.js";

const LIMITED = { "no-rate-limits": false };

const padded = (bytes) => '{"type":"no_set","id":1}'.padEnd(bytes);
const nested = (levels) =>
  `{"type":"no_set","id":1,"x":${"[".repeat(levels - 1)}${"]".repeat(levels - 1)}}`;

suite("limits", () => {
  for (const [flags, bytes, levels, letters] of [
    [{}, 16384, 8, 32],
    [{ "max-message-bytes": 2000, "max-nesting": 4, "max-name-length": 10 }, 2000, 4, 10],
  ]) {
    test(`${bytes} bytes, ${levels} levels and ${letters} letters pass, and one more does not`, async (t) => {
      const [ada, bo] = await gather(await serve(t, flags), {}, PAIR);
      await ada.must({ type: "rename", name: "x".repeat(letters) });
      const tooLong = await ada.ask({ type: "rename", name: "x".repeat(letters + 1) });
      assertRefused(tooLong, "bad_name");
      assert.ok(tooLong.message.includes(letters));
      assert.equal((await ada.askRaw(nested(levels))).reason, "no_game");
      assertRefused(await ada.askRaw(nested(levels + 1)), "bad_message");
      assert.equal((await ada.askRaw(padded(bytes))).reason, "no_game");
      ada.sendRaw(padded(bytes + 1));
      bo.sendRaw(padded(bytes), { fin: false });
      bo.sendRaw(" ");
      assert.deepEqual([await ada.closed(), await bo.closed()], [1009, 1009]);
    });
  }

  test("a room seats 100, and its players can still come back", async (t) => {
    const server = await serve(t);
    const [host] = await gather(server);
    await times(98, () => host.must({ type: "add_bot", level: 1 }));
    const last = await server.join(host.room);
    assertRefused(await refusalOf(server.join(host.room)), "room_full");
    assertRefused(await host.ask({ type: "add_bot", level: 1 }), "room_full");
    assert.equal((await server.rejoin(last)).state.players.length, 100);
  });

  test("seats and spectators' places are counted apart, and are freed", async (t) => {
    const server = await serve(t, { "max-players": 2, "max-spectators": 1 });
    const [ada, bo, cy] = await gather(server, {}, ["Ada", "Bo", { watch: true }]);
    const late = await server.connect(ada.room);
    assertRefused(await late.ask({ type: "join", name: "Di" }), "room_full");
    assertRefused(await late.ask({ type: "join", name: "Di", watch: true }), "room_full");
    assertRefused(await cy.ask({ type: "watch", watch: false }), "room_full");
    assertRefused(await bo.ask({ type: "watch", watch: true }), "room_full");
    await bo.must({ type: "leave" });
    await late.must({ type: "join", name: "Di" });
  });

  test("a burst of 60 messages passes, and each one beyond the rate is told so", async (t) => {
    const server = await serve(t, { ...LIMITED, "message-rate": 1 });
    const began = performance.now();
    const [ada] = await begin(server, { deck: DECK });
    const replies = await times(88, () => ada.ask({ type: "select", cards: [] }));
    const grownBack = Math.floor((performance.now() - began) / 1000);
    assert.ok(
      replies.slice(0, 58).every((reply) => reply.ok),
      "the join and the start were two",
    );
    const refusals = replies.filter((reply) => !reply.ok);
    assert.ok(refusals.length >= Math.max(30 - grownBack, 1), `${refusals.length} were refused`);
    for (const refusal of refusals) assertRefused(refusal, "rate_limited");
    assert.equal(ada.messages.filter(ofType("reply")).length, 90);
  });

  test("a limited player is heard again after a moment", async (t) => {
    const flags = { ...LIMITED, "message-rate": 2, "message-burst": 4 };
    const [ada] = await begin(await serve(t, flags), { deck: DECK });
    const replies = await times(40, () => ada.ask({ type: "select", cards: [] }));
    assert.ok(fieldOf(replies, "code").includes("rate_limited"));
    await eventually(async () => (await ada.move()).ok);
  });

  test("a school can make 100 rooms at once from one address, and not many more", async (t) => {
    const server = await serve(t, LIMITED);
    const create = () => server.join(newRoom(), { create: {} });
    const [first] = await times(100, create);
    // The allowance grows back while the test runs, so the refusal need not be the very next.
    const refusal = await eventually(async () => (await create().catch((error) => error)).reply);
    assertRefused(refusal, "rate_limited");
    await server.join(first.room, { create: {} });
  });

  test("--rooms-per-minute counts only rooms that are made", async (t) => {
    const server = await serve(t, { ...LIMITED, "rooms-per-minute": 2 });
    const [ada] = await gather(server, {}, ["Ada", "Bo", "Cy"]);
    await gather(server);
    assertRefused(await refusalOf(gather(server)), "rate_limited");
    await server.join(ada.room);
  });

  for (const [flag, status] of [
    ["max-connections-per-address", 429],
    ["max-connections", 503],
  ]) {
    test(`--${flag} refuses with ${status} until a socket closes`, async (t) => {
      const server = await serve(t, { ...LIMITED, [flag]: 3 });
      const [ada, bo] = await begin(server, { deck: DECK }, ["Ada", "Bo", "Cy"]);
      await assert.rejects(server.connect(), RegExp(`response: ${status}`));
      await takeMatch(ada);
      bo.drop();
      await eventually(() => server.connect().catch(() => false));
    });
  }

  test("--megabytes-per-hour bounds what one address stores, and spares the next", async (t) => {
    const flags = { ...LIMITED, "message-rate": 10_000, "message-burst": 10_000 };
    const server = await serve(t, {
      ...flags,
      "megabytes-per-hour": 1,
      "trusted-proxy": "127.0.0.1",
    });
    const [ada] = await gather(server, { deck: DECK });
    const press = async (message) => {
      const reply = await ada.ask(message);
      if (reply.reason !== "room_busy") return reply;
      return sleep(reply.retry_ms).then(() => press(message));
    };
    let reply;
    for (let games = 0; (reply = await press({ type: "start" })).ok; games++) {
      assert.ok(games < 5000, "it is never refused");
      await press({ type: "claim", cards: DECK.slice(0, 3) });
      ada.messages.length = 0;
    }
    assertRefused(reply, "rate_limited", "too_much_stored");
    const headers = { "x-forwarded-for": "198.51.100.1" };
    await server.join(newRoom(), { create: {} }, { headers });
    await server.stop();
    assert.ok(statSync(join(server.data, "tercet.db")).size < 1.5e6);
  });

  test("--max-rooms refuses new rooms until one has left memory", async (t) => {
    const server = await serve(t, { "max-rooms": 2, "idle-room-ms": 50 });
    const [[ada], [bo]] = [await gather(server), await gather(server)];
    assertRefused(await refusalOf(gather(server)), "unavailable");
    await server.join(ada.room);
    await bo.close();
    await eventually(async () => (await metric(server.url, "tercet_rooms")) === 1);
    await gather(server);
  });

  test("the HTTP API has a rate, however its paths are spelt, which spares the health checks", async (t) => {
    const server = await serve(t, { ...LIMITED, "request-rate": 1, "request-burst": 5 });
    const answers = await times(30, () => request(server.url, "/v1/rooms"));
    assert.ok(answers.filter(({ status }) => status === 200).length >= 5);
    assert.equal(answers.find(({ status }) => status === 429).json.code, "rate_limited");
    assert.equal((await request(server.url, "/readyz")).status, 200);
    for (const path of ["//v1/rooms", "/%761/rooms"]) {
      const odd = await times(30, () => request(server.url, path));
      assert.ok(fieldOf(odd, "status").includes(429), path);
    }
  });

  test("--no-rate-limits lifts every rate and per-address limit", async (t) => {
    const rates = ["message-rate", "message-burst", "request-rate", "request-burst"];
    const flags = [...rates, "max-connections-per-address", "rooms-per-minute"];
    const server = await serve(t, Object.fromEntries(flags.map((flag) => [flag, 1])));
    const [[ada]] = await times(5, () => begin(server, { deck: DECK }));
    await ada.playOut();
    const answers = await times(10, () => request(server.url, "/v1/rooms"));
    assert.ok(answers.every(({ status }) => status === 200));
  });
});

// Outside a suite, so that no busy test beside it can make this process miss the server's time-out.
test("a socket that never joins is closed, though it answers pings and talks", async (t) => {
  const server = await serve(t, { "join-timeout-ms": SHORT_TIMEOUT_MS, "ping-interval-ms": 100 });
  const [ada] = await begin(server, { deck: DECK });
  const [silent, lost] = await times(2, () => server.connect());
  assertRefused(await lost.ask({ type: "join", name: "Bo" }), "room_not_found");
  assert.deepEqual([await silent.closed(), await lost.closed()], [1008, 1008]);
  assert.match(silent.closure.reason, /join/i);
  await takeMatch(ada);
});
