// PostgreSQL as it is really deployed: far away, behind a pooler, beside a standby, or shared.

import assert from "node:assert/strict";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { before, describe, it } from "node:test";
import {
  assertOneLineFailure,
  assertPlayable,
  begin,
  hasNotice,
  runServer,
  serve,
  times,
} from "../e2e/fixture.js";
import { freePorts } from "../hosting/ports.js";
import { getJson, metric } from "../support/http.js";
import { Program, run } from "../support/process.js";
import { startRelay } from "../support/relay.js";
import { eventually } from "../support/wait.js";
import { Cluster } from "./cluster.js";

const SOLO = { more_cards: "auto" };

const portOf = (url) => Number(new URL(url).port);
const withPort = (url, port) => Object.assign(new URL(url), { port }).href;
const failToStart = (database) => runServer(["--listen", "127.0.0.1:0", "--database", database]);

async function psql(url, text) {
  const { code, stdout, stderr } = await run("psql", [url, "-XAtc", text]);
  assert.equal(code, 0, stderr);
  return stdout.trim();
}

/** A link on which `vanish()` silences the connections so far, as when a machine loses power. */
async function startVanishingLink(url) {
  const pairs = [];
  const listener = createServer((client) => {
    const database = connect(portOf(url), "127.0.0.1");
    for (const socket of [client, database]) socket.on("error", () => {}).unref();
    client.pipe(database).pipe(client);
    pairs.push([client, database]);
  });
  await once(listener.listen(0, "127.0.0.1").unref(), "listening");
  const vanish = () => {
    for (const [client, database] of pairs.splice(0)) {
      client.unpipe();
      database.unpipe().destroy();
    }
  };
  return { url: withPort(url, listener.address().port), vanish };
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
    const link = await startVanishingLink(await cluster.newDatabase());
    const [ada] = await begin(await serve(t, { database: link.url }), SOLO);
    link.vanish();
    ada.move().catch(() => {});
    await ada.received(hasNotice("storage_up"), 45_000);
    await ada.playOut();
    assert.equal(ada.messages.filter(hasNotice("storage_down")).length, 1);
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

  it("that holds another program's tables is refused, and a schema of our own will do", async (t) => {
    const url = await cluster.newDatabase();
    await psql(url, "CREATE TABLE recipes (name text); CREATE SCHEMA tercet_data");
    assertOneLineFailure(await failToStart(url), /another program.*schema/);
    await assertPlayable(
      await serve(t, { database: `${url}?options=-csearch_path%3Dtercet_data` }),
    );
    assert.equal(await psql(url, "SELECT count(*) FROM tercet_data.rooms"), "1");
  });
});
