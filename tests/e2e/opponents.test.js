import assert from "node:assert/strict";
import { test } from "node:test";
import { getJson, request } from "../support/http.js";
import { eventually } from "../support/wait.js";
import { assertNotAllowed, assertRefused, hasEvent, ofType, refusalOf } from "./checks.js";
import { serve, suite } from "./fixture.js";
import {
  AUTO,
  JUNIOR,
  PAIR,
  begin,
  beginAgainst,
  configure,
  gather,
  inStep,
  solo,
} from "./play.js";
import { fieldOf } from "./rows.js";

suite("opponents", () => {
  test("a quick match pairs two strangers, starts by itself and needs both for a rematch", async (t) => {
    const server = await serve(t);
    const find = (query) => server.must(`GET /v1/match?${query}`);
    const enter = async (name) => server.join((await find("variant=junior")).room, { name });
    const ada = await enter("Ada");
    await eventually(async () => (await find("variant=junior&count=1")).waiting === 1);
    assert.notEqual((await find("variant=ultra")).room, ada.room);
    const bo = await enter("Bo");
    assert.equal(bo.room, ada.room);
    assert.notEqual((await enter("Cy")).room, ada.room);

    await ada.until(({ phase }) => phase === "playing");
    for (const type of ["stop", "pause"]) assertNotAllowed(await ada.ask({ type }), "no_host");
    await ada.playOut();
    await inStep([ada, bo]);
    assert.equal((await server.list("/v1/ratings?variant=junior")).length, 2);
    await bo.must({ type: "start" });
    assert.deepEqual([bo.state.phase, bo.me.ready], ["over", true]);
    await ada.received(hasEvent("offered"));
    const [state] = await Promise.all([ada.next(ofType("state")), ada.must({ type: "start" })]);
    assert.equal(state.phase, "countdown");
  });

  test("a quick match never pairs a declared program with a person", async (t) => {
    const server = await serve(t);
    const find = async (query = "") => (await server.must(`GET /v1/match${query}`)).room;
    const ada = await server.join(await find());
    const refusal = await refusalOf(server.join(ada.room, { program: true }));
    assertRefused(refusal, "room_full", "no_seat");
    const first = await server.join(await find("?program=1"), { program: true });
    assertRefused(await refusalOf(server.join(first.room)), "room_full", "no_seat");
    assert.deepEqual([await find(), await find("?program=1")], [ada.room, first.room]);
  });

  test("the rival is marked as one, and beating it is on no list", async (t) => {
    const server = await serve(t);
    const ada = await beginAgainst("rival", server, { ...JUNIOR, rules: "settle" });
    const { result } = await ada.playOut();
    assert.deepEqual(fieldOf(result.players, "rival"), [undefined, true]);
    assert.match(result.players[1].bot, /^(beginner|\d+)$/, "an ordinary level");
    assert.equal((await server.list("/v1/me/games", ada))[0].rival, true);
    assert.deepEqual(await server.list("/v1/ladder?variant=junior"), []);
  });

  test("the rival's strength follows a person to a new room, in that variant alone", async (t) => {
    const server = await serve(t);
    const [{ token }] = await gather(server);
    const meet = (variant) => beginAgainst("rival", server, { ...AUTO, variant }, { token });
    const levelIn = async (variant) => (await meet(variant)).state.players[1].bot;
    const [junior, standard] = [await levelIn("junior"), await levelIn("standard")];
    for (let game = 0; game < 3; game++) await (await meet("junior")).playOut();
    assert.ok(Number(await levelIn("junior")) > (Number(junior) || 0));
    assert.equal(await levelIn("standard"), standard);
  });

  test("a program is shown as one, and a room can keep it out", async (t) => {
    const server = await serve(t);
    const [ada, script] = await gather(server, { public: true }, ["Ada", { program: true }]);
    assert.equal(script.me.program, true);
    await eventually(async () => (await server.list("/v1/rooms"))[0]?.programs === 1);
    await ada.must(configure({ programs: false }));
    assertNotAllowed(await refusalOf(server.join(ada.room, { program: true })), "no_programs");
  });

  test("a profile is shown only by choice, and only with games from public rooms", async (t) => {
    const server = await serve(t);
    const [ada, bo] = await begin(server, { ...JUNIOR, public: true }, PAIR);
    const { game } = await ada.playOut();
    const { token } = ada;
    await solo(server, JUNIOR, { token });
    const path = `/v1/players/${(await getJson(server.url, "/v1/me", token)).player}`;
    assert.equal((await request(server.url, path)).status, 404);

    await server.must("PUT /v1/me", ada, { public: true });
    const { games, against } = await getJson(server.url, path, bo.token);
    assert.deepEqual([fieldOf(games, "game"), against], [[game], { won: 0, tied: 0, lost: 1 }]);
    const ratings = await server.list("/v1/ratings?variant=junior");
    assert.deepEqual(fieldOf(ratings, "profile"), [true, undefined]);
  });
});
