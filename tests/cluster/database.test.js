// Servers and PostgreSQL, with no proxy.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, it } from "node:test";
import { FIXTURE, checkRecords } from "../e2e/release-2.js";
import { skippedAtEndOf } from "../support/calendar.js";
import { getJson, request, withoutClocks } from "../support/http.js";
import { Player, newRoom } from "../support/player.js";
import { binary, run, tempDir } from "../support/process.js";
import { startServer } from "../support/server.js";
import { eventually } from "../support/wait.js";
import { Cluster } from "./cluster.js";
import { startLink } from "./postgres.js";

const LENIENT = ["--no-rate-limits", "--min-set-ms", 0];
const SOLO = { more_cards: "auto" };

const startNode = (url, ...args) => startServer({ args: ["--database", url, ...LENIENT, ...args] });

/** A link to the database that breaks in place of the next `link.toLose` requests, or commits' answers. */
async function startFlakyLink(databaseUrl, loses) {
  const link = { toLose: 0, lost: 0 };
  link.url = await startLink(databaseUrl, (node, database) => {
    const forward = (from, to, isAtRisk) =>
      from.on("data", (bytes) => {
        if (link.toLose === 0 || !isAtRisk(bytes)) return to.write(bytes);
        link.toLose -= 1;
        link.lost += 1;
        database.destroy();
      });
    forward(node, database, () => loses === "request");
    forward(database, node, (bytes) => loses === "answer" && bytes.includes("COMMIT"));
    node.on("close", () => database.destroy());
    database.on("close", () => node.destroy());
  });
  return link;
}

describe("PostgreSQL as the store", () => {
  let cluster;

  before(async () => {
    cluster = await Cluster.create();
    await cluster.run("start", "database");
  });

  it("is set up once by nodes that start together", async () => {
    for (let attempt = 0; attempt < 3; attempt++) {
      const url = await cluster.newDatabase();
      const nodes = await Promise.all(Array.from({ length: 5 }, () => startNode(url)));
      const room = newRoom();
      for (const [at, node] of nodes.entries()) {
        const player = await Player.join(node.url, room, { create: {} });
        assert.equal(player.state.players.length, at + 1);
      }
      for (const node of nodes) assert.equal((await node.stop()).code, 0);
    }
  });

  for (const [when, loses, times] of [
    ["the link breaks before its commit", "request", 1],
    ["the answer to its commit is lost", "answer", 1],
    ["the answer is lost again and again", "answer", 3],
  ]) {
    it(`applies a move once when ${when}`, async (t) => {
      const link = await startFlakyLink(await cluster.newDatabase(), loses);
      const node = await startNode(link.url);
      t.after(() => node.stop());
      const player = await Player.join(node.url, newRoom(), { create: SOLO });
      await player.must({ type: "start" });

      let claims = 0;
      while (player.state.phase !== "over") {
        // Near the end of the deck any claim may be the last, whose commit also records the game.
        if (claims < 3 || player.state.cards_left <= 3) link.toLose = times;
        assert.ok((await player.move()).ok);
        assert.equal(player.me.score, ++claims);
      }

      assert.ok(link.lost >= 3 * times);
      const { items } = await getJson(node.url, "/v1/me/games", player.token);
      assert.deepEqual(
        items.map(({ game, sets }) => ({ game, sets })),
        [{ game: player.state.game, sets: claims }],
      );
      const { steps } = await getJson(node.url, `/v1/games/${player.state.game}`);
      assert.equal(steps.filter(({ cards }) => cards).length, claims);
    });
  }

  it("makes play wait while it is away, and logs no password", async (t) => {
    const url = await cluster.newDatabase();
    const node = await startNode(url, "--log-level", "debug");
    t.after(() => node.stop());
    const player = await Player.join(node.url, newRoom(), { create: SOLO });
    await player.must({ type: "start" });
    const readiness = async () => (await request(node.url, "/readyz")).status;

    await cluster.run("stop", "database");
    const claim = player.move();
    await player.received(({ code }) => code === "storage_down");
    assert.equal(await readiness(), 503);
    assert.equal((await request(node.url, "/healthz")).status, 200);
    assert.equal(player.me.score, 0);

    await cluster.run("start", "database");
    await player.received(({ code }) => code === "storage_up");
    if (!(await claim).ok) await player.move();
    assert.equal(player.me.score, 1);
    await eventually(async () => (await readiness()) === 200);
    assert.ok(!node.output().includes(new URL(url).password));
  });

  it("is refused in one line, with no password, when its URL is wrong", async () => {
    const { host } = new URL(await cluster.run("database-url"));
    for (const url of [
      `postgresql://tercet:hunter2@${host}/tercet`,
      `postgresql://tercet@${host}/tercet?password=hunter2`,
      `postgresql://tercet:hunter2%zz@${host}/tercet`,
      `postgresql://tercet:hunter2@${host}/tercet?colour=red`,
      `postgresql://tercet:hunter2@[::1/tercet`,
      `postgresql://tercet:hunter2@127.0.0.1:${cluster.port}/tercet`,
    ]) {
      const flags = ["--listen", "127.0.0.1:0", "--database", url];
      const { code, stdout, stderr } = await run(binary("tercet-server"), flags);
      assert.ok(code > 0, url);
      assert.match(stderr, /^.+\n$/);
      assert.doesNotMatch(stdout + stderr, /hunter2/);
    }
  });

  it("takes over release 2's SQLite file, which is left as it was", async (t) => {
    const [url, data] = [await cluster.newDatabase(), tempDir()];
    copyFileSync(`${FIXTURE}.db`, join(data, "tercet.db"));
    const { code, stderr } = await run(binary("tercet-server"), ["copy-to", url, "--data", data]);
    assert.equal(code, 0, stderr);
    assert.ok(readFileSync(join(data, "tercet.db")).equals(readFileSync(`${FIXTURE}.db`)));
    const node = await startNode(url);
    t.after(() => node.stop());
    await checkRecords(node.url);
  });

  it("takes over all of a SQLite server's data", async (t) => {
    if (skippedAtEndOf("day", t)) return;
    const old = await startServer({ args: LENIENT });
    const play = async (name, create) => {
      const player = await Player.join(old.url, newRoom(), { name, create });
      await player.must({ type: "start" });
      return player;
    };
    const [finisher, puzzler, midway, banned] = await Promise.all([
      play("Zoë 🦊", SOLO),
      play("Bo", { deal: "daily" }),
      play("Cy", SOLO),
      play("Di", SOLO),
    ]);
    const { game } = await finisher.playOut();
    await puzzler.playOut();
    await midway.move();
    const operate = (...args) => run(binary("tercet-server"), [...args, "--data", old.data]);
    await operate("ban", (await getJson(old.url, "/v1/me", banned.token)).player);
    const paths = ["me", "me/games", "scores?rules=classic", "daily", "ratings", `games/${game}`];
    const readAll = ({ url }) =>
      Promise.all(
        paths.map((path) => getJson(url, `/v1/${path}`, finisher.token).then(withoutClocks)),
      );
    const original = await readAll(old);
    await old.stop();

    const url = await cluster.newDatabase();
    const copy = await operate("copy-to", url);
    assert.equal(copy.code, 0, copy.stderr);
    assert.match(copy.stdout + copy.stderr, /games/);
    assert.ok((await operate("copy-to", url)).code > 0, "it copied into a database in use");

    const node = await startNode(url);
    t.after(() => node.stop());
    assert.deepEqual(await readAll(node), original);
    const { token } = banned;
    await assert.rejects(Player.join(node.url, newRoom(), { token, create: {} }), /banned/);
    const back = await Player.join(node.url, midway.room, { token: midway.token });
    assert.deepEqual([back.state.table, back.me.score], [midway.state.table, 1]);
    await back.playOut();
    const newcomer = await Player.join(node.url, newRoom(), { name: "Ed", create: SOLO });
    await newcomer.must({ type: "start" });
    await newcomer.playOut();
  });
});
