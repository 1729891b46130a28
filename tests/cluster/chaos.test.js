// Many games go on while nodes and the database fail. Afterwards, all that any player was shown
// must fit one history of each room, and that history must be the one in the database.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { findMatches, keyOf } from "../support/cards.js";
import { getAll, getJson } from "../support/http.js";
import { eventually } from "../support/wait.js";
import { Cluster } from "./cluster.js";
import { Roamer } from "./roamer.js";
import { checkHistory } from "./history.js";

const ROOMS = 24;
const PATIENCE_MS = 60_000;

/** A room of two who race each other through game after game. */
class Table {
  #finishing = false;
  #stopped = false;

  static async open(url, room) {
    const table = new Table();
    const create = { more_cards: "auto" };
    table.room = room;
    table.roamers = [
      await Roamer.join(url, room, { name: "Ada", create }),
      await Roamer.join(url, room, { name: "Bo" }),
    ];
    table.playing = table.roamers.map((roamer) => table.#play(roamer));
    return table;
  }

  async #play(roamer) {
    while (!this.#stopped) {
      await sleep(Math.random() * 500);
      const { player } = roamer;
      const { phase, seq: seen } = player.state;
      if (player.closure) continue;
      // Nothing waits for a reply, so that claims are in flight whenever something fails.
      if (phase === "playing") {
        player.send({ type: "claim", cards: findMatches(player.state)[0], seen });
      } else if (!this.#finishing && phase !== "paused") {
        player.send({ type: "start", seen });
      }
    }
  }

  /** How many sets each of the two has seen taken. */
  get progress() {
    const isSet = (event) => event.kind === "set_taken";
    return this.roamers.map(({ states }) => states.filter((s) => s.events.some(isSet)).length);
  }

  get sockets() {
    return this.roamers.flatMap((roamer) => roamer.sockets);
  }

  /** Plays the running game out, and starts no other. */
  async finish() {
    this.#finishing = true;
    // A reply comes after the state of every earlier message, so no `start` is left in flight.
    await Promise.all(this.roamers.map(({ player }) => player.ask({ type: "hint" })));
    const isOver = ({ player }) => player.state.phase === "over";
    await eventually(() => this.roamers.every(isOver), `the end in ${this.room}`, PATIENCE_MS);
  }

  async stop() {
    this.#stopped = true;
    await Promise.all([...this.playing, ...this.roamers.map((roamer) => roamer.stop())]);
  }
}

describe("a cluster under play", () => {
  let cluster;
  let tables = [];

  before(async () => {
    cluster = await Cluster.up();
    const rooms = Array.from({ length: ROOMS }, (_, n) => `table-${n}`);
    tables = await Promise.all(rooms.map((room) => Table.open(cluster.url, room)));
  });

  after(() => Promise.all(tables.map((table) => table.stop())));

  async function everyGameGoesOn() {
    const marks = tables.map((table) => table.progress);
    const stuck = () =>
      tables.filter((table, t) => table.progress.some((sets, p) => sets < marks[t][p] + 2));
    const what = () => `play in ${stuck().map(({ room }) => room)}\n${cluster.output()}`;
    await eventually(() => stuck().length === 0, what, PATIENCE_MS);
  }

  /** Cuts every connection, so that each room goes to its place on the ring. */
  async function rebalanceOnto(node) {
    await cluster.untilServing(node);
    for (const { roamers } of tables) for (const { player } of roamers) player.drop();
    await everyGameGoesOn();
    assert.ok((await cluster.connections(node)) > 0, `node ${node} has no players`);
  }

  async function signal(part, name) {
    process.kill(await cluster.pid(part), name);
  }

  it("spreads the rooms over the nodes", async () => {
    await everyGameGoesOn();
    for (const node of [1, 2, 3]) assert.ok((await cluster.connections(node)) > 0);
  });

  it("goes on when a node is killed, and when it comes back", async () => {
    await signal("node1", "SIGKILL");
    await everyGameGoesOn();
    await cluster.run("start", 1);
    await rebalanceOnto(1);
  });

  it("goes on when a node is frozen, and when it thaws", async () => {
    await signal("node2", "SIGSTOP");
    await everyGameGoesOn();
    await signal("node2", "SIGCONT");
    await everyGameGoesOn();
    await rebalanceOnto(2);
  });

  it("goes on while the nodes restart one by one", async () => {
    for (const node of [1, 2, 3]) {
      await cluster.run("stop", node);
      await cluster.run("start", node);
      await cluster.untilServing(node);
      await everyGameGoesOn();
    }
  });

  it("brings a room's other player along when it moves to an added node", async () => {
    await cluster.run("start", 4);
    await cluster.untilServing(4);
    const stayers = tables.map(({ roamers }) => roamers[1].player);
    for (const { roamers } of tables) roamers[0].player.drop();
    await everyGameGoesOn();
    assert.ok((await cluster.connections(4)) > 0);
    assert.ok(stayers.some((player) => player.closure?.code === 1012));
  });

  it("waits for a database that restarts, and says so", async () => {
    const notices = (table, code) =>
      table.sockets.flatMap(({ messages }) => messages).filter((sent) => sent.code === code).length;
    const marks = tables.map((table) => notices(table, "storage_down"));
    await cluster.run("stop", "database");
    await eventually(
      () => tables.every((table, t) => notices(table, "storage_down") > marks[t]),
      "every room to be told",
    );
    await cluster.run("start", "database");
    await everyGameGoesOn();
  });

  it("goes on after the database crashes", async () => {
    await signal("database", "SIGQUIT");
    await eventually(async () => !(await cluster.pids()).database);
    await cluster.run("start", "database");
    await everyGameGoesOn();
  });

  // A node that lives on stores its rooms whole again, and so would hide a commit that was lost.
  it("goes on after the database and every node crash at once", async () => {
    const { database, node1, node2, node3, node4 } = await cluster.pids();
    process.kill(database, "SIGQUIT");
    for (const node of [node1, node2, node3, node4]) process.kill(node, "SIGKILL");
    await eventually(async () => String(Object.keys(await cluster.pids())) === "proxy");
    await cluster.run("up");
    await everyGameGoesOn();
  });

  it("goes on when failures overlap", async () => {
    for (let round = 0; round < 8; round++) {
      const [frozen, killed] = [1, 2].map((offset) => ((round + offset) % 4) + 1);
      await signal(`node${frozen}`, "SIGSTOP");
      await signal(`node${killed}`, "SIGKILL");
      // Sometimes HAProxy notices the frozen node, and sometimes it does not.
      await sleep(Math.random() * 3000);
      await cluster.run("start", killed);
      await signal(`node${frozen}`, "SIGCONT");
    }
    await everyGameGoesOn();
  });

  it("ends every game", async () => {
    await Promise.all(tables.map((table) => table.finish()));
  });

  it("has lost no set that was shown, and awarded no card twice", async (t) => {
    let [games, sets] = [0, 0];
    for (const { roamers } of tables) {
      const shown = checkHistory(roamers);
      for (const { id, taken, players } of shown) {
        const replay = await getJson(cluster.url, `/v1/games/${id}`);
        const steps = replay.steps.filter((step) => step.cards);
        const cards = steps.flatMap((step) => step.cards);
        assert.equal(new Set(cards).size, cards.length, `a card was awarded twice in ${id}`);
        const stored = steps.map((step) => `${step.player} ${keyOf(step.cards)}`);
        assert.deepEqual(
          stored.filter((set) => taken.includes(set)),
          taken,
        );
        for (const player of players) {
          assert.equal(player.score, steps.filter((step) => step.player === player.id).length);
        }
        games += 1;
        sets += taken.length;
      }
      for (const { player } of roamers) {
        const listed = (await getAll(cluster.url, "/v1/me/games", player.token)).map((g) => g.game);
        assert.equal(new Set(listed).size, listed.length, "a game was recorded twice");
        assert.ok(listed.includes(shown.at(-1).id));
      }
    }
    assert.ok(games >= ROOMS);
    const sockets = tables.flatMap((table) => table.sockets).length;
    t.diagnostic(`${games} games, ${sets} sets shown, ${sockets - 2 * ROOMS} reconnections`);
  });

  it("has logged no password", async () => {
    const { password } = new URL(await cluster.run("database-url"));
    assert.ok(!cluster.output().includes(password));
  });
});
