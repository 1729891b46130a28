import assert from "node:assert/strict";
import { test } from "node:test";
import { metric } from "../support/http.js";
import { Program, binary, run } from "../support/process.js";
import { eventually } from "../support/wait.js";
import { serve, suite, toArgs } from "./fixture.js";

const argsFor = (server, flags) => [
  `127.0.0.1:${server.port}`,
  ...toArgs({ json: true, rest: 0, ...flags }),
];

suite("tercet-load", () => {
  test("plays real games, and reports no more claims than the server saw", async (t) => {
    const server = await serve(t);
    const flags = { rooms: 5, players: 3, spectators: 1, rate: 200, duration: 1 };
    const { code, stdout, stderr } = await run(binary("tercet-load"), argsFor(server, flags));
    assert.equal(code, 0, stderr);
    const report = JSON.parse(stdout);
    assert.deepEqual([report.connections, report.errors], [20, 0]);
    assert.ok(report.claims > 0 && report.p50_ms <= report.p99_ms);
    assert.ok(report.claims <= (await metric(server.url, 'tercet_claims_total{verdict="set"}')));
  });

  test("comes back after a restart", async (t) => {
    const server = await serve(t);
    const load = new Program(
      binary("tercet-load"),
      argsFor(server, { rooms: 2, rate: 20, duration: 4 }),
    );
    t.after(() => load.kill());
    await eventually(
      () => load.stderr.includes("measuring"),
      () => load.stderr,
    );
    await server.stop();
    await server.restart();
    await load.exited();
    assert.equal(JSON.parse(load.stdout).reconnects, 8);
  });

  test("fails, and says why, when there is no server", async (t) => {
    const server = await serve(t);
    await server.stop();
    const { code, stderr } = await run(
      binary("tercet-load"),
      argsFor(server, { rooms: 1, duration: 1 }),
    );
    assert.equal(code, 1);
    assert.match(stderr, /refused|no server/i);
  });
});
