import assert from "node:assert/strict";
import { test } from "node:test";
import { skippedAtEndOf } from "../support/calendar.js";
import { getAll, getJson, request } from "../support/http.js";
import { newRoom } from "../support/player.js";
import { eventually } from "../support/wait.js";
import { assertNotAllowed, assertStatus, hasNotice, refusalOf } from "./checks.js";
import { serve, storedOf, suite } from "./fixture.js";
import { JUNIOR, begin, beginAgainst, gather, playTogether, solo, win } from "./play.js";

const rename = (server, token, fields) => server.ask("PUT /v1/me", { token }, fields);

suite("an identity", () => {
  test("has its new name on another device, within the server's limit", async (t) => {
    const server = await serve(t, { "max-name-length": 10 });
    const [{ token }] = await gather(server);
    assert.equal((await server.must("GET /v1/server")).max_name_length, 10);
    assert.equal((await rename(server, token, { name: " Zoe\u0308 " })).json.name, "Zoë");
    for (const [send, cause] of [
      [{ name: "x".repeat(11) }, /10/],
      [{ name: "\u200D" }, /name/],
      [{ name: 7 }, /name/],
      [{}, /name/],
      [undefined, /JSON|name/],
    ]) {
      const { status, json } = await rename(server, token, send);
      assert.equal(status, 400);
      assert.match(json.message, cause);
    }
    assert.equal((await rename(server, "made-up", { name: "Bo" })).status, 401);

    const [elsewhere] = await gather(server, {}, [{ token, name: "Made up", keep_name: true }]);
    assert.deepEqual([elsewhere.welcome.name, elsewhere.me.name], ["Zoë", "Zoë"]);
  });

  test("is 'Ada 2' only in a room that has a look-alike", async (t) => {
    const server = await serve(t);
    const players = await begin(server, JUNIOR, ["Ada", "Ada", "Ada\u200D"]);
    await playTogether(players);
    const visible = (rows) => rows.map(({ name }) => name.replace("\u200D", ""));
    assert.deepEqual(visible(players[0].state.players), ["Ada", "Ada 2", "Ada 3"]);
    const ratings = await server.list("/v1/ratings?variant=junior");
    assert.deepEqual(visible(ratings), ["Ada", "Ada", "Ada"]);
  });

  test("that is deleted is put out of its room, and leaves no name in the database", async (t) => {
    const server = await serve(t, { "idle-room-ms": 50 });
    const past = await win(server, JUNIOR, ["Ada", "Forgettable"]);
    await Promise.all(past.map((player) => player.close()));
    const { token } = past[1];
    const [ada, gone] = await begin(server, JUNIOR, ["Ada", { token, name: "Forgettable" }]);
    await gone.must({ type: "chat", text: "Goodbye" });
    assert.deepEqual(await storedOf(server, ["Forgettable"]), ["Forgettable"]);

    await server.must("DELETE /v1/me", gone);
    assert.equal(await gone.closed(), 1000);
    assert.ok(gone.messages.some(hasNotice("identity_deleted")));
    const again = server.join(ada.room, { token, must_be_known: true });
    assertNotAllowed(await refusalOf(again), "deleted");
    await eventually(async () => (await storedOf(server, ["Forgettable"])).length === 0);
    for (const { room } of [ada, past[0]]) {
      const newcomer = await server.join(room);
      await newcomer.must({ type: "rename", name: "Cy" });
      assert.doesNotMatch(JSON.stringify(newcomer.messages), /Forgettable/);
    }
  });

  test("that is deleted loses its name wherever it was shown, and nobody else does", async (t) => {
    if (skippedAtEndOf("day", t)) return;
    const server = await serve(t);
    const { url } = server;
    const people = [];
    for (const name of ["Forgettable", "Ada", "Forgettable"]) {
      const [{ token }] = await gather(server, {}, [name]);
      await rename(server, token, { public: true });
      people.push({ name, token });
    }
    const [gone, ada, namesake] = people;
    for (const person of people) {
      await (await beginAgainst(1, server, JUNIOR, person)).playOut();
      for (const settings of [JUNIOR, { deal: "daily" }]) await solo(server, settings, person);
    }
    const duel = async (host) => {
      const players = await begin(server, { ...JUNIOR, public: true }, [host, ada]);
      const { game } = await playTogether(players);
      for (const player of players) await player.must({ type: "chat", text: "Well played" });
      const { room } = players[0];
      const { player } = await getJson(url, "/v1/me", host.token);
      const paths = [`/v1/games/${game}`, `/v1/rooms/${room}/history`];
      return {
        room,
        paths: [...paths.flatMap((it) => [it, `${it}.csv`]), `/v1/players/${player}`],
      };
    };
    const [theirs, namesakes] = [await duel(gone), await duel(namesake)];

    const read = async (path) => (await request(url, path, { token: ada.token })).text;
    const visit = async (room) => {
      const visitor = await server.join(room, { name: "Cy", watch: true });
      await visitor.must({ type: "leave" });
      return JSON.stringify(visitor.messages);
    };
    const viewsOf = ({ room, paths }) => Promise.all([visit(room), ...paths.map(read)]);
    const haveName = (views) => views.map((text) => text.includes("Forgettable"));
    const lists = ["scores?rules=classic&", "ratings?", "ladder?", "daily?"];
    const namesOn = async (list) => (await server.names(`/v1/${list}variant=junior`)).sort();
    const lobby = async () => (await getAll(url, "/v1/rooms")).map((it) => it.host_name).sort();
    assert.deepEqual(haveName(await viewsOf(theirs)), Array(6).fill(true));
    for (const list of lists) {
      assert.deepEqual(await namesOn(list), ["Ada", "Forgettable", "Forgettable"], list);
    }

    assertStatus(await server.ask("DELETE /v1/me", gone), 204);
    await eventually(async () => !haveName(await viewsOf(theirs)).includes(true));
    await eventually(async () => String(await lobby()) === "Ada,Forgettable");
    for (const text of (await viewsOf(theirs)).slice(0, 5)) assert.match(text, /Ada/);
    assert.deepEqual(haveName(await viewsOf(namesakes)), Array(6).fill(true));
    for (const list of lists) assert.deepEqual(await namesOn(list), ["Ada", "Forgettable"], list);
  });

  test("that the server does not know is refused if the client asks, and else replaced", async (t) => {
    const [{ token }] = await gather(await serve(t));
    const other = await serve(t);
    const join = (fields) => other.join(newRoom(), { token, create: {}, ...fields });
    assertNotAllowed(await refusalOf(join({ must_be_known: true })), "unknown_token");
    assert.notEqual((await join()).token, token);
  });
});
