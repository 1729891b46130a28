// A class over a term: its roster, homework and progress.

import assert from "node:assert/strict";
import { test } from "node:test";
import { metric } from "../support/http.js";
import { eventually } from "../support/wait.js";
import { assertNotAllowed, assertRefused, assertStatus, ofType, refusalOf } from "./checks.js";
import { serve, suite } from "./fixture.js";
import {
  APART,
  PAIR,
  TEACHER,
  claimWrongly,
  configure,
  enrol,
  gather,
  inPhase,
  playRound,
  startRound,
  takeMatch,
  takeMatches,
} from "./play.js";
import { fieldOf, linesOf, rowsIn } from "./rows.js";

const DAY_MS = 86_400_000;

const ofRoom = (server, person, route) =>
  server.must(`GET /v1/rooms/${person.room}/${route}`, person);

suite("a roster", () => {
  const use = (server, { link }) => server.must("POST /v1/session", null, { link });

  async function withRoster(server, names, settings) {
    const people = [{ ...TEACHER, password: "trifle" }];
    const [teacher] = await gather(server, { ...APART, real_names: true, ...settings }, people);
    return [teacher, ...(await enrol(server, teacher, names))];
  }

  test("makes any device that pupil, past the password, a lock and approval", async (t) => {
    const first = await serve(t, { password: "trifle" });
    const settings = { locked: true, approval: true };
    const [teacher, ...slips] = await withRoster(first, ["Mia", " Leo ", "Mia"], settings);
    assert.deepEqual(linesOf(slips, "name"), ["Mia", "Leo", "Mia 2"]);
    const server = await first.crash();
    for (let device = 0; device < 2; device++) {
      const { token, pupil, room } = await use(server, slips[1]);
      assert.deepEqual([pupil, room], [true, teacher.room]);
      const { me } = await server.join(room, { token, keep_name: true });
      assert.deepEqual([me.id, me.name], [slips[1].id, "Leo"]);
      const headers = { origin: server.url };
      const cookie = await server.ask("PUT /v1/session/cookie", { token }, undefined, { headers });
      assertStatus(cookie, 403);
      assert.notEqual((await server.must("GET /v1/me", { token })).name, "Leo");
    }
    const { items } = await ofRoom(server, teacher, "roster");
    assert.deepEqual(linesOf(items, "id name link"), linesOf(slips, "id name link"));
    assert.deepEqual(fieldOf(items, "seen_at").map(Boolean), [false, true, false]);
  });

  for (const [how, end] of Object.entries({
    "a new code": (server, teacher, { id }) =>
      server.must(`POST /v1/rooms/${teacher.room}/roster/${id}/renew`, teacher),
    removal: (_, teacher, { id }) => teacher.must({ type: "remove", player: id }),
  })) {
    test(`${how} ends all that came from a pupil's code, and nothing of the next pupil's`, async (t) => {
      const server = await serve(t);
      const [teacher, mia, leo] = await withRoster(server, ["Mia", "Leo"]);
      const [tablet, leos] = [await use(server, mia), await use(server, leo)];
      const phone = await use(server, await server.must("POST /v1/me/link", tablet));
      const unused = await server.must("POST /v1/me/link", tablet);
      const recovery = (await server.ask("POST /v1/me/recovery", tablet)).json;
      const playing = await server.join(teacher.room, { token: phone.token });
      await end(server, teacher, mia);

      await playing.closed();
      for (const device of [tablet, phone])
        assertStatus(await server.ask("GET /v1/me", device), 401);
      for (const { link } of [mia, unused, recovery].filter((it) => it.link)) {
        assertStatus(await server.useLink(link), 403, "bad_link");
      }
      await server.must("GET /v1/me", leos);
      const { items } = await ofRoom(server, teacher, "roster");
      if (how === "removal") assert.deepEqual(linesOf(items, "name"), ["Leo"]);
      else assert.equal((await use(server, items[0])).player, tablet.player);
    });
  }

  test("takes all the names of a request or none, and up to 500", async (t) => {
    const server = await serve(t);
    const many = (count) => Array.from({ length: count }, (_, i) => `Pupil ${i}`);
    const [teacher] = await withRoster(server, many(499));
    const add = (names) => server.ask(`POST /v1/rooms/${teacher.room}/roster`, teacher, { names });
    for (const names of [undefined, "Mia", [7], [" "], ["x".repeat(33)]]) {
      assertStatus(await add(names), 400);
    }
    assert.equal((await add(["Mia", "Leo"])).json.reason, "roster_full");
    const { items } = (await add(["Mia"])).json;
    assert.equal(new Set(linesOf(items, "link")).size, 500);
    // Sixty bits need fifteen of the nineteen letters and digits that codes use.
    assert.ok(items[0].link.replaceAll("-", "").length >= 15, items[0].link);
  });
});

suite("an open round", () => {
  const HOMEWORK = { ...APART, first_to: 2, open_ms: DAY_MS, host_starts: true };

  test("is played once by each, when they come, unseen by the others", async (t) => {
    const first = await serve(t, { "idle-room-ms": 50 });
    const [owner, ada, idle] = await gather(first, HOMEWORK, [TEACHER, "Ada", "Idle"]);
    await owner.must({ type: "start" });
    const { ends_at } = await ada.untilStandings(({ open }) => open);
    await owner.close();
    assert.deepEqual([ada.state.phase, ada.state.table], ["waiting", []]);
    await ada.must({ type: "start" });
    const { game } = await ada.playOut();
    assertNotAllowed(await ada.ask({ type: "start" }), "played_already");
    assert.ok(idle.states.every(({ table }) => table.length === 0));
    await Promise.all([ada.close(), idle.close()]);
    await eventually(async () => (await metric(first.url, "tercet_rooms")) === 0);

    const server = await first.crash();
    const bo = await server.join(ada.room, { name: "Bo" });
    const shown = await bo.untilStandings();
    assert.deepEqual([shown.ends_at, linesOf(shown.players, "name")], [ends_at, ["Bo"]]);
    assert.equal((await bo.ask({ type: "view", table: 1 })).ok, false);
    for (const path of [game, `${game}.csv`]) {
      assertStatus(await server.ask(`GET /v1/games/${path}`, bo), 404);
      await server.must(`GET /v1/games/${path}`, ada);
    }
    assertRefused(await refusalOf(gather(server, { deal: game })), "bad_message", "no_such_deal");
    await bo.must({ type: "start" });
    await inPhase(bo, "playing");
    await takeMatch(bo);

    await (await server.rejoin(owner)).must({ type: "stop" });
    const { players } = await bo.untilStandings(({ scored }) => scored);
    const placed = players.filter(({ place }) => place);
    assert.deepEqual(linesOf(placed, "place name points"), ["1 Ada 1", "2 Bo 0"]);
    await server.must(`GET /v1/games/${game}`, bo);
  });

  test("closes on time, though the server restarts and nobody comes", async (t) => {
    const first = await serve(t);
    const [teacher, ada] = await gather(first, { ...HOMEWORK, open_ms: 4000 }, [TEACHER, "Ada"]);
    await teacher.must({ type: "start" });
    await ada.must({ type: "start" });
    await first.stop();
    const server = await first.restart();
    const round = await eventually(async () => (await ofRoom(server, teacher, "history")).items[0]);
    assert.deepEqual(linesOf(round.players, "name place"), ["Ada 1"]);
  });

  test("needs a table each", async (t) => {
    const refusal = await refusalOf(gather(await serve(t), { open_ms: DAY_MS }));
    assert.equal(refusal.reason, "open_needs_apart");
  });
});

suite("a class's results", () => {
  test("show the teacher everyone's progress, and a pupil their own", async (t) => {
    const server = await serve(t);
    const [teacher, ada, bo] = await gather(server, { ...APART, rounds: 2 }, [TEACHER, ...PAIR]);
    await playRound(teacher, [ada, bo], [1, 2]);
    await startRound(teacher, [ada, bo]);
    await takeMatches(ada, 3);
    await claimWrongly(ada);
    await teacher.must({ type: "stop" });

    // In this time zone it is noon, so both rounds are on one day.
    const now = Date.now();
    const offset = 720 - Math.floor((now % DAY_MS) / 60_000);
    const today = new Date(now).toISOString().slice(0, 10);
    const progress = (person) => ofRoom(server, person, `progress?utc_offset=${offset}`);
    const [whole, own] = [await progress(teacher), await progress(ada)];
    const FIGURES = "sets wrong accuracy";
    assert.deepEqual(linesOf(whole.days, "day sets wrong"), [`${today} 6 1`]);
    assert.deepEqual(linesOf(whole.people, "name"), PAIR);
    assert.deepEqual(own, { people: [whole.people[0]] });
    const [{ days, before, last }] = own.people;
    assert.deepEqual(linesOf([before, last, ...days], FIGURES), ["1 0 1", "3 1 0.75", "4 1 0.8"]);
    assert.deepEqual(linesOf([whole.people[1].last], `${FIGURES} ms_per_set`), ["0 0 null null"]);

    const path = `GET /v1/rooms/${ada.room}/progress`;
    assertStatus(await server.ask(`${path}?utc_offset=x`, ada), 400);
    assert.ok((await server.ask(path, (await gather(server))[0])).status >= 403);
  });

  test("under podium_only tell nobody but the teacher a place below third", async (t) => {
    const server = await serve(t);
    const settings = { ...APART, podium_only: true };
    const [teacher, ...pupils] = await gather(server, settings, [TEACHER, ..."ABCDE"]);
    const phone = await server.join(teacher.room, { projector: true, partial_standings: true });
    const { players } = await playRound(teacher, pupils, [4, 3, 2, 1, 0]);
    assert.deepEqual(linesOf(players, "place name"), ["1 A", "2 B", "3 C", "4 D", "5 E"]);

    const last = pupils.at(-1);
    const shown = await last.untilStandings(({ over }) => over);
    assert.deepEqual(linesOf(shown.players, "place name"), ["1 A", "2 B", "3 C", "null E"]);
    await phone.untilStandings(({ over }) => over);
    assert.doesNotMatch(JSON.stringify(phone.messages.findLast(ofType("standings"))), /"[DE]"/);
    const { items, series } = await ofRoom(server, last, "history");
    const { text } = await server.ask(`GET /v1/rooms/${last.room}/history.csv`, last);
    for (const rows of [items[0].players, series[0].players, rowsIn(text)]) {
      assert.ok(!rows.some(({ place }) => place > 3), JSON.stringify(rows));
    }

    await teacher.must(configure({ podium_only: false }));
    await last.untilStandings(({ players }) => players.at(-1).place === 5);
  });
});
