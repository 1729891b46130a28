// A club's formats: the arena and the start time. Pairing is proved in tests/unit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually } from "../support/wait.js";
import { assertRefused } from "./checks.js";
import { serve, suite } from "./fixture.js";
import { TEACHER, configure, gather, inPhase, startRound, takeMatch } from "./play.js";
import { linesOf, namesIn } from "./rows.js";

const HOUR_MS = 3_600_000;
const ARENA = { seating: "arena", arena_ms: HOUR_MS, first_to: 1, more_cards: "auto" };

suite("an arena", () => {
  test("pairs whoever is free, and doubles a result after two wins", async (t) => {
    const server = await serve(t);
    const [host, ada, bo] = await gather(server, ARENA, [TEACHER, "Ada", "Bo"]);
    await startRound(host, [ada, bo]);
    await takeMatch(ada);
    let rival = bo;
    for (const name of ["Cy", "Di"]) {
      await rival.must({ type: "watch", watch: true });
      rival = await server.join(host.room, { name });
      await ada.until((state) => state.phase === "playing" && namesIn(state).includes(name));
      if (name === "Cy") await takeMatch(ada);
    }
    await host.untilStandings(({ players }) => players[0].streak && players[0].points === 4);
    await rival.must({ type: "leave" });
    await host.untilStandings(({ players }) => players[0].points === 8);

    await host.must({ type: "stop" });
    const { players } = await ada.untilStandings(({ over }) => over);
    assert.deepEqual(linesOf(players, "name points").sort(), ["Ada 8", "Bo 0", "Cy 0", "Di 0"]);
    const { series } = await server.must(`GET /v1/rooms/${host.room}/history`, host);
    const LINE = "place name points sets";
    assert.deepEqual(linesOf(series[0].players, LINE), linesOf(players, LINE));
  });

  test("gives each pair its own deal, outlasts a restart, and scores games as they stand at its end", async (t) => {
    const first = await serve(t);
    const settings = { ...ARENA, arena_ms: 8000, first_to: 5 };
    const [host, ...players] = await gather(first, settings, [TEACHER, ..."ABCD"]);
    await startRound(host, players);
    assert.equal(new Set(players.map(({ state }) => String(state.table))).size, 2);
    await takeMatch(players[0]);
    const server = await first.crash();
    const [back] = await Promise.all([host, ...players].map(server.rejoin));
    const standings = await back.untilStandings(({ over }) => over);
    assert.deepEqual(linesOf(standings.players, "points"), ["2", "1", "1", "0"]);
    assert.equal(standings.players[0].name, "A");
  });
});

suite("a start time", () => {
  const TOURNAMENT = { seating: "groups", rounds: 2, host_starts: true };

  test("starts the first round with no host, after a restart, once two are there", async (t) => {
    const first = await serve(t);
    const [host] = await gather(first, TOURNAMENT, [TEACHER]);
    await host.must(configure({ starts_at: Date.now() + 4000 }));
    const server = await first.crash();
    const ada = await server.join(host.room);
    await ada.untilStandings(({ waiting_for_players }) => waiting_for_players);
    assert.equal(ada.state.phase, "waiting");
    await server.join(host.room, { name: "Bo" });
    assert.equal((await inPhase(ada, "playing")).settings.starts_at, null);
  });

  test("is announced for a public room, even an empty one, until it is cleared", async (t) => {
    const first = await serve(t);
    const starts_at = Date.now() + HOUR_MS;
    const settings = { ...TOURNAMENT, starts_at, title: "Friday" };
    await gather(first, settings);
    const [host] = await gather(first, { ...settings, public: true });
    const { starts_in_ms } = await host.untilStandings();
    assert.equal(Math.round(starts_in_ms / HOUR_MS), 1);
    await first.stop();
    const server = await first.restart();
    const events = async () => (await server.must("GET /v1/events")).items;
    assert.deepEqual(linesOf(await events(), "room title starts_at"), [
      `${host.room} Friday ${starts_at}`,
    ]);
    await (await server.rejoin(host)).must(configure({ starts_at: null }));
    await eventually(async () => (await events()).length === 0);
  });

  test("is refused if it has passed, or is more than a year ahead", async (t) => {
    const [host] = await gather(await serve(t), TOURNAMENT);
    for (const hours of [-1, 367 * 24]) {
      const reply = await host.ask(configure({ starts_at: Date.now() + hours * HOUR_MS }));
      assertRefused(reply, "bad_message", "bad_start_time");
    }
  });
});
