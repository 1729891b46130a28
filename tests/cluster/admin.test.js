// The operator's page is the same on every node.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { ADMIN_KEY, Operator, publicId } from "../support/operator.js";
import { Player, newRoom } from "../support/player.js";
import { startServer } from "../support/server.js";
import { eventually } from "../support/wait.js";
import { Cluster } from "./cluster.js";

describe("an operator at one of two nodes on PostgreSQL", () => {
  let cluster;
  let near;
  let far;
  let operator;

  before(async () => {
    cluster = await Cluster.create();
    await cluster.run("start", "database");
    const args = ["--database", await cluster.run("database-url"), "--admin-key", ADMIN_KEY];
    [near, far] = await Promise.all([startServer({ args }), startServer({ args })]);
    operator = new Operator(near.url);
  });

  after(async () => {
    await Promise.all([near?.stop(), far?.stop()]);
    await cluster.run("down");
  });

  const enter = ({ url }, name = "Ada") => Player.join(url, newRoom(), { name, create: {} });

  it("sees each node's own load", async () => {
    const players = [await enter(near), await enter(far), await enter(far)];
    await eventually(async () => {
      const { servers } = await operator.read("load");
      const connections = ({ port }) =>
        servers.find(({ name }) => name.endsWith(`:${port}`))?.samples.at(-1).connections;
      return connections(near) === 1 && connections(far) === 2;
    });
    await Promise.all(players.map((player) => player.close()));
  });

  it("gives notice to the players of both, and ends it from the other", async () => {
    const players = [await enter(near), await enter(far)];
    const told = (code) => Promise.all(players.map((it) => it.received((m) => m.code === code)));
    await operator.act("notice", "We close at four");
    for (const { message } of await told("operator")) assert.equal(message, "We close at four");
    await new Operator(far.url).undo();
    await told("operator_ended");
  });

  it("finds, bans and closes what the other node holds", async () => {
    const [rude, ada] = [await enter(far, "Rude"), await enter(far, "Ada")];
    const [{ people }] = await operator.list(`rooms?name=${rude.room}`);
    assert.equal(people[0].player, await publicId(far.url, rude));
    await operator.act("ban", people[0].player);
    assert.equal(await rude.closed(), 4002);
    await operator.act("close-room", ada.room);
    await ada.closed();
    const log = await new Operator(far.url).list("log");
    assert.deepEqual(
      log.slice(0, 2).map(({ action }) => action),
      ["close-room", "ban"],
    );
  });

  it("is told the store's size, and to back it up with pg_dump", async () => {
    const { engine, bytes } = await operator.read("storage");
    assert.ok(engine === "PostgreSQL" && bytes > 0);
    const answer = await operator.fetch("backup", { method: "POST" });
    assert.equal(answer.status, 400);
    assert.match((await answer.json()).message, /pg_dump/);
  });

  it("is told when the store is down, and reads on when it is back", async () => {
    await cluster.run("stop", "database");
    assert.equal((await operator.fetch("log")).status, 503);
    await cluster.run("start", "database");
    await eventually(async () => (await operator.fetch("log")).ok);
  });
});
