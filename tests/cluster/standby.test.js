// The cluster guide's own example: verified TLS, and a synchronous standby.

import assert from "node:assert/strict";
import { appendFileSync, copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, it } from "node:test";
import {
  assertOneLineFailure,
  begin,
  hasNotice,
  runServer,
  serve,
  takeMatch,
} from "../e2e/fixture.js";
import { succeed } from "../hosting/play.js";
import { makeCertificate } from "../hosting/proxy.js";
import { ROOT } from "../support/process.js";
import { eventually } from "../support/wait.js";
import { Cluster } from "./cluster.js";
import { portOf, psql, withPort } from "./postgres.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const dataOf = ({ dir }) => join(dir, "database/data");
const SOLO = { more_cards: "auto" };

async function giveToPostgres({ dir }) {
  if (process.getuid() === 0) await succeed("chown", ["-R", "postgres:", join(dir, "database")]);
}

describe("a primary and a standby, set up as the guide says", () => {
  let primary, standby, primaryUrl, standbyUrl, certificate;

  /** The guide's URL, with this cluster's password, hosts and authority. */
  function guideUrl({ ca }) {
    const hosts = [primaryUrl, standbyUrl].map((url) => `localhost:${portOf(url)}`);
    return read("docs/cluster.md")
      .match(/^ *database = (.*)/m)[1]
      .replace(/PASSWORD@[^/]+/, `${new URL(primaryUrl).password}@${hosts}`)
      .replace(/(?<=sslrootcert=)[^&]+/, ca);
  }

  before(async () => {
    [primary, standby] = [await Cluster.create(), await Cluster.create()];
    certificate = await makeCertificate("localhost");
    await primary.run("start", "database");
    primaryUrl = await primary.run("database-url");
    standbyUrl = withPort(primaryUrl, standby.port + 10);
    await primary.run("stop", "database");

    copyFileSync(certificate.cert, join(dataOf(primary), "database.pem"));
    copyFileSync(certificate.key, join(dataOf(primary), "database.key"));
    const settings = read("deploy/cluster/postgresql.conf").replaceAll("'/etc/postgresql/", "'");
    appendFileSync(join(dataOf(primary), "postgresql.conf"), settings);
    await giveToPostgres(primary);
    await primary.run("start", "database");

    mkdirSync(join(standby.dir, "database"));
    const flags = ["--write-recovery-conf", "--checkpoint=fast", "--no-sync"];
    await succeed("pg_basebackup", [...flags, "--dbname", primaryUrl, "--pgdata", dataOf(standby)]);
    await giveToPostgres(standby);
    await standby.run("start", "database");
  });

  it("are refused by a node that cannot verify their certificate", async () => {
    const database = guideUrl(await makeCertificate("localhost"));
    const result = await runServer(["--listen", "127.0.0.1:0", "--database", database]);
    assertOneLineFailure(result, /PostgreSQL/);
    assert.equal(await psql(primaryUrl, "SELECT to_regclass('rooms')"), "");
  });

  it("show no move while the standby is absent, and pile up no connections", async (t) => {
    const node = await serve(t, { database: guideUrl(certificate), threads: 1 });
    const [ada] = await begin(node, SOLO);
    await standby.run("stop", "database");
    ada.move().catch(() => {});
    await ada.received(hasNotice("storage_down"));

    // The node gives up each try after some seconds. Its session must end, and the next must wait too.
    const query = "SELECT pid FROM pg_stat_activity WHERE wait_event = 'SyncRep'";
    const waiting = async () => (await psql(primaryUrl, query)).match(/\d+/g) ?? [];
    let first;
    await eventually(async () => (first = await waiting()).length > 0, "a session that waits");
    const areReplaced = (pids) => pids.length > 0 && !pids.some((pid) => first.includes(pid));
    await eventually(async () => areReplaced(await waiting()), "abandoned sessions to end", 45_000);
    assert.equal(ada.me.score, 0);

    await standby.run("start", "database");
    await ada.received(hasNotice("storage_up"));
    await ada.playOut();
  });

  it("lose no move that was shown when the standby takes over", async (t) => {
    const node = await serve(t, { database: guideUrl(certificate) });
    const [ada] = await begin(node, SOLO);
    for (let set = 0; set < 3; set++) await takeMatch(ada);
    // PostgreSQL's immediate shutdown, which sends the standby nothing more.
    process.kill(await primary.pid("database"), "SIGQUIT");
    await node.kill();

    await psql(standbyUrl, "ALTER SYSTEM SET synchronous_standby_names = ''");
    await psql(standbyUrl, "SELECT pg_reload_conf(), pg_promote()");
    const restarted = await node.restart();
    const back = await eventually(() => restarted.rejoin(ada).catch(() => undefined));
    assert.deepEqual([back.state.table, back.me.score], [ada.state.table, 3]);
    await back.playOut();
  });
});
