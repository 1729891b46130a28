// A server whose date jumps, by libfaketime, and one that freezes.

import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DECK } from "../../support/cards.js";
import { getAll, getJson, metric, request } from "../../support/http.js";
import { tempDir } from "../../support/process.js";
import { eventually } from "../../support/wait.js";
import { assertRefused, refusalOf } from "../checks.js";
import { fakeClock } from "../clock.js";
import { runServer, serve, sql, suite } from "../fixture.js";
import { begin, claim, gather, takeMatch } from "../play.js";
import { FIXTURE, RELEASE_1, assertKept, checkRoom } from "../release-1.js";
import * as release2 from "../release-2.js";

const DAY_MS = 86_400_000;

const NOON = (Math.floor(Date.now() / DAY_MS) + 4000.5) * DAY_MS;
const dayAt = (ms) => new Date(ms).toISOString().slice(0, 10);

/** A server for which it is `date`, until `server.setDate` says otherwise. */
async function serveAt(t, date, flags = {}) {
  const { env, setDate } = fakeClock(date);
  const server = await serve(t, flags, { env });
  const command = (...args) => runServer([...args, "--data", server.data], { env });
  return Object.assign(server, { setDate, command });
}

function copyOf(fixture) {
  const data = tempDir();
  copyFileSync(`${fixture}.db`, join(data, "tercet.db"));
  return data;
}

const serveDataAt = (t, data, date, flags = {}) =>
  serve(t, flags, { data, env: fakeClock(date).env });

/**
 * Starts a server or changes its date, by calling `cause`, and waits until it has deleted what has
 * expired. A report from 1970 shows when it has.
 */
async function expireBy({ data }, cause) {
  const columns = "id, filed_at, reporter, accused, name, room, closed";
  await sql({ data }, `INSERT INTO reports (${columns}) VALUES ('old', 0, 1, 2, '', '', 0)`);
  const result = await cause();
  await eventually(async () => !(await sql({ data }, "SELECT 1 FROM reports WHERE id = 'old'")));
  return result;
}

/** A new server first notes the date a second after it starts, and can doubt no leap before. */
const dateIsNoted = (server) => eventually(() => sql(server, "SELECT believed_date FROM tercet"));

const dayOf = async ({ url }) => (await getJson(url, "/v1/daily")).day;

suite("the date", () => {
  for (const wrong of [-3000, 3000]) {
    test(`is put right from ${wrong} days out, and a running game feels nothing`, async (t) => {
      const server = await serveAt(t, NOON + wrong * DAY_MS);
      const settings = { rules: "settle", deck: DECK, time_limit_ms: 600_000 };
      const [ada] = await begin(server, settings);
      const [banned] = await begin(server);
      assert.equal(await dayOf(server), dayAt(NOON + wrong * DAY_MS));

      server.setDate(NOON);
      await eventually(async () => (await dayOf(server)) === dayAt(NOON));
      await server.command("ban", (await getJson(server.url, "/v1/me", banned.token)).player);
      assert.equal(await banned.closed(), 4002);
      const { game, clocks } = await ada.playOut();
      assert.ok(clocks.elapsed_ms > 0 && clocks.elapsed_ms < 60_000, JSON.stringify(clocks));
      const { ended_at } = await getJson(server.url, `/v1/games/${game}`);
      assert.ok(Math.abs(ended_at - NOON) < 600_000);
    });
  }

  test("leaps past --retention-days, and deletes only once it has held for a day", async (t) => {
    const server = await serveAt(t, NOON, { "retention-days": 30 });
    const [ada] = await begin(server, { more_cards: "auto" });
    const [bo] = await begin(server, { deal: "daily" });
    const [{ game }] = await Promise.all([ada.playOut(), bo.playOut()]);
    await Promise.all([ada.close(), bo.close()]);
    await dateIsNoted(server);
    const replayStatus = async () => (await request(server.url, `/v1/games/${game}`)).status;
    const setDay = (day) => server.setDate(NOON + day * DAY_MS);

    for (const day of [730, 730.05, 0, 40]) {
      await expireBy(server, () => setDay(day));
      assert.equal(await replayStatus(), 200, `day ${day}`);
    }
    setDay(41.1);
    await eventually(async () => (await replayStatus()) === 404);
    const count = "SELECT (SELECT count(*) FROM bests), (SELECT count(*) FROM puzzles)";
    await eventually(async () => (await sql(server, count)) === "1|0", "one best and no puzzle");
    assert.equal((await getAll(server.url, "/v1/scores?rules=classic")).length, 1);
  });

  test("moves on two years, and by default only what holds no game is deleted", async (t) => {
    const first = await serveAt(t, NOON);
    const [[player], [visitor]] = [await begin(first, { more_cards: "auto" }), await gather(first)];
    const { game } = await player.playOut();
    await dateIsNoted(first);
    await first.stop();
    first.setDate(NOON + 730 * DAY_MS);
    const server = await expireBy(first, first.restart);
    // First the empty room goes, and then the identity that it held.
    for (const day of [731.1, 731.2])
      await expireBy(server, () => first.setDate(NOON + day * DAY_MS));

    const statusOf = async ({ token }) => (await request(server.url, "/v1/me", { token })).status;
    await eventually(async () => (await statusOf(visitor)) === 401);
    assertRefused(await refusalOf(server.join(visitor.room)), "room_not_found");
    await getJson(server.url, `/v1/games/${game}`);
    assert.equal((await server.rejoin(player)).state.game, game);
  });

  test("moves on a day, and a late game that nobody came back to is recorded", async (t) => {
    const server = await serveAt(t, NOON, { "idle-room-ms": 50 });
    const players = await begin(server, { more_cards: "auto" }, ["Ada", "Bo"]);
    for (let i = 0; i < 15; i++) await takeMatch(players[1]);
    await Promise.all(players.map((player) => player.close()));
    await eventually(async () => (await metric(server.url, "tercet_rooms")) === 0);
    assert.deepEqual(await getAll(server.url, "/v1/ratings"), []);

    server.setDate(NOON + DAY_MS + 600_000);
    const names = async () => (await getAll(server.url, "/v1/ratings")).map(({ name }) => name);
    await eventually(async () => String(await names()) === "Bo,Ada");
  });

  test("passes midnight during a first try at the puzzle, which still counts", async (t) => {
    const server = await serveAt(t, NOON);
    const [ada] = await begin(server, { deal: "daily" });
    server.setDate(NOON + DAY_MS / 2 + 10_000);
    await eventually(async () => (await dayOf(server)) === dayAt(NOON + DAY_MS));
    const replay = await getJson(server.url, `/v1/games/${(await ada.playOut()).game}`);
    assert.deepEqual([replay.day, replay.players[0].listed.list], [dayAt(NOON), "daily"]);
  });
});

suite("release 1's data", () => {
  const { stopped_at, daily, tokens } = RELEASE_1;

  test("has the day's times, and an open first try is still timed", async (t) => {
    const { url } = await serveDataAt(t, copyOf(FIXTURE), stopped_at + 60_000);
    for (const [person, before] of Object.entries(daily)) {
      assertKept(await getJson(url, "/v1/daily", tokens[person]), before, person);
    }
    await checkRoom(url, "daily");
    assert.ok((await getJson(url, "/v1/daily", tokens.ada)).you.time_ms > 0);
  });

  test("has a late game that outlasts two days of outage, which are not its players' doing", async (t) => {
    await checkRoom(
      (await serveDataAt(t, copyOf(FIXTURE), stopped_at + 2 * DAY_MS)).url,
      "past-half",
    );
  });
});

suite("release 2's data", () => {
  const { stopped_at, daily, tokens, commands } = release2.RELEASE_2;

  test("has the day's times, the reports and the log, and an open try is still timed", async (t) => {
    const server = await serveDataAt(t, copyOf(release2.FIXTURE), stopped_at + 60_000);
    for (const [person, before] of Object.entries(daily)) {
      assertKept(await getJson(server.url, "/v1/daily", tokens[person]), before, person);
    }
    for (const [command, before] of Object.entries(commands)) {
      assert.equal((await server.command(command)).stdout, before);
    }
    await release2.checkRoom(server.url, "daily");
    assert.ok((await getJson(server.url, "/v1/daily", tokens.bo)).you.time_ms > 0);
  });

  test("is whole after an upgrade on a machine whose date is two years ahead", async (t) => {
    const date = stopped_at + 730 * DAY_MS;
    const data = copyOf(release2.FIXTURE);
    const flags = { "retention-days": 30 };
    const server = await expireBy({ data }, () => serveDataAt(t, data, date, flags));
    await release2.checkRecords(server.url);
    assert.equal((await server.command("reports")).stdout, commands.reports);
  });
});

test("a claim that was sent in time is not penalised because the server froze", async (t) => {
  const server = await serve(t);
  const [ada] = await begin(server, { rules: "settle", deck: DECK });
  await ada.must({ type: "select", cards: ["0000"] });
  process.kill(server.pid, "SIGSTOP");
  const reply = claim(ada, DECK.slice(0, 3));
  // Longer than the selection's 2 s.
  await sleep(3000);
  process.kill(server.pid, "SIGCONT");
  assert.deepEqual([(await reply).ok, ada.me.score], [true, 15]);
});
