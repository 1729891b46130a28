import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DECK } from "../support/cards.js";
import { metric, request } from "../support/http.js";
import { run } from "../support/process.js";
import { SHORT_TIMEOUT_MS, eventually } from "../support/wait.js";
import { assertPlayable } from "./checks.js";
import { WITH_PAGE, serve, suite } from "./fixture.js";
import { PAIR, begin, takeMatch } from "./play.js";
import { rawSocket } from "./raw.js";

/** The processor time that a process has used, in hundredths of a second. */
function ticksOf(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return Number(fields[11]) + Number(fields[12]);
}

suite("clients that misbehave", () => {
  test("a flood is closed with 1008, and its room plays on", async (t) => {
    const server = await serve(t, { "no-rate-limits": false });
    const [ada, flooder] = await begin(server, { deck: DECK }, PAIR);
    for (let i = 0; i < 3000; i++) flooder.sendRaw('{"type":"select","cards":[]}');
    await takeMatch(ada);
    assert.equal(await flooder.closed(), 1008);
    await takeMatch(ada);
  });

  test("someone who never reads is dropped, and holds nobody up", async (t) => {
    const server = await serve(t, { "max-backlog-bytes": 65536, "pong-timeout-ms": 600000 });
    const [ada, deaf] = await begin(server, { deck: DECK }, PAIR);
    t.after(() => deaf.drop());
    deaf.socket.pause();
    // The kernel hides some megabytes before the server's own backlog begins to grow.
    const chat = { type: "chat", text: "👨‍👩‍👧‍👦".repeat(300) };
    for (let sent = 0; ada.state.players[1].connected; sent++) {
      assert.ok(sent < 5000, "37 MB wait for one client");
      await ada.must(chat);
      ada.messages.length = 0;
    }
    await takeMatch(ada);
    await eventually(async () => (await metric(server.url, "tercet_connections")) === 1);
  });

  test("nonsense in place of HTTP ends only its own connection", async (t) => {
    const server = await serve(t);
    const upgrade =
      "GET /v1/rooms/a HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n";
    for (const nonsense of [
      "\x16\x03\x01\x02\x00\x01\x00\x01\xfc\x03\x03\r\n\r\n",
      "GET\r\n\r\n",
      `GET /${"a".repeat(100_000)} HTTP/1.1\r\n\r\n`,
      `GET / HTTP/1.1\r\n${"X-Many: headers\r\n".repeat(10_000)}\r\n`,
      "POST /v1/me HTTP/1.1\r\nHost: x\r\nContent-Length: 99999999999\r\n\r\n",
      "GET / HTTP/1.1\r\nHost: x\r\nContent-Length: -1\r\n\r\n",
      `${upgrade}\r\n`,
      `${upgrade}Sec-WebSocket-Version: 8\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n`,
    ]) {
      const socket = await rawSocket(t, server);
      socket.write(nonsense, "latin1");
      await socket.hungUp();
      assert.match(socket.text, /^(HTTP\/1\.[01] 4\d\d |$)/);
    }
    await assertPlayable(server);
  });

  test("odd paths are answered, and none leaves the client's files", async (t) => {
    const { url } = await serve(t, WITH_PAGE);
    for (const path of [
      "/app/../../../tercet.db",
      "/app/%2e%2e/index.html",
      "/app/%00",
      "/app/",
      "/%",
      "/%ff%fe",
      "/v1/games/%ff",
      "/v1/games/'--",
      "/v1/scores?rules=%ff%0a",
      "/v1/scores?limit=99999999999999999999",
    ]) {
      assert.ok([400, 404].includes((await request(url, path)).status), path);
    }
  });

  test("running out of descriptors neither stops play nor spins, and passes", async (t) => {
    const server = await serve(t);
    const [ada] = await begin(server, { deck: DECK });
    assert.equal((await run("prlimit", ["--pid", server.pid, "--nofile=100:100"])).code, 0);
    const hogs = await Promise.all(Array.from({ length: 150 }, () => rawSocket(t, server)));
    await server.logged(/too many open files/i);
    const before = ticksOf(server.pid);
    await sleep(1000);
    assert.ok(ticksOf(server.pid) - before < 30, "it spins on accept");
    await takeMatch(ada);
    hogs.forEach((hog) => hog.destroy());
    await assertPlayable(server);
  });
});

// Outside a suite, so that no busy test beside them can make this process miss the server's time-out.
test("a dead connection is noticed, and a quiet live one is kept", async (t) => {
  const server = await serve(t, {
    "ping-interval-ms": 100,
    "pong-timeout-ms": SHORT_TIMEOUT_MS + 500,
    "request-timeout-ms": SHORT_TIMEOUT_MS,
  });
  const [quiet, dead] = await begin(server, { deck: DECK }, PAIR);
  t.after(() => dead.drop());
  dead.socket.pause();
  await quiet.until((state) => !state.players[1].connected);
  await takeMatch(quiet);
});

test("sending is no substitute for answering pings", async (t) => {
  const server = await serve(t, { "ping-interval-ms": 100, "pong-timeout-ms": 500 });
  const mute = await server.connect(undefined, { autoPong: false });
  mute.send({ type: "join", name: "Ada", create: {} });
  await eventually(() => {
    mute.socket.pong("unasked", () => {});
    mute.send({ type: "hint" });
    return mute.closure;
  });
});

test("a request that is trickled, or never made, is cut off", async (t) => {
  const server = await serve(t, { "request-timeout-ms": SHORT_TIMEOUT_MS });
  const [silent, slow] = [await rawSocket(t, server), await rawSocket(t, server)];
  slow.write("GET /healthz HTTP/1.1\r\nHost: localhost\r\nX-Slow: ");
  await assertPlayable(server);
  await eventually(() => !slow.write("x") && slow.destroyed, "the trickle to be cut off");
  await silent.hungUp();
});
