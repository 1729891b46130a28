import assert from "node:assert/strict";
import { test } from "node:test";
import { skippedAtEndOf } from "../support/calendar.js";
import { findMatches } from "../support/cards.js";
import { getJson } from "../support/http.js";
import { assertNotAllowed, assertRefused, refusalOf } from "./checks.js";
import { serve, suite } from "./fixture.js";
import {
  AUTO,
  JUNIOR,
  PAIR,
  begin,
  beginAgainst,
  gather,
  inStep,
  playTogether,
  solo,
  takeMatch,
  win,
} from "./play.js";
import { fieldOf, linesOf } from "./rows.js";

const SETTLE = { rules: "settle" };

/** The time on a player's screen, with ten seconds for each guess, less the lag that was credited. */
async function listedTime({ url }, { state }, guesses) {
  const [{ listed }] = (await getJson(url, `/v1/games/${state.game}`)).players;
  const lag = listed.parts.find(({ kind }) => kind === "lag")?.amount ?? 0;
  return state.clocks.elapsed_ms + guesses * 10_000 + lag;
}

suite("high scores", () => {
  test("hold each player's best, in order, in pages, on that level's list alone", async (t) => {
    if (skippedAtEndOf("week", t)) return;
    const server = await serve(t);
    const level = { ...SETTLE, level: 3 };
    const cy = await solo(server, level, "Cy", 60);
    const ada = await solo(server, { ...level, public: true }, "Ada");
    const bo = await solo(server, level, "Bo", 30);
    await solo(server, level, { token: ada.token }, 90);

    for (const period of ["all", "week"]) {
      const rows = await server.list(`/v1/scores?level=3&period=${period}&limit=2`, bo);
      assert.deepEqual(linesOf(rows, "rank name score you game"), [
        `1 Ada ${ada.me.score} undefined ${ada.state.game}`,
        `2 Bo ${bo.me.score} true ${bo.state.game}`,
        `3 Cy ${cy.me.score} undefined undefined`,
      ]);
    }
    const top = await server.must("GET /v1/scores?level=3&limit=1", cy);
    assert.deepEqual(linesOf([...top.items, top.your_row], "rank name"), ["1 Ada", "3 Cy"]);
    const others = ["level=4", "level=3&mode=computer", "level=3&variant=junior", "rules=classic"];
    for (const other of others) {
      assert.deepEqual(await server.names(`/v1/scores?${other}`), [], other);
    }
  });

  test("under classic are times, in which a guess costs ten seconds, as every record shows", async (t) => {
    if (skippedAtEndOf("week", t)) return;
    const server = await serve(t);
    const ada = await solo(server, AUTO, "Ada", 2);
    const [{ time_ms }] = await server.list("/v1/scores?rules=classic");
    assert.equal(time_ms, await listedTime(server, ada, 2));
    const [me] = (await server.must(`GET /v1/games/${ada.state.game}`, ada)).players;
    const { figure, parts } = me.listed;
    const sum = parts.reduce((total, { amount }) => total + amount, 0);
    assert.deepEqual([figure, sum, me.best_before, me.week_rank], [time_ms, time_ms, null, 1]);
    assert.equal(parts.find(({ kind }) => kind === "wrong_claims").amount, 20_000);
    assert.equal((await server.list("/v1/me/games", ada))[0].time_ms, time_ms);
  });

  test("are kept apart for each variant", async (t) => {
    const server = await serve(t);
    const variants = ["junior", "ultra", "chain", "puzzle", "ultra9", "ultra-chain"];
    for (const variant of variants)
      await solo(server, { variant, ...(variant !== "puzzle" && AUTO) }, variant);
    for (const variant of variants) {
      assert.deepEqual(await server.names(`/v1/scores?rules=classic&variant=${variant}`), [
        variant,
      ]);
    }
  });

  test("leave out a game played faster than a person can see", async (t) => {
    const server = await serve(t, { "min-set-ms": false });
    const ada = await solo(server, AUTO);
    assert.deepEqual(await server.names("/v1/scores?rules=classic"), []);
    assert.equal((await server.list("/v1/me/games", ada)).length, 1);
  });

  test("against the computer go by its level, and a win climbs the ladder", async (t) => {
    const server = await serve(t);
    const beat = async (level, person) => {
      const player = await beginAgainst(level, server, SETTLE, person);
      await player.playOut();
      return player;
    };
    const ada = await beat(4, "Ada");
    const again = await beat(2, { token: ada.token });
    await beat("beginner", "Bo");
    assert.deepEqual(await server.names("/v1/scores?mode=computer&level=4"), ["Ada"]);
    assert.deepEqual(await server.names("/v1/scores?level=beginner"), []);
    const ladder = await server.list("/v1/ladder?limit=1");
    assert.deepEqual(linesOf(ladder, "rank name level"), ["1 Ada 4", "2 Bo beginner"]);
    const { items } = await server.must("GET /v1/lists", ada);
    assert.deepEqual(linesOf(items, "list variant level you").sort(), [
      "ladder standard undefined true",
      "scores standard 2 true",
      "scores standard 4 true",
      "scores standard beginner undefined",
    ]);
    const replayOf = (it) => server.must(`GET /v1/games/${it.state.game}`, it);
    const [{ players }, later] = [await replayOf(ada), await replayOf(again)];
    assert.deepEqual([players[0].ladder_step, later.players[0].ladder_step], ["4", undefined]);
    const { standings } = await server.must("GET /v1/me", ada);
    assert.deepEqual(standings, [{ variant: "standard", rating: null, games: 0, ladder: "4" }]);

    assert.deepEqual(fieldOf(players, "suggested_level"), ["10", undefined]);
  });
});

suite("ratings", () => {
  test("move for those who began, and not for a latecomer", async (t) => {
    const server = await serve(t);
    const [ada, bo] = await begin(server, AUTO, PAIR);
    await takeMatch(ada);
    const cy = await server.join(ada.room, { name: "Cy" });
    await playTogether([ada, bo, cy], () => cy);
    const rows = await server.list("/v1/ratings?limit=1", ada);
    assert.deepEqual(linesOf(rows, "name games you"), ["Ada 1 true", "Bo 1 undefined"]);
    assert.ok(rows[0].rating > rows[1].rating);
    const me = await server.must("GET /v1/me", ada);
    assert.deepEqual([me.player, me.standings[0].rating], [rows[0].player, rows[0].rating]);
    assert.deepEqual(await server.names("/v1/ratings?variant=junior"), []);
  });

  test("are provisional, and listed after the others, until they rest on ten games", async (t) => {
    const server = await serve(t);
    const [ada, bo] = await gather(server, JUNIOR, PAIR);
    for (let i = 0; i < 9; i++) {
      await ada.must({ type: "start" });
      await inStep([ada, bo]);
      await playTogether([ada, bo], () => ada);
    }
    const ranking = async () =>
      linesOf(await server.list("/v1/ratings?variant=junior&limit=1"), "rank name provisional");
    assert.deepEqual(await ranking(), ["1 Ada true", "2 Bo true"]);
    await win(server, JUNIOR, ["Cy", { name: "Bo", token: bo.token }]);
    assert.deepEqual(await ranking(), ["1 Bo undefined", "2 Ada true", "3 Cy true"]);
    const { your_row } = await server.must("GET /v1/ratings?variant=junior&limit=1", ada);
    const { standings } = await server.must("GET /v1/me", ada);
    assert.deepEqual([your_row.rank, standings[0].provisional], [2, true]);
  });
});

suite("the daily puzzle", () => {
  const DAILY = { deal: "daily" };

  test("is the same on one server, across a restart, and on no other", async (t) => {
    if (skippedAtEndOf("day", t)) return;
    const first = await serve(t);
    const [ada] = await begin(first, DAILY);
    assert.equal(findMatches(ada.state).length, 6);
    assert.deepEqual(ada.states[0].table, []);
    assertNotAllowed(await refusalOf(first.join(ada.room)), "locked");
    assert.deepEqual((await begin(await first.crash(), DAILY))[0].state.table, ada.state.table);
    assert.notDeepEqual((await begin(await serve(t), DAILY))[0].state.table, ada.state.table);
  });

  test("times the first try, and keeps a board and a streak", async (t) => {
    if (skippedAtEndOf("day", t)) return;
    const server = await serve(t);
    const bo = await solo(server, DAILY, "Bo", 6);
    const ada = await solo(server, DAILY, "Ada");
    await solo(server, DAILY, { name: "Bo", token: bo.token });
    const daily = await server.must("GET /v1/daily", bo);
    const time_ms = await listedTime(server, bo, 6);
    const times = [`Ada ${await listedTime(server, ada, 0)}`, `Bo ${time_ms}`];
    assert.deepEqual(linesOf(daily.items, "name time_ms"), times);
    const { room, game } = bo.state;
    assert.deepEqual(daily.you, { streak: 1, try: "done", room, time_ms, game });
    assert.equal(daily.day, new Date().toISOString().slice(0, 10));
    assert.equal(daily.ends_at, Date.parse(daily.day) + 86_400_000);
    assert.equal((await server.must("GET /v1/daily")).you, undefined);
    assert.deepEqual(await server.names("/v1/scores?rules=classic&variant=puzzle"), []);
  });

  test("gives no time to someone who has looked at it before", async (t) => {
    if (skippedAtEndOf("day", t)) return;
    const server = await serve(t);
    const [restarter] = await begin(server, DAILY, ["Started again"]);
    await restarter.must({ type: "start" });
    await restarter.playOut();
    const [peeker] = await begin(server, DAILY, ["Peeked"]);
    const again = { token: peeker.token };
    const refusal = await refusalOf(gather(server, DAILY, [again]));
    assertNotAllowed(refusal, "daily_open");
    assert.equal(refusal.args.room, peeker.room);
    await peeker.must({ type: "leave" });
    assert.equal((await server.must("GET /v1/daily", peeker)).you.try, "lost");
    await solo(server, DAILY, again);
    assert.deepEqual(await server.names("/v1/daily"), []);
  });

  test("of an earlier day can be played, the same each time, for no list", async (t) => {
    if (skippedAtEndOf("day", t)) return;
    const server = await serve(t);
    const dayAt = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
    const play = () => solo(server, { deal: `daily-${dayAt(-3)}` });
    const [ada, bo] = [await play(), await play()];
    assert.deepEqual(ada.state.table, bo.state.table);
    for (const days of [-3, 0]) {
      const { day, items } = await server.must(`GET /v1/daily?day=${dayAt(days)}`);
      assert.deepEqual([day, items], [dayAt(days), []]);
    }
    for (const day of [dayAt(0), dayAt(1), dayAt(-400), "2026-02-30"]) {
      assertRefused(await refusalOf(gather(server, { deal: `daily-${day}` })), "bad_message");
    }
  });
});
