// What nodes that share a database promise, one rule at a time.

import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { after, before, describe, it } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { METRICS_SPELLINGS } from "../hosting/proxy.js";
import { skippedAtEndOf } from "../support/calendar.js";
import { findMatches } from "../support/cards.js";
import { getJson, metric, request, withoutClocks } from "../support/http.js";
import { Player, newRoom } from "../support/player.js";
import { whileFrozen } from "../support/process.js";
import { eventually } from "../support/wait.js";
import { Cluster, MISSING_ROOMS } from "./cluster.js";

const SOLO = { more_cards: "auto" };

describe("three nodes behind HAProxy", () => {
  let cluster;
  let nodes;

  before(async () => {
    cluster = await Cluster.up();
    nodes = [1, 2, 3].map((number) => cluster.nodeUrl(number));
  });

  after(() => cluster.run("down"));

  /** Waits until every node gives the same answer, and one that satisfies `isReady`. */
  async function agreed(path, isReady, token) {
    let answers;
    await eventually(
      async () => {
        answers = await Promise.all(nodes.map((node) => getJson(node, path, token)));
        answers = answers.map(withoutClocks);
        return answers.every((one) => isReady(one) && isDeepStrictEqual(one, answers[0]));
      },
      () => `agreement on ${path}: ${JSON.stringify(answers)}`,
    );
    return answers[0];
  }

  it("sends every spelling of a room to one node", async () => {
    const counts = () => Promise.all(nodes.map((node) => metric(node, MISSING_ROOMS)));
    const used = new Set();
    for (let n = 0; n < 20; n++) {
      const before = await counts();
      for (const spelling of [`club-${n}`, `CLUB-${n}`, `Club-${n}?from=phone`]) {
        await assert.rejects(Player.join(cluster.url, spelling), /room_not_found/);
      }
      const asked = (await counts()).map((count, node) => count - before[node]);
      assert.deepEqual([...asked].sort(), [0, 0, 3], `club-${n}`);
      used.add(asked.indexOf(3));
    }
    assert.equal(used.size, 3);
  });

  it("keeps /metrics from the public", async () => {
    for (const path of METRICS_SPELLINGS) {
      const [response] = await once(get(cluster.url, { path, agent: false }), "response");
      assert.ok([403, 404].includes(response.resume().statusCode), path);
    }
    assert.equal((await request(cluster.url, "/r/metrics")).status, 200);
  });

  it("closes an idle room's sockets when another node takes the room", async () => {
    const room = newRoom();
    const first = await Player.join(nodes[0], room, { create: {} });
    await first.must({ type: "start" });
    const second = await Player.join(nodes[1], room, { name: "Bo" });
    assert.deepEqual(second.state.table, first.state.table);
    assert.equal(await first.closed(), 1012);
    second.drop();
  });

  it("shows nothing more from a node that was displaced while frozen", async () => {
    const room = newRoom();
    const first = await Player.join(nodes[0], room, { create: SOLO });
    await first.must({ type: "start" });
    const [cards] = findMatches(first.state);
    const shown = first.state.seq;

    await whileFrozen(await cluster.pid("node1"), async () => {
      first.send({ type: "claim", id: 99, cards });
      const second = await Player.join(nodes[1], room, { name: "Bo" });
      await second.must({ type: "claim", cards });
    });

    assert.equal(await first.closed(), 1012);
    assert.equal(first.state.seq, shown);
    assert.ok(!first.messages.some((message) => message.id === 99 && message.ok));
    const back = await Player.join(nodes[2], room, { token: first.token });
    const scores = Object.fromEntries(back.state.players.map(({ name, score }) => [name, score]));
    assert.deepEqual(scores, { Ada: 0, Bo: 1 });
    back.drop();
  });

  it("knows an identity, its games and its high score on every node", async () => {
    const player = await Player.join(nodes[0], newRoom(), { name: "Cy", create: SOLO });
    await player.must({ type: "start" });
    const { game } = await player.playOut();
    await agreed("/v1/me", ({ name }) => name === "Cy", player.token);
    await agreed("/v1/me/games", ({ items }) => items[0]?.game === game, player.token);
    await agreed("/v1/scores?rules=classic", ({ items }) => items[0]?.name === "Cy");
    await agreed(`/v1/games/${game}`, ({ finished }) => finished);
    player.drop();
  });

  it("has the same ratings on every node", async () => {
    const room = newRoom();
    const winner = await Player.join(nodes[1], room, { name: "Di", create: SOLO });
    const loser = await Player.join(nodes[1], room, { name: "Ed" });
    await winner.must({ type: "start" });
    await loser.until(({ phase }) => phase === "playing");
    await loser.move();
    await winner.until(({ seq }) => seq === loser.state.seq);
    await winner.playOut();
    const hasRating = ({ standings }) => standings.some(({ rating }) => rating !== null);
    for (const { token } of [winner, loser]) await agreed("/v1/me", hasRating, token);
    await agreed("/v1/ratings", () => true);
    for (const player of [winner, loser]) player.drop();
  });

  it("lists every node's public rooms on every node", async () => {
    const hosts = await Promise.all(
      nodes.map((node) => Player.join(node, newRoom(), { create: { public: true } })),
    );
    const { items } = await agreed("/v1/rooms", (list) => list.items.length === 3);
    assert.deepEqual(items.map(({ room }) => room).sort(), hosts.map(({ room }) => room).sort());
    for (const host of hosts) host.drop();
    await agreed("/v1/rooms", (list) => list.items.length === 0);
  });

  it("deals the same daily puzzle on every node", async (t) => {
    if (skippedAtEndOf("day", t)) return;
    const tables = new Set();
    for (const node of nodes) {
      const player = await Player.join(node, newRoom(), { create: { deal: "daily" } });
      await player.must({ type: "start" });
      tables.add(String((await player.until(({ phase }) => phase === "playing")).table));
      player.drop();
    }
    assert.equal(tables.size, 1);
  });

  it("pairs strangers, and finds a short code, whichever node is asked", async () => {
    const find = (node, more = "") => getJson(node, `/v1/match?variant=junior${more}`);
    const ada = await Player.join(cluster.url, (await find(nodes[0])).room);
    await eventually(async () => (await find(nodes[1], "&count=1")).waiting === 1);
    const bo = await Player.join(cluster.url, (await find(nodes[2])).room, { name: "Bo" });
    await ada.received(({ phase }) => phase === "countdown");

    const host = await Player.join(nodes[0], newRoom(), { create: { code: true } });
    await agreed(`/v1/codes/${host.state.code}`, ({ room }) => room === host.room);
    for (const player of [ada, bo, host]) player.drop();
  });

  const post = async (node, path, token, send) =>
    (await request(node, path, { method: "POST", token, send })).json;

  it("adds a device on one node with a code from another, and signs it out on a third", async () => {
    const laptop = await Player.join(nodes[0], newRoom(), { name: "Gus", create: {} });
    const { link } = await post(nodes[0], "/v1/me/link", laptop.token);
    const tries = await Promise.all(
      nodes.map((node) => post(node, "/v1/session", undefined, { link })),
    );
    const admitted = tries.filter(({ token }) => token);
    assert.deepEqual(
      admitted.map(({ name }) => name),
      ["Gus"],
    );

    const [{ token }] = admitted;
    const phone = await Player.join(nodes[1], newRoom(), { token, create: {} });
    await request(nodes[2], "/v1/session", { method: "DELETE", token });
    await phone.received(({ code }) => code === "signed_out");
    for (const node of nodes) assert.equal((await request(node, "/v1/me", { token })).status, 401);
    await laptop.must({ type: "start" });
    laptop.drop();
  });

  it("lists your rooms on every node, and deletes one that another node holds", async () => {
    const host = await Player.join(nodes[0], newRoom(), { create: { title: "Club" } });
    const { token, room } = host;
    const { items } = await agreed("/v1/me/rooms", (list) => list.items[0]?.present === 1, token);
    assert.deepEqual([items[0].room, items[0].title, items[0].host], [room, "Club", true]);
    await request(nodes[1], `/v1/rooms/${room}`, { method: "DELETE", token });
    await host.closed();
    await agreed("/v1/me/rooms", (list) => list.items.length === 0, token);
    await assert.rejects(Player.join(nodes[0], room, { token }), /room_not_found/);
  });

  it("changes a roster on one node while the class plays on another", async () => {
    const create = { real_names: true, locked: true };
    const teacher = await Player.join(nodes[0], newRoom(), { create, real_name: "Ms Okafor" });
    const roster = `/v1/rooms/${teacher.room}/roster`;
    const { items } = await post(nodes[1], roster, teacher.token, { names: ["Mia", "Noah"] });
    const [{ id, link }] = items;
    const { token } = await post(nodes[2], "/v1/session", undefined, { link });
    const mia = await Player.join(nodes[0], teacher.room, { token, keep_name: true });
    assert.deepEqual([mia.id, mia.me.name], [id, "Mia"]);

    await post(nodes[2], `${roster}/${id}/renew`, teacher.token);
    await mia.closed();
    assert.equal((await post(nodes[1], "/v1/session", undefined, { link })).reason, "bad_link");
    teacher.drop();
  });

  it("enforces a ban on every node", async () => {
    const player = await Player.join(nodes[0], newRoom(), { name: "Flo", create: {} });
    const { token } = player;
    await cluster.operate("ban", (await getJson(nodes[1], "/v1/me", token)).player);
    assert.equal(await player.closed(), 4002);
    for (const node of nodes) {
      const attempt = () => Player.join(node, newRoom(), { token, create: {} });
      await eventually(() =>
        attempt().then(
          (admitted) => admitted.drop(),
          ({ reply }) => reply?.reason === "banned",
        ),
      );
    }
  });

  it("leaves nothing running when it is taken down, and keeps its games", async () => {
    const player = await Player.join(cluster.url, newRoom(), { create: {} });
    await player.must({ type: "start" });
    await cluster.run("down");
    assert.deepEqual(await cluster.pids(), {});
    await assert.rejects(fetch(cluster.url));
    await cluster.run("up");
    const back = await Player.join(cluster.url, player.room, { token: player.token });
    assert.deepEqual(back.state.table, player.state.table);
    back.drop();
  });
});
