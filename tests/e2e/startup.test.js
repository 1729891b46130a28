import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { getJson } from "../support/http.js";
import { ofEachThread, tempDir } from "../support/process.js";
import { assertOneLineFailure, assertPlayable } from "./checks.js";
import { failToStart, fileOf, runServer, serve, suite } from "./fixture.js";
import { AUTO, PAIR, begin, gather, takeMatch } from "./play.js";

const hasIpv6 = Object.values(networkInterfaces())
  .flat()
  .some(({ address }) => address === "::1");

suite("starting and stopping", () => {
  test("it says how to join, and how to let other machines in", async (t) => {
    const server = await serve(t);
    await server.printed(/--lan/);
    assert.match(server.stdout, /tercet /);
  });

  test("--version agrees with the API, and --help explains itself", async (t) => {
    const { version } = await getJson((await serve(t)).url, "/v1/server");
    const printed = await runServer(["--version"]);
    assert.equal(printed.code, 0);
    assert.ok(printed.stdout.includes(version));
    const help = await runServer(["--help"]);
    assert.equal(help.code, 0);
    for (const word of ["--listen", "--config", "TERCET_", "backup"])
      assert.ok(help.stdout.includes(word), word);
  });

  test("a port in use gets one clear line", async (t) => {
    const { port } = await serve(t);
    const failure = await failToStart({ listen: `127.0.0.1:${port}` });
    assertOneLineFailure(failure, RegExp(`${port}.*in use`));
  });

  test("a bad flag gets one line that names it", async () => {
    for (const [flag, value] of [
      ["colour", "red"],
      ["listen", "127.0.0.1:99999"],
      ["listen", "127.0.0.1:http!"],
      ["threads", "many"],
      ["threads", -1],
      ["max-players", 0],
      ["message-rate", -5],
      ["retention-days", -1],
      ["log-level", "loud"],
      ["log-format", "xml"],
      ["trusted-proxy", "192.0.2.0/33"],
      ["metrics-from", "prometheus"],
      ["user-header", "Remote-User"],
      ["public-url", "play.example"],
      ["allow-origin", "friend.example"],
      ["database", "mysql://127.0.0.1/tercet"],
    ]) {
      assertOneLineFailure(await failToStart({ [flag]: value }), RegExp(flag));
    }
  });

  test("a path that cannot be used is named", async () => {
    const file = fileOf("");
    for (const flag of ["data", "web-dir", "config"]) {
      assertOneLineFailure(await failToStart({ [flag]: join(file, "below") }), /below/);
    }
  });

  for (const signal of ["SIGINT", "SIGTERM"]) {
    test(`${signal} closes with 1012 and exits with 0, even past a stalled client`, async (t) => {
      const server = await serve(t);
      const [ada, stalled] = await begin(server, {}, PAIR);
      t.after(() => stalled.drop());
      stalled.socket.pause();
      const unjoined = await server.connect();
      assert.deepEqual(await server.stop(signal), { code: 0, signal: null });
      assert.deepEqual([await ada.closed(), await unjoined.closed()], [1012, 1012]);
    });
  }

  test("SIGHUP ends neither the server nor a game", async (t) => {
    const server = await serve(t);
    const [ada] = await begin(server, AUTO);
    process.kill(server.pid, "SIGHUP");
    await server.logged(/SIGHUP/);
    await takeMatch(ada);
  });

  test("it listens on IPv6", { skip: !hasIpv6 && "this machine has no ::1" }, async (t) => {
    const server = await serve(t, {}, { listen: "[::1]:0" });
    assert.equal(server.url, `http://[::1]:${server.port}`);
    await assertPlayable(server);
  });

  test("--threads sets the number of game threads", async (t) => {
    const server = await serve(t, { threads: 3 });
    // A thread names itself when it first runs, and this answer waits for every game thread.
    await server.must("DELETE /v1/me", (await gather(server))[0]);
    const names = ofEachThread(server.pid, "comm");
    assert.equal(names.filter((name) => name.startsWith("game-")).length, 3);
  });

  test("data goes to the user's data directory by default", async (t) => {
    const [xdg, home] = [tempDir(), tempDir()];
    await serve(t, {}, { data: null, env: { XDG_DATA_HOME: xdg } });
    assert.ok(existsSync(join(xdg, "tercet/tercet.db")));
    await serve(t, {}, { data: null, env: { XDG_DATA_HOME: "", HOME: home } });
    assert.ok(existsSync(join(home, ".local/share/tercet/tercet.db")));
  });
});
