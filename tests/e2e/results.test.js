// A game has one result, which every view of it shows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { skippedAtEndOf } from "../support/calendar.js";
import { getJson, request } from "../support/http.js";
import { serve, suite, times } from "./fixture.js";
import {
  JUNIOR,
  ONE_SET,
  PAIR,
  TEACHER,
  begin,
  claimWrongly,
  gather,
  inStep,
  takeMatch,
} from "./play.js";
import { linesOf, rowsIn } from "./rows.js";

const rowsOf = (players) => linesOf(players, "place name score");

/** The rows of a finished game by the replay, its CSV, and the room's history and its CSV. */
async function recordsOf(server, person, game) {
  const [replay, history] = [`GET /v1/games/${game}`, `GET /v1/rooms/${person.room}/history`];
  const csvOf = async (route) => rowsIn((await server.ask(`${route}.csv`, person)).text);
  return [
    rowsOf((await server.must(replay)).players).sort(),
    rowsOf(await csvOf(replay)),
    rowsOf((await server.must(history, person)).items[0].players),
    rowsOf(await csvOf(history)).slice(0, 2),
  ];
}

suite("a result", () => {
  test("is the same everywhere, though the leader drops, leaves and the server dies", async (t) => {
    const first = await serve(t);
    const players = await begin(first, JUNIOR, PAIR);
    const [ada, bo] = players;
    // A game of junior has from six to nine sets.
    for (let i = 0; i < 5; i++) await takeMatch(bo);
    bo.drop();
    await ada.until(({ players }) => !players[1].connected);
    const { result, game } = await ada.playOut();
    const rows = ["1 Bo 5", `2 Ada ${ada.me.sets}`];
    assert.deepEqual(rowsOf(result.players), rows);

    await (await first.rejoin(bo)).must({ type: "leave" });
    const second = await first.crash();
    const back = await second.rejoin(ada);
    assert.deepEqual([back.state.result, back.state.winners], [result, [bo.id]]);
    assert.deepEqual(await recordsOf(second, ada, game), Array(4).fill(rows));
    assert.deepEqual(await second.names("/v1/ratings?variant=junior"), ["Bo", "Ada"]);
  });

  test("stays with a teacher who only watched, when the next game has begun", async (t) => {
    const server = await serve(t);
    const players = await begin(server, ONE_SET, [TEACHER, ...PAIR]);
    const [teacher, ada] = players;
    const { game } = await ada.playOut();
    await inStep(players);
    await ada.must({ type: "start" });

    const [mine] = await server.list("/v1/me/games", teacher);
    assert.deepEqual([mine.game, mine.watched, mine.place], [game, true, null]);
    const path = `/v1/rooms/${teacher.room}/history`;
    const { tally, items } = await getJson(server.url, path, teacher.token);
    assert.equal(items[0].players[0].game, game);
    assert.deepEqual(linesOf(tally, "name games wins points"), ["Ada 1 1 1", "Bo 1 0 0"]);

    const [stranger] = await gather(server);
    for (const token of [stranger.token, undefined]) {
      assert.ok((await request(server.url, path, { token })).status >= 401);
    }
  });

  test("has a rank only if it is its player's best", async (t) => {
    if (skippedAtEndOf("week", t)) return;
    const server = await serve(t);
    const [ada] = await gather(server, JUNIOR);
    const ranks = [];
    for (const guesses of [6, 12, 0]) {
      await ada.must({ type: "start" });
      await times(guesses, () => claimWrongly(ada));
      const { game } = await ada.playOut();
      ranks.push(...(await server.must(`GET /v1/games/${game}`, ada)).players);
    }
    assert.deepEqual(linesOf(ranks, "rank week_rank"), ["1 1", "undefined undefined", "1 1"]);
  });
});
