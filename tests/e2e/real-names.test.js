// Who can see and change a name that was given only to one room.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually } from "../support/wait.js";
import { assertNotAllowed, refusalOf } from "./checks.js";
import { serve, suite } from "./fixture.js";
import { APART, TEACHER, configure, gather, playRound } from "./play.js";
import { linesOf, namesIn, rowsIn } from "./rows.js";

const NAMES = ["Lovelace", "Noether"];
const namesSeenIn = (text) => NAMES.filter((name) => text.includes(name));

/** A class that has played one round of two, and a visitor who had its link. */
async function lesson(server, settings) {
  const [teacher, ...pupils] = await gather(
    server,
    { ...APART, real_names: true, rounds: 2, ...settings },
    [TEACHER, ...NAMES.map((real_name) => ({ name: "Otter", real_name }))],
  );
  await pupils[0].must({ type: "chat", text: "Hello" });
  await playRound(teacher, pupils, [2, 0]);
  return { teacher, pupils };
}

suite("in a room with real names", () => {
  test("the owner gets the whole history, and a member their own rows, for good", async (t) => {
    const server = await serve(t);
    const { teacher, pupils } = await lesson(server);
    const visitor = await server.join(teacher.room, { name: "Eve", watch: true });
    const path = `/v1/rooms/${teacher.room}`;
    for (const real_names of [true, false]) {
      await teacher.must(configure({ real_names }));
      for (const [person, names] of [
        [teacher, NAMES],
        [pupils[1], ["Noether"]],
        [visitor, []],
      ]) {
        for (const route of ["history", "history.csv", "progress"]) {
          const { text } = await server.ask(`GET ${path}/${route}`, person);
          assert.deepEqual(namesSeenIn(text), names, `${route}: ${text}`);
        }
        const { own_rows_only = false } = await server.must(`GET ${path}/history`, person);
        assert.equal(own_rows_only, person !== teacher);
      }
    }
    assert.deepEqual(namesSeenIn((await server.ask("GET /v1/me/rooms", pupils[0])).text), []);
  });

  test("a replay shows the names only to the owner, and to each player their own", async (t) => {
    const server = await serve(t);
    const { teacher, pupils } = await lesson(server);
    const [stranger] = await gather(server);
    const [{ game }] = (await server.must("GET /v1/me/games", pupils[0])).items;
    for (const [person, name] of [
      [teacher, "Lovelace"],
      [pupils[0], "Lovelace"],
      [pupils[1], "Player 1"],
      [stranger, "Player 1"],
      [null, "Player 1"],
    ]) {
      const [player] = (await server.must(`GET /v1/games/${game}`, person)).players;
      const [row] = rowsIn((await server.ask(`GET /v1/games/${game}.csv`, person)).text);
      assert.deepEqual(
        [player.name, row.name, player.anonymous ?? false],
        [name, name, name === "Player 1"],
      );
    }
  });

  test("the name of a join is for that room, and is not made the identity's", async (t) => {
    const server = await serve(t);
    const [, pupil] = await gather(server, { real_names: true }, [TEACHER, "Lovelace"]);
    assert.equal(pupil.me.name, "Lovelace");
    assert.equal((await server.must("GET /v1/me", pupil)).name, "Player");
  });

  test("no list and no lobby shows a real name", async (t) => {
    const server = await serve(t);
    const settings = { deck: null, seating: "together", public: true };
    const { teacher, pupils } = await lesson(server, { ...settings, rounds: 3, first_to: 3 });
    await teacher.must({ type: "start" });
    await pupils[0].until(({ phase }) => phase === "playing");
    await pupils[0].playOut();
    await teacher.close();
    await pupils[0].until(({ standing_in }) => standing_in);
    for (const path of ["/v1/ratings", "/v1/rooms"]) {
      const rows = await eventually(async () => (await server.list(path))[0] && server.list(path));
      assert.deepEqual(namesSeenIn(JSON.stringify(rows)), [], path);
    }
  });

  for (const [who, fields] of [
    ["a player", { real_name: "Eve" }],
    ["a spectator", { watch: true }],
    ["a projector", { projector: true }],
  ]) {
    test(`while the owner is away, ${who} who is new sees no name or result`, async (t) => {
      const server = await serve(t);
      const { teacher, pupils } = await lesson(server, { seating: "together" });
      await teacher.close();
      await pupils[0].until(({ standing_in }) => standing_in);
      const visitor = await server.join(teacher.room, { name: "Eve", ...fields });
      await pupils[0].must({ type: "chat", text: "Who is that?" });
      await pupils[1].must({ type: "watch", watch: true });
      await pupils[0].received(({ spectators }) =>
        spectators?.some(({ id }) => id === pupils[1].id),
      );
      const { own_only } = await visitor.untilStandings();
      await visitor.must({ type: "ping" });
      assert.deepEqual([own_only, namesSeenIn(JSON.stringify(visitor.messages))], [true, []]);
      for (const { result, game, players } of visitor.states) {
        assert.deepEqual([result, game, players[0].score], [undefined, undefined, null]);
      }
      assert.equal(pupils[1].state.players[0].name, "Lovelace");

      await server.rejoin(teacher);
      await visitor.until((state) => namesIn(state).includes("Lovelace"));
    });
  }

  test("a name is asked of whoever sits down, from the door or the audience", async (t) => {
    const server = await serve(t);
    const [teacher] = await gather(server, { real_names: true }, [TEACHER]);
    const [{ token }] = await gather(server, {}, ["Otter"]);
    const known = { token, keep_name: true };
    assertNotAllowed(await refusalOf(server.join(teacher.room, known)), "real_name");
    const pupil = await server.join(teacher.room, { ...known, watch: true });
    const sit = { type: "watch", watch: false };
    assertNotAllowed(await pupil.ask(sit), "real_name");
    await pupil.must({ type: "rename", name: "Lovelace" });
    await pupil.must(sit);
    assert.deepEqual(namesIn(pupil.state), ["Lovelace"]);
    assert.equal((await server.must("GET /v1/me", pupil)).name, "Otter");
  });

  test("only the owner changes a name that they gave, or that has a result", async (t) => {
    const server = await serve(t);
    const { teacher, pupils } = await lesson(server);
    const late = await server.join(teacher.room, { real_name: "Germian" });
    await late.must({ type: "rename", name: "Germane" });
    await teacher.must({ type: "rename", player: late.id, name: "Germain" });
    for (const pupil of [late, pupils[0]]) {
      assertNotAllowed(await pupil.ask({ type: "rename", name: "Joker" }), "name_fixed");
      await server.join(teacher.room, { token: pupil.token, name: "Joker", real_name: "Joker" });
    }
    const { items } = await server.must(`GET /v1/rooms/${teacher.room}/members`, teacher);
    assert.deepEqual(linesOf(items, "name").sort(), ["Germain", "Lovelace", "Miss", "Noether"]);
  });
});
