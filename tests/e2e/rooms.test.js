import assert from "node:assert/strict";
import { test } from "node:test";
import { DECK } from "../support/cards.js";
import { metric } from "../support/http.js";
import { newRoom } from "../support/player.js";
import { eventually } from "../support/wait.js";
import {
  assertNotAllowed,
  assertRefused,
  begin,
  gather,
  hasEvent,
  inStep,
  kindsOf,
  namesIn,
  ofType,
  refusalOf,
  scoresIn,
  serve,
  suite,
  takeMatch,
} from "./fixture.js";

const PAIR = ["Ada", "Bo"];

suite("coming and going", () => {
  test("create makes a room once, and an existing room keeps its settings", async (t) => {
    const server = await serve(t);
    const ada = await server.connect();
    assertNotAllowed(await ada.ask({ type: "start" }), "not_joined");
    assertRefused(await ada.ask({ type: "join", name: "Ada" }), "room_not_found");
    await ada.must({ type: "join", name: "Ada", create: { rules: "settle" } });
    const order = ada.messages.map(({ type }) => type).filter((type) => type !== "presence");
    assert.deepEqual(order.slice(2), ["welcome", "state", "reply"]);
    assertNotAllowed(await ada.ask({ type: "join", name: "Ada" }), "already_joined");

    const bo = await server.join(ada.room, { name: "Bo", create: { rules: "classic" } });
    assert.deepEqual([ada.welcome.created, bo.welcome.created], [true, false]);
    assert.deepEqual([bo.state.settings.rules, bo.state.host], ["settle", ada.id]);
  });

  test("many who make the same room at once meet in it", async (t) => {
    const server = await serve(t);
    const room = newRoom();
    const players = await Promise.all(
      [..."ABCDEFGH"].map((name) => server.join(room, { name, create: {} })),
    );
    assert.equal(players.filter(({ welcome }) => welcome.created).length, 1);
    await inStep(players);
    assert.deepEqual(namesIn(players[0].state).sort(), [..."ABCDEFGH"]);
  });

  test("a latecomer plays at once, from zero", async (t) => {
    const server = await serve(t);
    const [ada] = await begin(server, { deck: DECK });
    await takeMatch(ada);
    const bo = await server.join(ada.room, { name: "Bo" });
    assert.deepEqual(scoresIn(bo.state), [1, 0]);
    await takeMatch(bo);
  });

  test("someone who drops keeps seat and score until the next game", async (t) => {
    const server = await serve(t);
    const [ada, bo] = await begin(server, { deck: DECK }, PAIR);
    await takeMatch(bo);
    bo.drop();
    await ada.until((state) => !state.players[1].connected);
    const back = await server.rejoin(bo);
    assert.deepEqual([back.id, back.me.name, back.me.score], [bo.id, "Bo", 1]);
    assert.deepEqual(kindsOf(back.state), ["returned"]);
    await ada.received(hasEvent("returned"));
    back.drop();
    await ada.until((state) => !state.players[1].connected);
    await ada.must({ type: "start" });
    assert.deepEqual(namesIn(ada.state), ["Ada"]);
    assert.ok(kindsOf(ada.state).includes("abandoned"));
  });

  test("a second socket takes the seat, and the first one's end does not disturb it", async (t) => {
    const server = await serve(t);
    const [first] = await begin(server, { deck: DECK });
    const second = await server.rejoin(first);
    assert.equal(await first.closed(), 4001);
    await takeMatch(second);
    assert.deepEqual([second.id, second.me.connected], [first.id, true]);
  });

  test("a token is the same person elsewhere, and an unknown one is replaced", async (t) => {
    const server = await serve(t);
    const [ada] = await gather(server);
    const [elsewhere] = await gather(server, {}, [{ token: ada.token }]);
    assert.equal(elsewhere.token, ada.token);
    for (const token of ["made-up", "", [...ada.token].reverse().join("")]) {
      const stranger = await server.join(ada.room, { token });
      assert.notEqual(stranger.token, token);
      assert.notEqual(stranger.id, ada.id);
    }
  });

  test("leaving gives up the seat and closes with 1000", async (t) => {
    const [ada, bo] = await gather(await serve(t), {}, PAIR);
    await bo.must({ type: "leave" });
    assert.equal(await bo.closed(), 1000);
    assert.deepEqual(namesIn(await ada.received(hasEvent("left"))), ["Ada"]);
  });

  test("a spectator sees all, cannot play, and can take a seat", async (t) => {
    const server = await serve(t);
    const [ada] = await begin(server, { deck: DECK });
    const bo = await server.join(ada.room, { name: "Bo", watch: true });
    assert.deepEqual([bo.welcome.watching, bo.state.events, bo.me], [true, [], undefined]);
    assertNotAllowed(await bo.move(), "spectator");
    const presence = await ada.received((message) => message.watching === 1);
    assert.deepEqual(presence.spectators, [{ id: bo.id, name: "Bo" }]);
    await bo.must({ type: "watch", watch: false });
    await takeMatch(bo);
    await bo.must({ type: "watch", watch: true });
    assert.deepEqual(namesIn(bo.state), ["Ada"]);
  });

  test("an empty room leaves memory, and comes back as it was", async (t) => {
    const server = await serve(t, { "idle-room-ms": 50 });
    const [ada] = await begin(server, { deck: DECK, penalty: "none" });
    await takeMatch(ada);
    assert.equal(await metric(server.url, "tercet_rooms"), 1);
    await ada.close();
    await eventually(async () => (await metric(server.url, "tercet_rooms")) === 0);
    const { state } = await server.rejoin(ada);
    assert.deepEqual(
      [state.phase, state.table, state.settings],
      ["playing", ada.state.table, ada.state.settings],
    );
    assert.ok(state.seq > ada.state.seq);
  });

  test("the result is there for those who left just after the last claim", async (t) => {
    const server = await serve(t);
    const [ada] = await begin(server, { deck: DECK, first_to: 1 });
    ada.send({ type: "claim", cards: DECK.slice(0, 3) });
    await ada.close();
    const back = await server.rejoin(ada);
    assert.deepEqual([back.state.phase, back.state.winners], ["over", [ada.id]]);
  });
});

suite("the host", () => {
  test("only the host runs the room", async (t) => {
    const [ada, bo] = await gather(await serve(t), {}, PAIR);
    assertNotAllowed(await bo.move(), "no_game");
    assertNotAllowed(await bo.ask({ type: "start" }), "not_host");
    await ada.must({ type: "start" });
    for (const message of [
      { type: "start" },
      { type: "pause" },
      { type: "resume" },
      { type: "add_bot", level: 1 },
      { type: "remove", player: ada.id },
      { type: "configure", settings: { chat: false } },
    ]) {
      assertNotAllowed(await bo.ask(message), "not_host");
    }
  });

  test("the rules change only between games, and the room's own settings at any time", async (t) => {
    const [ada] = await gather(await serve(t), { hints: true });
    await ada.must({ type: "configure", settings: { rules: "settle", level: 3 } });
    const { rules, level, hints } = ada.state.settings;
    assert.deepEqual([rules, level, hints], ["settle", "3", true]);
    await ada.must({ type: "start" });
    assertNotAllowed(await ada.ask({ type: "configure", settings: { level: 4 } }), "game_running");
    await ada.must({ type: "configure", settings: { public: true, chat: false } });
  });

  test("a teacher hosts without a seat", async (t) => {
    const server = await serve(t);
    const [teacher] = await gather(server, {}, [{ name: "Miss", watch: true }]);
    assert.deepEqual([teacher.state.host, teacher.state.host_name], [teacher.id, "Miss"]);
    assertNotAllowed(await teacher.ask({ type: "start" }), "no_players");
    await server.join(teacher.room, { name: "Bo" });
    await teacher.must({ type: "start" });
    assert.deepEqual([teacher.state.phase, namesIn(teacher.state)], ["playing", ["Bo"]]);
  });

  test("a stand-in can do all but remove people and lock, until the maker is back", async (t) => {
    const server = await serve(t);
    const [ada, bo, cy] = await gather(server, {}, ["Ada", "Bo", "Cy"]);
    ada.drop();
    await bo.until((state) => state.host === bo.id && state.standing_in);
    assertNotAllowed(await bo.ask({ type: "remove", player: cy.id }), "not_maker");
    assertNotAllowed(await bo.ask({ type: "configure", settings: { locked: true } }), "not_maker");
    await bo.must({ type: "add_bot", level: "beginner" });
    await bo.must({ type: "remove", player: bo.state.players.at(-1).id });
    await bo.must({ type: "start" });
    const back = await server.rejoin(ada);
    assert.deepEqual([back.state.host, back.state.standing_in], [back.id, undefined]);
  });

  test("everyone pressing 'play again' makes one game, with all in it", async (t) => {
    const players = await begin(await serve(t), { deck: DECK, first_to: 1 }, ["Ada", "Bo", "Cy"]);
    await takeMatch(players[0]);
    const [{ seq: seen, anyone_may_start }] = await inStep(players);
    assert.equal(anyone_may_start, true);
    const replies = await Promise.all(players.map((player) => player.ask({ type: "start", seen })));
    assert.deepEqual(replies.map(({ code }) => code).sort(), ["too_late", "too_late", undefined]);
    await inStep(players);
    assert.equal(players[2].states.filter(hasEvent("started")).length, 2);
    assert.deepEqual(scoresIn(players[2].state), [0, 0, 0]);
  });

  test("a pause hides the table and stops the clocks", async (t) => {
    const server = await serve(t);
    const [ada] = await begin(server, { rules: "settle" });
    const { table } = ada.state;
    assertNotAllowed(await ada.ask({ type: "resume" }), "not_paused");
    await ada.must({ type: "pause" });
    const { clocks, unranked } = ada.state;
    const watcher = await server.join(ada.room, { watch: true });
    assert.deepEqual([watcher.state.table, unranked], [Array(12).fill(null), "pause"]);
    assertNotAllowed(await ada.ask({ type: "claim", cards: table.slice(0, 3) }), "paused");
    await ada.must({ type: "resume" });
    assert.deepEqual([ada.state.table, ada.state.clocks], [table, clocks]);
  });

  test("a removed person stays out, and a lock keeps out only the new", async (t) => {
    const server = await serve(t);
    const [ada, bo, cy] = await gather(server, {}, ["Ada", "Bo", "Cy"]);
    assertNotAllowed(await ada.ask({ type: "remove", player: "p99" }), "no_such_player");
    await ada.must({ type: "remove", player: bo.id });
    assert.equal(await bo.closed(), 4002);
    assertNotAllowed(await refusalOf(server.rejoin(bo)), "removed");
    await ada.must({ type: "configure", settings: { locked: true } });
    assertNotAllowed(await refusalOf(server.join(ada.room)), "locked");
    assertNotAllowed(await refusalOf(server.join(ada.room, { watch: true })), "locked");
    await cy.close();
    assert.equal((await server.rejoin(cy)).id, cy.id);
  });

  test("hidden scores reach only the host until the end", async (t) => {
    const players = await begin(
      await serve(t),
      { deck: DECK, hide_scores: true, first_to: 2 },
      PAIR,
    );
    const [ada, bo] = players;
    await takeMatch(bo);
    assert.deepEqual([bo.me.score, bo.me.sets, bo.state.events[0].points], [null, null, undefined]);
    await ada.received((message) => message.type === "scores" && message.players[1].score === 1);
    await takeMatch(bo);
    assert.deepEqual(scoresIn(bo.state), [0, 2]);
    assert.ok(!bo.messages.some(ofType("scores")));
  });
});

suite("outside the game", () => {
  test("chat reaches the room and no other, makes no state, and can be turned off", async (t) => {
    const server = await serve(t);
    const [ada, bo] = await gather(server, {}, PAIR);
    const [outsider] = await gather(server);
    const { seq } = bo.state;
    await bo.must({ type: "chat", text: " <b>hello</b> " });
    const line = { type: "chat", player: bo.id, name: "Bo", text: "<b>hello</b>" };
    assert.deepEqual(await ada.received(ofType("chat")), line);
    await ada.must({ type: "configure", settings: { chat: false } });
    assert.equal(ada.state.seq, seq + 1);
    assertNotAllowed(await bo.ask({ type: "chat", text: "hello?" }), "no_chat");
    assert.ok(!outsider.messages.some(ofType("chat")));
  });

  test("a ping is answered before and after joining, and makes no state", async (t) => {
    const ada = await (await serve(t)).connect();
    await ada.must({ type: "ping" });
    await ada.must({ type: "join", name: "Ada", create: {} });
    await ada.must({ type: "ping" });
    assert.equal(ada.states.length, 1);
  });

  test("everyone's lag is measured and shown", async (t) => {
    const [ada, bo] = await gather(await serve(t), {}, PAIR);
    const { lag_ms } = await ada.received((message) => bo.id in (message.lag_ms ?? {}));
    assert.deepEqual(Object.keys(lag_ms).sort(), [ada.id, bo.id]);
  });
});
