// Rooms with several tables, through real sockets, restarts and HTTP. Seating is proved in tests/unit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { getJson, request } from "../support/http.js";
import { assertNotAllowed, ofType, refusalOf } from "./checks.js";
import { serve, suite, times } from "./fixture.js";
import { JUNIOR, TEACHER, claimWrongly, gather, startRound, takeMatch } from "./play.js";
import { columnOf, fieldOf, linesOf, namesIn } from "./rows.js";

const standingsOf = (player, isWanted) =>
  player.received((message) => message.type === "standings" && isWanted(message));

/** A teacher who watches, and pupils. */
async function openClass(server, settings, size) {
  const [teacher] = await gather(server, { ...JUNIOR, ...settings }, [TEACHER]);
  const pupils = await times(size, (i) => server.join(teacher.room, { name: `Pupil ${i}` }));
  return { teacher, pupils };
}

/** The whole list of players after some standings, by the steps that proto/ gives. */
function allPlayers(before, { partial, players: changed, places = [], unplaced = 0 }) {
  if (!partial) return changed;
  const players = before.filter(({ id }) => !changed.some((line) => line.id === id));
  for (const { at, ...line } of changed) players.splice(at, 0, line);
  const placeAt = (i) =>
    (i < players.length - unplaced && places.findLast((p) => p <= i + 1)) || null;
  return players.map((line, i) => ({ ...line, place: placeAt(i) }));
}

/** Each table's first player takes all its sets. */
async function playTablesOut(pupils) {
  const firsts = pupils.filter(({ id, state }) => state.players[0].id === id);
  await Promise.all(firsts.map((pupil) => pupil.playOut()));
  await Promise.all(pupils.map((pupil) => pupil.until(({ phase }) => phase === "over")));
}

suite("several tables", () => {
  test("partial standings add up to the whole ones", async (t) => {
    const server = await serve(t);
    const { teacher, pupils } = await openClass(server, { seating: "groups" }, 8);
    const phone = await server.join(teacher.room, { watch: true, partial_standings: true });
    const addedUp = () => phone.messages.filter(ofType("standings")).reduce(allPlayers, []);
    await startRound(teacher, pupils);
    for (const [done, pupil] of [pupils[7], pupils[2], pupils[7]].entries()) {
      await standingsOf(phone, ({ running }) => running);
      await takeMatch(pupil);
      const sets = (players) => players.reduce((sum, player) => sum + player.sets, 0);
      const whole = await standingsOf(teacher, ({ players }) => sets(players) === done + 1);
      const news = await standingsOf(phone, ({ elapsed_ms }) => elapsed_ms === whole.elapsed_ms);
      assert.deepEqual(fieldOf(news.players, "id"), [pupil.id]);
      assert.deepEqual(addedUp(), whole.players);
    }
    await server.join(teacher.room, { name: "Late" });
    const { players } = await teacher.untilStandings(({ players }) => players.length === 9);
    await phone.untilStandings(({ unplaced }) => unplaced === 1);
    assert.deepEqual(addedUp(), players);
  });

  test("a tournament survives kill -9 in mid-round, and ends in one history and one CSV", async (t) => {
    const first = await serve(t);
    const settings = { seating: "groups", group_size: 2, rounds: 2 };
    let { teacher, pupils } = await openClass(first, settings, 7);
    await startRound(teacher, pupils);
    assert.deepEqual(pupils.map(({ state }) => state.players.length).sort(), [2, 2, 2, 2, 3, 3, 3]);
    assert.equal(new Set(pupils.map(({ state }) => String(state.table))).size, 1);
    assertNotAllowed(await teacher.ask({ type: "start" }), "game_running");
    await playTablesOut(pupils);
    await standingsOf(teacher, ({ round, scored, over }) => round === 1 && scored && !over);

    await startRound(teacher, pupils);
    await takeMatch(pupils[0]);
    const seatOf = ({ state }) => [state.table_number, namesIn(state)];
    const [seats, { table }] = [pupils.map(seatOf), pupils[0].state];
    const server = await first.crash();
    [teacher, ...pupils] = await Promise.all([teacher, ...pupils].map(server.rejoin));
    assert.deepEqual(
      [pupils.map(seatOf), pupils[0].state.table, pupils[0].me.sets],
      [seats, table, 1],
    );
    await playTablesOut(pupils);

    const { players } = await standingsOf(pupils[3], ({ over }) => over);
    for (const { states } of [teacher, ...pupils]) {
      assert.ok(states.every(({ seq }, i) => i === 0 || seq > states[i - 1].seq));
    }
    // Each round shares out half a point for each player.
    assert.equal(
      players.reduce((sum, { points }) => sum + points, 0),
      7,
    );
    const path = `/v1/rooms/${teacher.room}/history`;
    const { items, tally } = await getJson(server.url, path, teacher.token);
    const sizes = items.map((round) => `${round.number}: ${round.players.length}`);
    assert.deepEqual(sizes, ["2: 7", "1: 7"]);
    const pointsOf = (rows) => Object.fromEntries(rows.map(({ name, points }) => [name, points]));
    assert.deepEqual(pointsOf(tally), pointsOf(players));
    const { text } = await request(server.url, `${path}.csv`, { token: teacher.token });
    const rounds = ["1", "2", "total"].flatMap((round) => Array(7).fill(round));
    assert.deepEqual(columnOf(text, "round").sort(), rounds);
    const ratings = await server.list("/v1/ratings?variant=junior");
    assert.deepEqual(fieldOf(ratings, "games"), Array(7).fill(2));
  });

  test("a pupil sees another table only once their own is over, and the teacher sees the slips", async (t) => {
    const server = await serve(t);
    const { teacher, pupils } = await openClass(server, { seating: "apart" }, 2);
    const [quick, slow] = pupils;
    await startRound(teacher, pupils);
    const view = { type: "view", table: slow.state.table_number };
    assertNotAllowed(await quick.ask(view), "own_table");
    const { broken } = await claimWrongly(slow);
    await quick.playOut();
    await quick.must(view);
    await quick.until(({ players }) => players[0].id === slow.id);
    await slow.playOut();

    const { players } = await standingsOf(teacher, ({ over }) => over);
    assert.deepEqual(linesOf(players, "id points"), [`${quick.id} 1`, `${slow.id} 0`]);
    const path = `/v1/rooms/${teacher.room}/kinds`;
    const { games, slips } = await getJson(server.url, path, teacher.token);
    const slipped = slips.filter(({ claims }) => claims > 0).map(({ attribute }) => attribute);
    assert.deepEqual([games, slipped.sort()], [2, broken.sort()]);
    assert.ok((await request(server.url, path, { token: quick.token })).status >= 401);
  });

  test("hidden scores reach no pupil and no projector", async (t) => {
    const server = await serve(t);
    const { teacher, pupils } = await openClass(server, { seating: "apart", hide_scores: true }, 3);
    const projector = await server.join(teacher.room, { watch: true });
    await startRound(teacher, pupils);
    await takeMatch(pupils[2]);
    await standingsOf(teacher, ({ players }) => players.some(({ sets }) => sets === 1));
    for (const viewer of [projector, pupils[0]]) {
      await standingsOf(viewer, ({ running }) => running);
      await viewer.must({ type: "ping" });
      const shown = viewer.messages.filter(ofType("standings")).filter(({ running }) => running);
      for (const { players, tables = [] } of shown) {
        const figures = players.flatMap((row) => [row.place, row.points, row.sets, row.score]);
        assert.ok(figures.every((figure) => figure == null));
        assert.ok(tables.every(({ done }) => !done));
      }
      assert.ok(!viewer.messages.some(ofType("scores")));
    }
  });

  test("500 players from one address fit the default limits, and no more", async (t) => {
    const server = await serve(t, { "no-rate-limits": false });
    const [teacher] = await gather(server, { seating: "groups" }, [{ watch: true }]);
    const pupils = await times(500, async (i) => {
      const pupil = await server.connect(teacher.room);
      // Checking 500 rosters of 500 against the schemas would take this process minutes.
      pupil.socket.removeAllListeners("message");
      pupil.send({ type: "join", name: `Pupil ${i}` });
      return pupil;
    });
    await teacher.until(({ players }) => players.length === 500);
    assert.equal((await refusalOf(server.join(teacher.room))).code, "room_full");
    await teacher.must({ type: "start" });
    await standingsOf(teacher, ({ tables }) => tables?.length === 125);
    assert.ok(pupils.every(({ closure }) => !closure));
  });
});
