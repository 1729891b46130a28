// A series has one result, which the standings, the history and its CSV all show.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNotAllowed } from "./checks.js";
import { serve, suite } from "./fixture.js";
import { APART, ONE_SET, TEACHER, configure, gather, playRound, takeMatch } from "./play.js";
import { linesOf, rowsIn } from "./rows.js";

const historyOf = (server, person) => server.must(`GET /v1/rooms/${person.room}/history`, person);
const csvOf = async (server, person) =>
  rowsIn((await server.ask(`GET /v1/rooms/${person.room}/history.csv`, person)).text);
const setTeam = ({ id }, team) => ({ type: "set_team", player: id, team });

const podiumOf = (players, teams = []) => ({
  players: linesOf(players, "place name points"),
  teams: linesOf(teams, "place team points"),
});

/** A series' result by the history's JSON, which its CSV must repeat. */
async function recordedPodium(server, teacher, number) {
  const { players, teams } = (await historyOf(server, teacher)).series.find(
    ({ series }) => series === number,
  );
  const rows = (await csvOf(server, teacher)).filter(({ series }) => series === String(number));
  const ofRound = (wanted) => rows.filter(({ round }) => round === wanted);
  assert.deepEqual(podiumOf(ofRound("total"), ofRound("team")), podiumOf(players, teams));
  return podiumOf(players, teams);
}

/** The latest series' result, which someone who comes to watch must see as it is recorded. */
async function agreedPodium(server, teacher) {
  const visitor = await server.join(teacher.room, { watch: true });
  const { series, players, teams } = await visitor.untilStandings();
  const shown = podiumOf(
    players.filter(({ place }) => place !== null),
    teams,
  );
  assert.deepEqual(await recordedPodium(server, teacher, series), shown);
  return shown;
}

suite("a series", () => {
  test("has a podium that stays, whoever then comes, goes, moves or is removed", async (t) => {
    let server = await serve(t);
    const settings = { ...APART, rounds: 2, teams: 2 };
    const [teacher, ...pupils] = await gather(server, settings, [TEACHER, ..."ABC"]);
    const [a, b, c] = pupils;
    for (const move of [setTeam(a, 1), setTeam(b, 2), setTeam(c, 1)]) await teacher.must(move);
    await playRound(teacher, pupils, [3, 2, 1]);
    await teacher.must(setTeam(c, 2));
    await playRound(teacher, pupils, [3, 2, 1]);
    // Team 1 has the mean of A and C, then A alone. Team 2 has B alone, then the mean of B and C.
    const podium = { players: ["1 A 2", "2 B 1", "3 C 0"], teams: ["1 1 1.5", "2 2 0.75"] };

    for (const change of [
      () => {},
      () => server.join(teacher.room, { name: "Late" }),
      () => teacher.must(setTeam(a, 2)),
      () => b.must({ type: "leave" }),
      () => teacher.must({ type: "remove", player: a.id }),
      async () => (server = await server.crash()),
    ]) {
      await change();
      assert.deepEqual(await agreedPodium(server, teacher), podium, String(change));
    }
    const rowsOfC = (await csvOf(server, teacher)).filter(({ name }) => name === "C");
    assert.deepEqual(linesOf(rowsOfC.slice(0, 2), "round team"), ["1 1", "2 2"]);
  });

  test("lists last, with no place, a player who has had no table, and no spectator", async (t) => {
    const server = await serve(t);
    const [teacher, ...pupils] = await gather(server, { ...APART, rounds: 2 }, [TEACHER, ..."AB"]);
    await playRound(teacher, pupils, [0, 1]);
    await server.join(teacher.room, { name: "Watcher", watch: true });
    await server.join(teacher.room, { name: "Late" });
    const { players } = await teacher.untilStandings(({ players }) => players.length > 2);
    assert.deepEqual(linesOf(players, "place name"), ["1 B", "2 A", "null Late"]);
  });

  test("marks someone who is removed before its end, and places them last", async (t) => {
    const server = await serve(t);
    const [teacher, ...pupils] = await gather(server, { ...APART, rounds: 2 }, [TEACHER, ..."ABC"]);
    await playRound(teacher, pupils, [2, 1, 0]);
    await teacher.must({ type: "remove", player: pupils[0].id });
    const { players } = await playRound(teacher, pupils.slice(1), [1, 0]);
    assert.deepEqual(linesOf(players, "name removed"), ["B undefined", "C undefined", "A true"]);
    assert.deepEqual((await agreedPodium(server, teacher)).players, ["1 B 1.5", "2 C 0", "3 A 1"]);
  });

  test("gains a round when rounds is raised, and only its owner begins the next", async (t) => {
    const server = await serve(t);
    const [owner, ...pupils] = await gather(server, APART, [TEACHER, ..."AB"]);
    await playRound(owner, pupils, [1, 0]);
    await owner.must(configure({ rounds: 2 }));
    const raised = await playRound(owner, pupils, [1, 0]);
    assert.deepEqual([raised.series, raised.round, raised.over], [1, 2, true]);

    await owner.close();
    await pupils[0].until(({ standing_in }) => standing_in);
    for (const pupil of pupils) assertNotAllowed(await pupil.ask({ type: "start" }), "not_maker");
    const teacher = await server.rejoin(owner);
    await teacher.must({ type: "start" });
    const fresh = await teacher.untilStandings(({ series }) => series === 2);
    assert.deepEqual([fresh.round, fresh.running, teacher.state.phase], [1, undefined, "waiting"]);
    await playRound(teacher, pupils, [0, 1]);

    assert.deepEqual((await recordedPodium(server, teacher, 1)).players, ["1 A 2", "2 B 0"]);
    assert.deepEqual((await agreedPodium(server, teacher)).players, ["1 B 1", "2 A 0"]);
    const { items } = await historyOf(server, teacher);
    assert.deepEqual(linesOf(items, "number series round"), ["3 2 1", "2 1 2", "1 1 1"]);
    const rowsOfA = (await csvOf(server, teacher)).filter(({ name }) => name === "A");
    assert.deepEqual(linesOf(rowsOfA, "series round"), ["1 1", "1 2", "1 total", "2 1", "2 total"]);
    assert.match(rowsOfA[0].date, /^\d{4}-\d\d-\d\d/);
  });

  test("lets its owner rename, move and remove a member who is away", async (t) => {
    const server = await serve(t);
    const settings = { ...APART, rounds: 2, teams: 2 };
    const [teacher, a, b] = await gather(server, settings, [TEACHER, ..."AB"]);
    await playRound(teacher, [a, b], [1, 0]);
    await a.must({ type: "leave" });
    await teacher.must({ type: "rename", player: a.id, name: "Ada" });
    await teacher.must(setTeam(a, 2));
    assert.deepEqual((await agreedPodium(server, teacher)).players, ["1 Ada 1", "2 B 0"]);
    assert.deepEqual(linesOf((await historyOf(server, teacher)).items[0].players, "name"), [
      "Ada",
      "B",
    ]);
    await teacher.must({ type: "remove", player: a.id });
    assert.deepEqual((await agreedPodium(server, teacher)).players, ["1 B 0", "2 Ada 1"]);
  });
});

suite("a room's plain games", () => {
  test("are all kept, with the same numbers and totals in the JSON and the CSV", async (t) => {
    const server = await serve(t, { "no-sync": true });
    const [ada] = await gather(server, ONE_SET);
    const numbers = Array.from({ length: 205 }, (_, i) => String(i + 1));
    for (let i = 0; i < numbers.length; i++) {
      await ada.must({ type: "start" });
      await takeMatch(ada);
    }
    const rounds = await server.list(`/v1/rooms/${ada.room}/history?limit=100`, ada);
    assert.deepEqual(linesOf(rounds, "round").reverse(), numbers);
    assert.ok(rounds.every(({ series }) => series === null));
    const rows = await csvOf(server, ada);
    assert.deepEqual(linesOf(rows, "round"), [...numbers, "total"]);
    const { tally } = await historyOf(server, ada);
    assert.deepEqual([rows.at(-1).sets, tally[0].sets], ["205", 205]);
  });
});
