import assert from "node:assert/strict";
import { closeSync, constants, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DECK } from "../support/cards.js";
import { metric, request } from "../support/http.js";
import { run, tempDir } from "../support/process.js";
import { eventually } from "../support/wait.js";
import { assertPlayable } from "./checks.js";
import { runServer, serve, suite } from "./fixture.js";
import { ONE_SET, PAIR, begin, claim, claimWrongly, gather, takeMatch } from "./play.js";

/** A named pipe with no room for another byte, which is held open and never read. */
async function fullPipe(t) {
  const path = join(tempDir(), "log");
  await run("mkfifo", [path]);
  const descriptor = openSync(path, constants.O_RDWR | constants.O_NONBLOCK);
  t.after(() => closeSync(descriptor));
  assert.throws(() => {
    for (;;) writeSync(descriptor, Buffer.alloc(4096));
  }, /EAGAIN/);
  return path;
}

suite("logs", () => {
  test("at the default level they tell of rooms, and at error they do not", async (t) => {
    const logOfAGame = async (flags) => {
      const server = await serve(t, flags);
      const [ada] = await begin(server, ONE_SET);
      await takeMatch(ada);
      await server.stop();
      return server.stderr.replaceAll(ada.room, "ROOM");
    };
    assert.match(await logOfAGame({}), /ROOM/);
    assert.equal(await logOfAGame({ "log-level": "error" }), "");
  });

  test("as JSON, every line parses, whatever people send", async (t) => {
    const server = await serve(t, { "log-format": "json", "log-level": "debug" });
    const [ada] = await begin(server, {}, ['"}\\ {0} %s é']);
    await ada.askRaw({ type: 'x"\n\x1b[2J' });
    await request(server.url, '/%0A%ff"\\');
    await assert.rejects(server.connect(undefined, { origin: 'http://"\\\xff' }));
    await server.stop();
    const lines = server.stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    assert.ok(lines.length > 1);
    for (const { time, level, message } of lines) assert.ok(Date.parse(time) && level && message);
  });

  test("a log that nobody reads blocks neither play nor the exit", async (t) => {
    const pipe = await fullPipe(t);
    const wrapper = ["sh", "-c", `exec "$@" 2>${pipe}`, "sh"];
    const server = await serve(t, {}, { wrapper });
    // Each new room is a line, and these are more than the logger queues.
    const visit = async () => (await gather(server))[0].drop();
    for (let i = 0; i < 12; i++) await Promise.all(Array.from({ length: 100 }, visit));
    await assertPlayable(server);
    assert.deepEqual(await server.stop(), { code: 0, signal: null });
  });

  test("a log whose reader has gone does not end the server", async (t) => {
    const server = await serve(t);
    server.child.stderr.destroy();
    server.child.stdout.destroy();
    await assertPlayable(server);
  });
});

suite("health and metrics", () => {
  test("the health command follows the server", async (t) => {
    const server = await serve(t);
    const health = async () =>
      (await runServer(["health", "--listen", `127.0.0.1:${server.port}`])).code;
    assert.equal((await request(server.url, "/healthz")).status, 200);
    assert.equal(await health(), 0);
    await server.stop();
    assert.equal(await health(), 1);
  });

  test("metrics count what happened", async (t) => {
    const server = await serve(t);
    const [ada, bo] = await begin(server, { deck: DECK }, PAIR);
    await gather(server);
    await takeMatch(ada);
    await claim(ada, await takeMatch(ada));
    await claimWrongly(ada);
    await bo.askRaw("nonsense");
    const expected = {
      tercet_connections: 3,
      tercet_rooms: 2,
      'tercet_claims_total{verdict="set"}': 2,
      'tercet_claims_total{verdict="too_late"}': 1,
      'tercet_claims_total{verdict="not_a_set"}': 1,
      'tercet_refusals_total{code="bad_message"}': 1,
      tercet_claim_seconds_count: 3,
      'tercet_claim_seconds_bucket{le="+Inf"}': 3,
      tercet_commit_failures_total: 0,
    };
    for (const [series, value] of Object.entries(expected)) {
      assert.equal(await metric(server.url, series), value, series);
    }
    assert.ok((await metric(server.url, "tercet_commit_seconds_count")) >= 3);
    await bo.close();
    await eventually(async () => (await metric(server.url, "tercet_connections")) === 2);
  });
});
