import assert from "node:assert/strict";
import { test } from "node:test";
import { DECK } from "../support/cards.js";
import { metric } from "../support/http.js";
import { newRoom } from "../support/player.js";
import { eventually } from "../support/wait.js";
import { assertNotAllowed, assertRefused, hasEvent, ofType, refusalOf } from "./checks.js";
import { serve, suite, times } from "./fixture.js";
import { PAIR, begin, configure, gather, inStep, takeMatch } from "./play.js";
import { fieldOf, namesIn, scoresIn } from "./rows.js";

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
    const players = await times(8, (i) => server.join(room, { name: "ABCDEFGH"[i], create: {} }));
    assert.equal(players.filter(({ welcome }) => welcome.created).length, 1);
    await inStep(players);
    assert.deepEqual(namesIn(players[0].state).sort(), [..."ABCDEFGH"]);
  });

  test("a device that wakes and reconnects leaves the seat to the one in use", async (t) => {
    const server = await serve(t);
    const [laptop] = await begin(server, { deck: DECK }, [{ client: "laptop" }]);
    const wake = (client) =>
      server.join(laptop.room, { token: laptop.token, client, rejoin: true });
    assertNotAllowed(await refusalOf(wake("phone")), "replaced");
    await takeMatch(laptop);
    const woken = await wake("laptop");
    assert.equal(await laptop.closed(), 4001);
    await takeMatch(woken);
    assert.deepEqual([woken.id, woken.me.connected], [laptop.id, true]);
  });

  test("people who open the link and close the tab fill no room, and are not counted", async (t) => {
    const server = await serve(t, { "max-players": 4 });
    const [ada, ...passing] = await gather(server, { public: true }, [..."ABCD"]);
    await Promise.all(passing.map((player) => player.close()));
    await ada.until(({ players }) => players.filter(({ connected }) => connected).length === 1);
    await server.join(ada.room);
    await eventually(async () => (await server.must("GET /v1/rooms")).items[0]?.players === 2);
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
});

suite("the host", () => {
  test("stop goes back to the waiting room, where the rules can change", async (t) => {
    const [ada, bo] = await begin(await serve(t), {}, PAIR);
    assertNotAllowed(await bo.ask({ type: "stop" }), "not_host");
    await ada.must({ type: "stop", seen: ada.state.seq });
    assert.deepEqual(
      [ada.state.phase, fieldOf(ada.state.events, "kind")],
      ["waiting", ["abandoned"]],
    );
    await ada.must(configure({ variant: "junior" }));
  });

  test("hidden scores reach only the host until the end", async (t) => {
    const settings = { deck: DECK, hide_scores: true, first_to: 2 };
    const [ada, bo] = await begin(await serve(t), settings, PAIR);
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
    const { line: number, ...heard } = await ada.received(ofType("chat"));
    assert.deepEqual([heard, typeof number], [line, "number"]);
    await ada.must(configure({ chat: false }));
    assert.equal(ada.state.seq, seq + 1);
    assertNotAllowed(await bo.ask({ type: "chat", text: "hello?" }), "no_chat");
    await outsider.must({ type: "ping" });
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
