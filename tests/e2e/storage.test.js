import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DECK } from "../support/cards.js";
import { getJson, metric, request } from "../support/http.js";
import { run, tempDir } from "../support/process.js";
import { eventually } from "../support/wait.js";
import {
  assertNotAllowed,
  assertOneLineFailure,
  assertPlayable,
  assertRefused,
  hasEvent,
  hasNotice,
  refusalOf,
} from "./checks.js";
import { failToStart, readiness, runServer, serve, sql, succeed, suite, times } from "./fixture.js";
import {
  PAIR,
  begin,
  claim,
  claimWrongly,
  configure,
  gather,
  inStep,
  solo,
  takeMatch,
} from "./play.js";
import { scoresIn } from "./rows.js";

suite("restarts", () => {
  for (const signal of ["SIGTERM", "SIGKILL"]) {
    test(`after ${signal} the room, seats, scores and deck are as they were`, async (t) => {
      const first = await serve(t);
      const players = await gather(first, { deck: DECK, hints: true }, PAIR);
      const [ada, bo] = players;
      await ada.must({ type: "add_bot", level: "beginner" });
      await ada.must({ type: "start" });
      const taken = await takeMatch(ada);
      await inStep(players);
      await claimWrongly(bo);
      const before = bo.state;
      await first.stop(signal);

      const second = await first.restart();
      const boAgain = await second.rejoin(bo);
      assert.equal(boAgain.state.players[0].connected, false);
      const adaAgain = await second.rejoin(ada);
      const lasting = ({ seq, events, clocks, ...rest }) => rest;
      assert.deepEqual(lasting(adaAgain.state), lasting(before));
      assert.ok(boAgain.states[0].seq > before.seq);
      assertRefused(await claim(adaAgain, taken, before.seq), "too_late");
      await takeMatch(adaAgain);
      assert.deepEqual(adaAgain.state.table.slice(0, 3), DECK.slice(15, 18));
      assert.deepEqual(scoresIn(adaAgain.state), [2, -1, 0]);
    });
  }

  test("a computer player, a pause, a lock and a removal all outlive the process", async (t) => {
    const first = await serve(t);
    const [ada, bo] = await gather(first, { deck: DECK }, PAIR);
    assertNotAllowed(await ada.ask({ type: "remove", player: "p99" }), "no_such_player");
    await ada.must({ type: "remove", player: bo.id });
    await ada.must(configure({ locked: true }));
    await ada.must({ type: "add_bot", level: 10 });
    await Promise.all([ada.must({ type: "start" }), ada.must({ type: "pause" })]);
    const second = await first.crash();
    assert.equal(await bo.closed(), 4002);
    assert.equal((await refusalOf(second.rejoin(bo))).reason, "removed");
    for (const watch of [false, true]) {
      assertNotAllowed(await refusalOf(second.join(ada.room, { watch })), "locked");
    }
    const back = await second.rejoin(ada);
    assert.equal(back.state.phase, "paused");
    await back.must({ type: "resume" });
    await back.received(hasEvent("set_taken"));
  });

  test("someone who was sitting out can play if they come back alone", async (t) => {
    const first = await serve(t);
    const [ada] = await begin(first, { deck: DECK, penalty: "sit_out" }, PAIR);
    await claimWrongly(ada);
    await takeMatch(await (await first.crash()).rejoin(ada));
  });

  test("rooms are loaded only when someone comes, whatever the number of threads", async (t) => {
    const first = await serve(t, { threads: 1 });
    const rooms = await Promise.all([1, 2, 3, 4].map((level) => gather(first, { level })));
    const second = await first.reopen({ threads: 3 });
    assert.equal(await metric(second.url, "tercet_rooms"), 0);
    for (const [ada] of rooms)
      assert.deepEqual((await second.rejoin(ada)).state.settings, ada.state.settings);
  });
});

suite("a failing disk", () => {
  /** Makes every write to a file fail, or mends that, for this one process. */
  async function setDisk(server, works) {
    const limit = `--fsize=${works ? "unlimited" : 0}:`;
    const { code, stderr } = await run("prlimit", ["--pid", server.pid, limit]);
    assert.equal(code, 0, stderr);
  }

  async function claimOnABrokenDisk(t) {
    const server = await serve(t);
    const [ada, bo] = await begin(server, { deck: DECK }, PAIR);
    await takeMatch(ada);
    await inStep([ada, bo]);
    await setDisk(server, false);
    ada.send({ type: "claim", cards: DECK.slice(3, 6), id: 100 });
    await Promise.all([ada, bo].map((player) => player.received(hasNotice("storage_down"))));
    return { server, ada, bo };
  }

  test("shows nothing unsaved, says so, and play goes on when it is mended", async (t) => {
    const { server, ada, bo } = await claimOnABrokenDisk(t);
    assert.equal(await readiness(server), 503);
    assert.equal((await request(server.url, "/healthz")).status, 200);
    assertRefused(await claim(bo, DECK.slice(6, 9)), "unavailable");

    assert.ok((await metric(server.url, "tercet_commit_failures_total")) > 0);
    for (const { state } of [ada, bo]) assert.deepEqual(scoresIn(state), [1, 0]);

    await setDisk(server, true);
    await bo.received(hasNotice("storage_up"));
    await eventually(async () => (await readiness(server)) === 200);
    const { ok } = await ada.received((message) => message.id === 100);
    await bo.must({ type: "claim", cards: DECK.slice(6, 9) });
    assert.deepEqual(scoresIn(bo.state), [ok ? 2 : 1, 1]);
    const back = await (await server.crash()).rejoin(ada);
    assert.deepEqual(scoresIn(back.state), scoresIn(bo.state));
  });

  test("tells a newcomer too, who gets no token that could be lost", async (t) => {
    const server = await serve(t);
    await assertPlayable(server);
    const newcomer = await server.connect();
    await setDisk(server, false);
    newcomer.send({ type: "join", name: "Bo", create: {} });
    await newcomer.received(({ code }) => code === "unavailable" || code === "storage_down");
    assert.equal(newcomer.welcome, undefined);
    await setDisk(server, true);
    await eventually(() => gather(server).catch(() => false));
  });

  test("does not stop SIGTERM, nor lose what was shown before", async (t) => {
    const { server, ada } = await claimOnABrokenDisk(t);
    assert.equal((await server.stop()).signal, null);
    assert.equal(await ada.closed(), 1012);
    const back = await (await server.restart()).rejoin(ada);
    assert.deepEqual([back.state.table, back.me.score], [ada.state.table, 1]);
  });
});

suite("the database", () => {
  const fileIn = ({ data }) => join(data, "tercet.db");
  const rewrite = (change) => (server) =>
    writeFileSync(fileIn(server), change(readFileSync(fileIn(server))));
  const DAMAGED = /tercet\.db.*(damaged|not a)/;

  for (const [how, spoil, cause] of [
    ["is some other file", rewrite(() => "Not a database.\n".repeat(500)), DAMAGED],
    ["is cut short", rewrite((bytes) => bytes.subarray(0, bytes.length / 2)), DAMAGED],
    ["has its pages overwritten", rewrite((bytes) => bytes.fill(0x55, 8192)), DAMAGED],
    ["is from a newer release", (it) => sql(it, "UPDATE tercet SET version = 99"), /newer/],
    ["is another program's", (it) => sql(it, "ALTER TABLE tercet RENAME TO a"), /another program/],
  ]) {
    test(`is refused and left alone if it ${how}`, async (t) => {
      const server = await serve(t);
      await assertPlayable(server);
      await server.stop();
      await spoil(server);
      const spoilt = readFileSync(fileIn(server));
      assertOneLineFailure(await failToStart({ data: server.data }), cause);
      assert.ok(readFileSync(fileIn(server)).equals(spoilt));
    });
  }

  test("forgets what is older than --retention-days, which a backup can bring back", async (t) => {
    const first = await serve(t);
    const [old, recent] = await times(2, () => solo(first, { deck: DECK }));
    await first.stop();
    const ago = (days) => Date.now() - days * 86_400_000;
    const ageing = `
      UPDATE games SET ended_at = iif(id = 0x${old.state.game}, ${ago(31)}, ${ago(29)});
      UPDATE rooms SET used_at = iif(name = '${old.room}', ${ago(31)}, ${ago(29)});`;
    await sql(first, ageing);

    const backup = join(tempDir(), "backup.db");
    await succeed(first, "backup", backup);
    const second = await serve(t, { "retention-days": 30 }, { data: first.data });
    const replayStatus = async ({ state }) =>
      (await request(second.url, `/v1/games/${state.game}`)).status;
    await eventually(async () => (await replayStatus(old)) === 404);
    assertRefused(await refusalOf(second.rejoin(old)), "room_not_found");
    assert.equal(await replayStatus(recent), 200);
    await second.rejoin(recent);

    await second.stop();
    await succeed(second, "restore", backup);
    await (await serve(t, {}, { data: first.data })).rejoin(old);
  });

  test("is refused to a second server, and the first plays on", async (t) => {
    const server = await serve(t);
    assertOneLineFailure(await failToStart({ data: server.data }), /another|in use/i);
    await assertPlayable(server);
  });

  test("can be backed up under play, and a server runs on the backup", async (t) => {
    const server = await serve(t);
    const [ada] = await begin(server, { deck: DECK });
    const { game } = await ada.playOut();
    await ada.must({ type: "start" });
    await takeMatch(ada);
    const data = tempDir();
    const [backup] = await Promise.all([
      server.command("backup", join(data, "tercet.db")),
      solo(server, { deck: DECK }),
    ]);
    assert.equal(backup.code, 0, backup.stderr);

    const restored = await serve(t, {}, { data });
    assert.deepEqual((await restored.rejoin(ada)).state.table, ada.state.table);
    const path = `/v1/games/${game}`;
    assert.deepEqual(await getJson(restored.url, path), await getJson(server.url, path));
  });

  test("a backup overwrites nothing, and is never of a database that was not there", async (t) => {
    const server = await serve(t);
    const file = join(tempDir(), "precious");
    writeFileSync(file, "precious");
    assertOneLineFailure(await server.command("backup", file), /precious/);
    assert.equal(readFileSync(file, "utf8"), "precious");
    const empty = tempDir();
    assertOneLineFailure(await runServer(["backup", `${file}.db`, "--data", empty]), RegExp(empty));
    assert.ok(!existsSync(join(empty, "tercet.db")));
  });
});
