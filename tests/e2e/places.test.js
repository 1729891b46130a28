// Who is placed where, in one game and over rounds, and whose game counts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DECK } from "../support/cards.js";
import { request } from "../support/http.js";
import { assertNotAllowed } from "./checks.js";
import { serve, suite } from "./fixture.js";
import {
  JUNIOR,
  ONE_SET,
  PAIR,
  TEACHER,
  begin,
  beginAgainst,
  claimWrongly,
  gather,
  inStep,
  startRound,
  takeMatch,
  takeMatches,
} from "./play.js";
import { columnOf, linesOf, namesIn } from "./rows.js";

/** Each player's "place name points" once a round has been played. */
async function standingsAfter(viewer, round) {
  const { players } = await viewer.received((message) => message.scored && message.round === round);
  return linesOf(players, "place name points");
}

suite("places in a game", () => {
  test("whoever is removed while behind is placed last, marked and not rated", async (t) => {
    const server = await serve(t);
    const [ada, , cy] = await begin(server, JUNIOR, ["Ada", "Bo", "Cy"]);
    await takeMatch(cy);
    await inStep([ada, cy]);
    await takeMatches(ada, 2);
    await ada.must({ type: "remove", player: cy.id });
    const { result } = await ada.playOut();
    assert.deepEqual(linesOf(result.players, "name left"), [
      "Ada undefined",
      "Bo undefined",
      "Cy true",
    ]);
    assert.deepEqual(await server.names("/v1/ratings?variant=junior"), PAIR);
  });

  test("a later renaming changes neither the replay nor its CSV", async (t) => {
    const server = await serve(t);
    const [ada] = await begin(server, ONE_SET, PAIR);
    const { game } = await ada.playOut();
    await ada.must({ type: "rename", name: "Countess" });
    assert.deepEqual(namesIn(await server.must(`GET /v1/games/${game}`)), PAIR);
    const { text } = await request(server.url, `/v1/games/${game}.csv`);
    assert.deepEqual(columnOf(text, "name"), PAIR);
  });

  test("against the computer a pause or a hint unranks, and the history says which", async (t) => {
    const server = await serve(t);
    for (const [reason, ...types] of [["hint"], ["pause", "resume"]]) {
      const ada = await beginAgainst("beginner", server, { ...JUNIOR, hints: true });
      assert.equal(ada.state.spoilable, true);
      for (const type of [reason, ...types]) await ada.must({ type });
      const { game } = await ada.playOut();
      const [mine] = await server.list("/v1/me/games", ada);
      const { unranked } = await server.must(`GET /v1/games/${game}`);
      assert.deepEqual([mine.game, mine.ranked, unranked], [game, false, reason]);
    }
  });
});

suite("places over rounds", () => {
  for (const [when, settings] of [
    ["under settle", { rules: "settle", level: "tutorial" }],
    ["with a time limit", { time_limit_ms: 3_600_000 }],
  ]) {
    test(`apart, ${when}, they go by score and not by finishing`, async (t) => {
      const apart = { deck: DECK, seating: "apart", first_to: 3, ...settings };
      const [teacher, ada, bo] = await gather(await serve(t), apart, [TEACHER, "Ada", "Bo"]);
      await startRound(teacher, [ada, bo]);
      for (let i = 0; i < 4; i++) await claimWrongly(ada);
      await ada.playOut();
      await takeMatches(bo, 2);
      await teacher.must({ type: "stop" });
      assert.deepEqual(await standingsAfter(teacher, 1), ["1 Bo 1", "2 Ada 0"]);
    });
  }

  test("a tie is worth half, and total score parts those with equal points", async (t) => {
    const settings = { deck: DECK, seating: "groups", rounds: 3 };
    const [teacher, ada, bo] = await gather(await serve(t), settings, [TEACHER, "Ada", "Bo"]);
    const play = async (round, adas, bos) => {
      await startRound(teacher, [ada, bo]);
      await takeMatches(ada, adas);
      await bo.until((state) => state.players.some(({ sets }) => sets === adas));
      await takeMatches(bo, bos);
      await teacher.must({ type: "stop" });
      await Promise.all([ada, bo].map((each) => each.until(({ phase }) => phase !== "playing")));
      return standingsAfter(teacher, round);
    };
    assert.deepEqual(await play(1, 1, 1), ["1 Ada 0.5", "1 Bo 0.5"]);
    assert.deepEqual(await play(2, 1, 0), ["1 Ada 1.5", "2 Bo 0.5"]);
    assert.deepEqual(await play(3, 0, 2), ["1 Bo 1.5", "2 Ada 1.5"]);
  });

  test("a computer player takes a seat, and sets, at any table", async (t) => {
    const settings = { ...ONE_SET, seating: "groups", group_size: 2 };
    const [teacher] = await gather(await serve(t), settings, [TEACHER]);
    for (let i = 0; i < 4; i++) await teacher.must({ type: "add_bot", level: 10 });
    await teacher.must({ type: "start" });
    const { players } = await teacher.received((message) => message.scored);
    const setsAtTables = players.map(({ table, sets }) => `${table}: ${sets}`);
    assert.deepEqual(setsAtTables.sort(), ["1: 0", "1: 1", "2: 0", "2: 1"]);
  });

  test("with rounds at one table too, only the host starts one or moves a team", async (t) => {
    const settings = { ...ONE_SET, rounds: 2, teams: 2 };
    const [ada, bo] = await begin(await serve(t), settings, PAIR);
    assertNotAllowed(await ada.ask({ type: "start" }), "game_running");
    await bo.playOut();
    assertNotAllowed(await bo.ask({ type: "start" }), "not_host");
    assertNotAllowed(await bo.ask({ type: "set_team", player: bo.id, team: 1 }), "not_host");
    await ada.must({ type: "start" });
  });

  test("a deal that was studied at one table and played at another is on no list", async (t) => {
    const server = await serve(t);
    const [scout] = await begin(server, { ...JUNIOR, seating: "apart" });
    const late = await server.join(scout.room, { name: "Late" });
    const { game } = await late.playOut();
    const [{ not_counted }] = (await server.must(`GET /v1/games/${game}`)).players;
    assert.deepEqual(not_counted, ["no_list"]);
    assert.deepEqual(await server.list("/v1/scores?rules=classic&variant=junior"), []);
  });

  test("the replay of a table that is over is no way to see the deal early", async (t) => {
    const settings = { ...ONE_SET, seating: "apart" };
    const [teacher, quick, slow] = await gather(await serve(t), settings, [TEACHER, "Ada", "Bo"]);
    await startRound(teacher, [quick, slow]);
    const { game } = await quick.playOut();
    await slow.received(({ tables }) => tables?.some(({ over }) => over));
    assert.ok(!JSON.stringify(slow.messages).includes(game));
    await slow.playOut();
    await slow.received(({ tables }) => tables?.some((table) => table.game === game));
  });
});
