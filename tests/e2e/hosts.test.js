// What belongs to a room's owner, to a stand-in, and to anyone who was there.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DECK } from "../support/cards.js";
import { eventually } from "../support/wait.js";
import { assertNotAllowed, assertRefused, assertStatus, hasEvent, refusalOf } from "./checks.js";
import { serve, storedOf, suite } from "./fixture.js";
import {
  APART,
  ONE_SET,
  PAIR,
  TEACHER,
  begin,
  configure,
  enrol,
  gather,
  playRound,
  takeMatch,
} from "./play.js";
import { linesOf } from "./rows.js";

const OWNERS_SWITCHES =
  "host_starts code real_names programs approval public locked chat hide_scores podium_only";

suite("a room", () => {
  test("lets a stand-in pause, but do nothing that is its owner's", async (t) => {
    const server = await serve(t);
    const [ada, bo, cy] = await begin(server, {}, ["Ada", "Bo", "Cy"]);
    await ada.close();
    const { settings, owner } = await bo.until(({ host }) => host === bo.id);
    assert.deepEqual([owner, bo.welcome.owner], [ada.id, undefined]);
    for (const type of ["pause", "resume", "stop"]) await bo.must({ type });
    for (const message of [
      ...OWNERS_SWITCHES.split(" ").map((name) => configure({ [name]: !settings[name] })),
      configure({ title: "Mine" }),
      configure({ starts_at: Date.now() + 3_600_000 }),
      ...["hand_over", "readmit", "remove"].map((type) => ({ type, player: cy.id })),
    ]) {
      assertNotAllowed(await bo.ask(message), "not_maker");
    }
    const path = `/v1/rooms/${ada.room}`;
    for (const [route, body] of [
      [`DELETE ${path}`],
      [`GET ${path}/members`],
      [`GET ${path}/roster`],
      [`POST ${path}/roster`, { names: ["Mia"] }],
      [`POST ${path}/roster/${cy.id}/renew`],
    ]) {
      assertStatus(await server.ask(route, bo, body), 403, "not_maker");
    }
  });

  test("keeps a stand-in from changing a start time's event, an open round or a podium", async (t) => {
    const server = await serve(t);
    const [start, stop, pause] = ["start", "stop", "pause"].map((type) => ({ type }));
    const moreRounds = configure({ rounds: 3 });
    for (const [settings, prepare, messages] of [
      [{ starts_at: Date.now() + 3_600_000 }, () => {}, [start, moreRounds]],
      [{ open_ms: 3_600_000 }, (owner) => owner.must(start), [stop, pause]],
      [{}, (owner, ada) => playRound(owner, [ada], [1]), [start, moreRounds]],
    ]) {
      const [owner, ada] = await gather(server, { ...APART, ...settings }, [TEACHER, "Ada"]);
      await prepare(owner, ada);
      await owner.close();
      await ada.until(({ standing_in }) => standing_in);
      for (const message of messages) assertNotAllowed(await ada.ask(message), "not_maker");
    }
  });

  test("that is locked lets its owner back in after leaving, as its host", async (t) => {
    const server = await serve(t);
    const [ada] = await gather(server, {}, PAIR);
    await ada.must(configure({ locked: true }));
    await ada.must({ type: "leave" });
    assert.equal((await server.rejoin(ada)).state.host, ada.id);
  });

  test("does not seat a teacher who opens its plain link next day", async (t) => {
    const first = await serve(t);
    const [{ room, token }] = await gather(first, APART, [TEACHER]);
    await first.stop();
    const { welcome } = await (await first.restart()).join(room, { token });
    assert.deepEqual([welcome.owner, welcome.watching], [true, true]);
  });

  test("does not count or list a projector", async (t) => {
    const server = await serve(t);
    const [ada] = await gather(server, { real_names: true });
    const projector = await server.join(ada.room, { projector: true, keep_name: true });
    const eve = await server.join(ada.room, { name: "Eve", watch: true });
    const { watching, spectators } = await ada.received(({ spectators }) =>
      spectators?.some(({ id }) => id === eve.id),
    );
    assert.deepEqual([projector.welcome.watching, watching, spectators.length], [true, 1, 1]);
  });

  test("shows its past games to a spectator who has gone", async (t) => {
    const server = await serve(t);
    const people = ["Ada", { name: "Eve", watch: true }];
    const [ada, eve] = await begin(server, ONE_SET, people);
    const { game } = await ada.playOut();
    await eve.must({ type: "leave" });
    const { items } = await server.must(`GET /v1/rooms/${ada.room}/history`, eve);
    assert.equal(items[0].players[0].game, game);
  });
});

suite("an owner", () => {
  test("hands the room to a person, with all its powers, across a restart", async (t) => {
    const first = await serve(t);
    const [ada, bo] = await gather(first, {}, PAIR);
    await ada.must({ type: "add_bot", level: 1 });
    for (const player of [ada.state.players.at(-1).id, "p99"]) {
      assertNotAllowed(await ada.ask({ type: "hand_over", player }), "no_such_player");
    }
    await ada.must({ type: "hand_over", player: bo.id });
    const { owner, host } = await bo.received(hasEvent("handed_over"));
    assert.deepEqual([owner, host], [bo.id, bo.id]);
    const server = await first.crash();
    const isHost = async (person) => (await server.must("GET /v1/me/rooms", person)).items[0].host;
    assert.deepEqual([await isHost(ada), await isHost(bo)], [false, true]);
    assertStatus(await server.ask(`DELETE /v1/rooms/${ada.room}`, ada), 403);
    await (await server.rejoin(bo)).must(configure({ locked: true }));
  });

  test("sees whom they removed, and can let them back in", async (t) => {
    const server = await serve(t);
    const [ada, bo] = await gather(server, {}, PAIR);
    await ada.must({ type: "remove", player: bo.id });
    const { items } = await server.must(`GET /v1/rooms/${ada.room}/members`, ada);
    assert.deepEqual(linesOf(items, "name removed"), ["Ada undefined", "Bo true"]);
    await ada.must({ type: "readmit", player: bo.id });
    assert.equal((await server.rejoin(bo)).id, bo.id);
  });

  test("deletes the room with its history, its code and the names given to it", async (t) => {
    const server = await serve(t);
    const settings = { ...APART, real_names: true, code: true };
    const [teacher, pupil] = await gather(server, settings, [TEACHER, { real_name: "Lovelace" }]);
    await playRound(teacher, [pupil], [1]);
    assert.deepEqual(await storedOf(server, ["Lovelace"]), ["Lovelace"]);
    const path = `/v1/rooms/${teacher.room}`;
    const [{ link }] = await enrol(server, teacher, ["Noether"]);
    await server.must(`DELETE ${path}`, teacher);

    assert.equal(await pupil.closed(), 1012);
    assertRefused(await refusalOf(server.rejoin(pupil)), "room_not_found");
    assertStatus(await server.ask(`GET ${path}/history`, teacher), 404);
    assertStatus(await server.ask(`GET /v1/codes/${teacher.state.code}`), 404);
    assertStatus(await server.useLink(link), 403, "bad_link");
    assert.deepEqual((await server.must("GET /v1/me/rooms", pupil)).items, []);
    assert.deepEqual(await storedOf(server, ["Lovelace", "Noether"]), []);

    const next = await server.join(teacher.room, { create: {} });
    assert.deepEqual((await server.must(`GET ${path}/history`, next)).items, []);
  });

  test("gives a title of up to 60 characters at any time, which names the downloads", async (t) => {
    const server = await serve(t);
    const [ada] = await begin(server);
    assertRefused(await ada.ask(configure({ title: "é".repeat(61) })), "bad_message");
    for (const [title, shown] of [
      ["é".repeat(60), "é".repeat(60)],
      ["", null],
      [' 7b "Mathe"/数学 ', '7b "Mathe"/数学'],
    ]) {
      await ada.must(configure({ title }));
      assert.equal(ada.state.settings.title, shown);
    }
    const { headers } = await server.ask(`GET /v1/rooms/${ada.room}/history.csv`, ada);
    assert.match(decodeURIComponent(headers["content-disposition"]), /7b.*Mathe[^/]*数学/);
  });
});

suite("your rooms", () => {
  const roomsOf = async (server, person, query = "") =>
    (await server.must(`GET /v1/me/rooms${query}`, person)).items;

  test("are those that you own or sat in, latest first, until you take one off", async (t) => {
    const server = await serve(t);
    const [ada] = await gather(server, { title: "Mine" }, [TEACHER]);
    const me = { token: ada.token };
    const [, guest] = await begin(server, { title: "Bo's", deck: DECK }, ["Bo", me]);
    await takeMatch(guest);
    await gather(server, { title: "Watched" }, ["Cy", { ...me, watch: true }]);
    const rooms = await roomsOf(server, ada);
    assert.deepEqual(linesOf(rooms, "title host people names unfinished"), [
      "Bo's false 2 Bo true",
      "Mine true 1  undefined",
    ]);
    await eventually(async () => (await roomsOf(server, ada))[0].present === 2);

    await guest.close();
    await server.must(`DELETE /v1/me/rooms/${guest.room}`, ada);
    assert.deepEqual(linesOf(await roomsOf(server, ada), "title"), ["Mine"]);
    await server.rejoin(guest);
    assert.deepEqual(linesOf(await roomsOf(server, ada), "title"), ["Bo's", "Mine"]);
  });

  test("can leave out the finished games that you played alone", async (t) => {
    const server = await serve(t);
    const [ada] = await begin(server, ONE_SET);
    assert.equal((await roomsOf(server, ada, "?shared=1")).length, 1);
    await ada.playOut();
    assert.equal((await roomsOf(server, ada, "?shared=1")).length, 0);
    assert.equal((await roomsOf(server, ada)).length, 1);
  });
});

suite("the server's activity", () => {
  test("counts the people who play, and those who wait for a match", async (t) => {
    const server = await serve(t);
    const activity = () => server.must("GET /v1/activity");
    assert.deepEqual(await activity(), { playing: 0, waiting: 0, matches: [] });
    const [ada] = await gather(server, {}, PAIR);
    await ada.must({ type: "add_bot", level: "beginner" });
    await ada.must({ type: "start" });
    await server.join((await server.must("GET /v1/match?variant=ultra")).room);
    await eventually(async () => linesOf([await activity()], "playing waiting")[0] === "2 1");
    assert.deepEqual((await activity()).matches, [{ variant: "ultra", waiting: 1 }]);
  });
});
