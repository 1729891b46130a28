// PostgreSQL as it is really deployed: far away, cut off, behind a pooler, or shared.

import assert from "node:assert/strict";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { before, describe, it } from "node:test";
import { fakeClock } from "../e2e/clock.js";
import {
  assertOneLineFailure,
  assertPlayable,
  begin,
  hasNotice,
  publicId,
  runServer,
  serve,
  takeMatch,
  times,
} from "../e2e/fixture.js";
import { freePorts } from "../support/ports.js";
import { getJson, metric } from "../support/http.js";
import { Program } from "../support/process.js";
import { startRelay } from "../support/relay.js";
import { eventually } from "../support/wait.js";
import { Cluster } from "./cluster.js";
import { portOf, psql, startLink, withPort } from "./postgres.js";

const SOLO = { more_cards: "auto" };

const failToStart = (database) => runServer(["--listen", "127.0.0.1:0", "--database", database]);

/**
 * A link on which `vanish()` silences the connections so far, as when a machine loses power.
 * `cut()` closes them, and every new one until `mend()`.
 */
async function startBreakableLink(databaseUrl) {
  const pairs = [];
  let isCut = false;
  const close = () => {
    for (const socket of pairs.splice(0).flat()) socket.destroy();
  };
  const url = await startLink(databaseUrl, (node, database) => {
    node.pipe(database).pipe(node);
    pairs.push([node, database]);
    if (isCut) close();
  });
  return {
    url,
    vanish() {
      for (const [node, database] of pairs.splice(0)) {
        node.unpipe();
        database.unpipe().destroy();
      }
    },
    cut() {
      isCut = true;
      close();
    },
    mend() {
      isCut = false;
    },
  };
}

/** Where the last message of a type begins, in a run of whole messages to PostgreSQL. */
function offsetOfLast(type, bytes) {
  let offset;
  for (let at = 0; at + 5 <= bytes.length; at += 1 + bytes.readUInt32BE(at + 1)) {
    if (bytes[at] === type.charCodeAt(0)) offset = at;
  }
  return offset;
}

async function startPgBouncer(t, url, mode) {
  const { username, password } = new URL(url);
  const port = await freePorts(1);
  // Not under tempDir(), which PgBouncer's own user could not enter.
  const dir = mkdtempSync(join(tmpdir(), "tercet-pgbouncer-"));
  chmodSync(dir, 0o755);
  writeFileSync(join(dir, "users"), `"${username}" "${password}"`);
  const lines = [
    "[databases]",
    `* = host=127.0.0.1 port=${portOf(url)}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = scram-sha-256",
    `auth_file = ${dir}/users`,
    `pool_mode = ${mode}`,
  ];
  writeFileSync(join(dir, "ini"), lines.join("\n"));
  const user = process.getuid() === 0 ? ["-u", "postgres"] : [];
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const pooler = new Program("pgbouncer", [...user, join(dir, "ini")], { env });
  t.after(() => pooler.kill().then(() => rmSync(dir, { recursive: true })));
  await eventually(
    () => /process up/.test(pooler.stderr),
    () => pooler.stderr,
  );
  return withPort(url, port);
}

describe("PostgreSQL", () => {
  let cluster;

  before(async () => {
    cluster = await Cluster.create();
    await cluster.run("start", "database");
  });

  it("that is far away and pauses makes one outage, which is counted", async (t) => {
    const url = await cluster.newDatabase();
    const link = await startRelay(portOf(url), { roundTripMs: 6 });
    const node = await serve(t, { database: withPort(url, portOf(link.url)), threads: 1 });
    t.after(link.close);
    const players = (await times(500, () => begin(node, SOLO))).flat();

    const locker = new Program("psql", [url, "-X"]);
    locker.type("BEGIN; LOCK TABLE rooms, nodes;");
    await locker.printed(/LOCK TABLE/);
    const moves = Promise.all(players.map((player) => player.move()));
    await players[0].received(hasNotice("storage_down"));
    await locker.stop();
    await moves;
    await Promise.all(players.map((player) => player.received(hasNotice("storage_up"))));
    for (let round = 0; round < 5; round++) {
      const replies = await Promise.all(players.map((player) => player.move()));
      assert.deepEqual(
        replies.filter(({ ok }) => !ok),
        [],
      );
    }
    assert.equal(players[0].messages.filter(hasNotice("storage_down")).length, 1);
    assert.ok((await metric(node.url, "tercet_commit_failures_total")) > 0);
  });

  it("that vanishes during a query is given up, and play goes on with a new connection", async (t) => {
    const link = await startBreakableLink(await cluster.newDatabase());
    const [ada] = await begin(await serve(t, { database: link.url }), SOLO);
    link.vanish();
    ada.move().catch(() => {});
    await ada.received(hasNotice("storage_up"), 45_000);
    await ada.playOut();
    assert.equal(ada.messages.filter(hasNotice("storage_down")).length, 1);
  });

  it("gives the rooms of a node that died in the middle of a pipeline to another", async (t) => {
    const database = await cluster.newDatabase();
    let [fatalRoom, isDead] = [undefined, false];
    // PostgreSQL gets all of a commit but its last statement, and never hears that the node is gone.
    const link = await startLink(database, (node, postgres) => {
      postgres.on("data", (bytes) => node.write(bytes));
      node.on("data", (bytes) => {
        if (isDead) return;
        isDead = fatalRoom !== undefined && bytes.includes(fatalRoom);
        postgres.write(isDead ? bytes.subarray(0, offsetOfLast("B", bytes)) : bytes);
      });
    });
    const [dying, living] = [await serve(t, { database: link }), await serve(t, { database })];
    const [ada] = await begin(dying, SOLO);
    await takeMatch(ada);
    fatalRoom = ada.room;
    ada.move().catch(() => {});
    const stuck = `SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
      AND state = 'active' AND wait_event = 'ClientRead' AND backend_xid IS NOT NULL`;
    await eventually(async () => isDead && (await psql(database, stuck)) !== "0");
    await dying.kill();

    const back = await eventually(
      () => living.rejoin(ada).catch(() => undefined),
      "the room",
      45_000,
    );
    assert.deepEqual([back.state.table, back.me.score], [ada.state.table, 1]);
    await takeMatch(back);
  });

  it("tells a node of a ban that was made while the node was cut off for ten minutes", async (t) => {
    const database = await cluster.newDatabase();
    const link = await startBreakableLink(database);
    const { env, setDate } = fakeClock(Date.now(), { steadyToo: true });
    const node = await serve(t, { database: link.url, "pong-timeout-ms": 3_600_000 }, { env });
    const [rude] = await begin(node, SOLO);
    const player = await publicId(node, rude);
    link.cut();
    rude.move().catch(() => {});
    await rude.received(hasNotice("storage_down"));
    const { code, stderr } = await runServer(["ban", player, "--database", database]);
    assert.equal(code, 0, stderr);
    setDate(Date.now() + 600_000);
    link.mend();
    assert.equal(await rude.closed(), 4002);
  });

  it("is written to, when a host that cannot be written comes first in the URL", async (t) => {
    const url = new URL(await cluster.newDatabase());
    const standby = await Cluster.create();
    await standby.run("start", "database");
    const other = await standby.run("database-url");
    const name = url.pathname.slice(1);
    await psql(other, `CREATE DATABASE ${name}`);
    await psql(other, `ALTER DATABASE ${name} SET default_transaction_read_only = on`);
    await psql(other, `ALTER ROLE tercet PASSWORD '${url.password}'`);
    const database = url.href.replace("@", `@${new URL(other).host},`);
    await assertPlayable(await serve(t, { database }));
    assert.equal(await psql(url.href, "SELECT count(*) FROM rooms"), "1");
  });

  for (const mode of ["session", "transaction"]) {
    it(`serves two nodes through PgBouncer in ${mode} mode`, async (t) => {
      const database = await startPgBouncer(t, await cluster.newDatabase(), mode);
      const nodes = await times(2, () => serve(t, { database }));
      await times(8, async (i) => {
        const [ada] = await begin(nodes[i % 2], SOLO);
        await getJson(nodes[i % 2].url, `/v1/games/${(await ada.playOut()).game}`);
        assert.ok(!ada.messages.some(hasNotice("storage_down")));
      });
    });
  }

  it("that holds another program's tables is refused, with advice that works through PgBouncer", async (t) => {
    const url = await cluster.newDatabase();
    await psql(url, "CREATE TABLE recipes (name text)");
    const database = await startPgBouncer(t, url, "transaction");
    assertOneLineFailure(await failToStart(database), /another program.*CREATE SCHEMA/);
    await psql(url, "CREATE SCHEMA tercet AUTHORIZATION tercet");
    await assertPlayable(await serve(t, { database }));
    assert.equal(await psql(url, "SELECT count(*) FROM tercet.rooms"), "1");
  });
});
