import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually } from "../support/wait.js";
import {
  assertNotAllowed,
  assertOneLineFailure,
  assertRefused,
  assertStatus,
  hasNotice,
  refusalOf,
} from "./checks.js";
import { guardedRoutes, publicId, serve, succeed, suite } from "./fixture.js";
import { JUNIOR, begin, gather, solo, win } from "./play.js";
import { namesIn } from "./rows.js";

const LISTED = { rules: "settle", variant: "junior" };

const listedNames = async (server) => (await server.names("/v1/scores?variant=junior")).sort();

suite("moderating a running server", () => {
  test("rooms and players give the ids that the other commands take", async (t) => {
    const server = await serve(t);
    const [ada, rude] = await gather(server, {}, ["Ada", "Rude Näme"]);
    const id = await publicId(server, rude);
    const rooms = await succeed(server, "rooms");
    for (const part of [ada.room, id, "Rude Näme"]) assert.ok(rooms.includes(part), rooms);
    const found = await succeed(server, "players", "rude");
    assert.ok(found.includes(id) && !found.includes("Ada"), found);
  });

  test("close-room ends that room for good, and no other", async (t) => {
    const server = await serve(t);
    const [[ada], [bo]] = [await begin(server), await begin(server)];
    await succeed(server, "close-room", ada.room.toUpperCase());
    assert.equal(await ada.closed(), 1012);
    assertRefused(await refusalOf(server.rejoin(ada)), "room_not_found");
    assert.ok((await bo.move()).ok);
  });

  test("a ban ends a player's sockets and keeps them out until it is lifted", async (t) => {
    const server = await serve(t);
    const [ada, rude] = await gather(server, {}, ["Ada", "Rude"]);
    const id = await publicId(server, rude);
    await succeed(server, "ban", id);
    assert.equal(await rude.closed(), 4002);
    assert.ok(rude.messages.some(hasNotice("banned")));
    assert.deepEqual(namesIn(await ada.until((state) => state.players.length === 1)), ["Ada"]);
    assertNotAllowed(await refusalOf(server.rejoin(rude)), "banned");
    await succeed(server, "unban", id);
    await eventually(() => server.rejoin(rude).catch(() => false));
  });

  for (const flags of [{}, { password: "trifle" }]) {
    test(`a ban holds on every route but those for leaving, with ${JSON.stringify(flags)}`, async (t) => {
      const server = await serve(t, flags);
      const [rude] = await gather(server, {}, [flags]);
      await succeed(server, "ban", await publicId(server, rude));
      await rude.closed();
      const routes = guardedRoutes({ room: rude.room }).filter(
        (it) => !it.startsWith("DELETE /v1/me?"),
      );
      for (const route of routes) {
        const { status, json } = await server.ask(route, rude);
        assert.deepEqual([status, json?.reason], [403, "banned"], route);
      }
      assertStatus(await server.ask("POST /v1/session", rude, flags), 403, "banned");
      const joining = gather(server, {}, [{ ...flags, token: rude.token }]);
      assertNotAllowed(await refusalOf(joining), "banned");
      await server.must("DELETE /v1/me", rude);
    });
  }

  test("remove-scores gives a cheat's opponent their rating back, once, until it is undone", async (t) => {
    const server = await serve(t);
    const duel = (...people) => win(server, JUNIOR, people);
    const [{ token }] = await duel("Ada", "Bo");
    const me = () => server.must("GET /v1/me", { token });
    const rating = async () => (await me()).standings[0].rating;
    const before = await rating();
    const [cheat, ada] = await duel("Cheat", { token });
    const cheated = await rating();
    assert.ok(cheated < before);

    const id = await publicId(server, cheat);
    for (let i = 0; i < 2; i++) await server.command("remove-scores", id);
    assert.deepEqual([await rating(), (await me()).refunds.length], [before, 1]);
    await (await server.rejoin(ada)).received(hasNotice("rating_refunded"));
    await succeed(server, "restore-scores", id);
    assert.deepEqual([await rating(), (await me()).refunds], [cheated, undefined]);
  });

  test("hide-name keeps a player off the lists, after later games too", async (t) => {
    const server = await serve(t);
    await solo(server, LISTED, "Ada");
    const rude = await solo(server, LISTED, "Rude");
    assert.deepEqual(await listedNames(server), ["Ada", "Rude"]);
    await succeed(server, "hide-name", await publicId(server, rude));
    await solo(server, LISTED, { name: "Rude", token: rude.token });
    assert.deepEqual(await listedNames(server), ["Ada"]);
  });

  test("remove-scores takes out one game, or all", async (t) => {
    const server = await serve(t);
    await solo(server, LISTED, "Ada");
    const cheat = await solo(server, LISTED, "Cheat");
    const id = await publicId(server, cheat);
    await succeed(server, "remove-scores", id, "--game", cheat.state.game);
    assert.deepEqual(await listedNames(server), ["Ada"]);
    await solo(server, LISTED, { name: "Cheat", token: cheat.token });
    assert.deepEqual(await listedNames(server), ["Ada", "Cheat"]);
    await succeed(server, "remove-scores", id);
    assert.deepEqual(await listedNames(server), ["Ada"]);
  });

  test("a room or player that is not there is an error that names it", async (t) => {
    const server = await serve(t);
    for (const command of ["close-room", "ban", "unban", "hide-name", "remove-scores"]) {
      assertOneLineFailure(await server.command(command, "nobody"), /nobody/);
    }
  });

  test("players finds a new name, as anyone would type it, and takes % as text", async (t) => {
    const server = await serve(t);
    const [ivan] = await gather(server, {}, ["Old name", "Ada"]);
    await ivan.must({ type: "rename", name: "Иван" });
    assert.match(await succeed(server, "players", "иван"), RegExp(await publicId(server, ivan)));
    for (const [name, typed] of [
      ["Zoë Müller", "zoe muller"],
      ["ＲＵＤＥ", "rude"],
      ["Ru\u200Dth", "ruth"],
      ["Strauß", "strauss"],
    ]) {
      const id = await publicId(server, (await gather(server, {}, [name]))[0]);
      assert.match(await succeed(server, "players", typed), RegExp(id), typed);
    }
    for (const text of ["%", "_", "Old name"]) {
      assert.doesNotMatch((await server.command("players", text)).stdout, /Иван|Ada/, text);
    }
  });
});
