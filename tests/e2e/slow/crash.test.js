// Whatever a player has been shown survives kill -9 and a power cut, and nothing counts twice.

import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DECK } from "../../support/cards.js";
import { makeDisk } from "../../support/disk.js";
import { hasNotice } from "../checks.js";
import { serve, times } from "../fixture.js";
import { begin, gather, takeMatch } from "../play.js";
import { Witnesses, arriveUntilKilled } from "./witnesses.js";

const KILLS = Number(process.env.CRASH_KILLS ?? 60);

// Short games, so that many kills fall near a result being recorded.
const ROOMS = [
  { more_cards: "auto" },
  { more_cards: "auto", variant: "junior" },
  { more_cards: "auto", variant: "chain" },
  { rules: "settle" },
  { rules: "settle", variant: "ultra", first_to: 2 },
  { variant: "puzzle" },
];

test(`${KILLS} kills under play, every other one a power cut, lose nothing that was shown`, async (t) => {
  const disk = makeDisk();
  let server = await serve(t, {}, disk.options);
  const rooms = [];
  for (const settings of ROOMS)
    rooms.push(new Witnesses(await gather(server, settings, ["Ada", "Bo"])));

  for (let kill = 0; kill < KILLS; kill++) {
    const [newcomers] = await Promise.all([
      arriveUntilKilled(server),
      sleep(randomInt(250)).then(() => server.kill()),
      ...rooms.map((room) => room.playUntilKilled()),
    ]);
    if (kill % 2) disk.loseWhatWasNotSynced();
    server = await server.restart();
    await Promise.all(rooms.map((room) => room.comeBack(server)));
    for (const newcomer of newcomers) {
      const back = await server.rejoin(newcomer);
      assert.deepEqual([back.token, back.state.host], [newcomer.token, newcomer.id]);
      back.drop();
    }
  }

  const games = await Promise.all(rooms.map((room) => room.audit(server)));
  const sum = (numbers) => numbers.reduce((a, b) => a + b);
  t.diagnostic(
    `${KILLS} kills, ${sum(rooms.map(({ shown }) => shown.size))} states, ${sum(games)} games, ` +
      `${sum(rooms.map(({ resent }) => resent))} claims sent again that had already counted`,
  );
});

test("a power cut loses the last move only under --no-sync", async (t) => {
  for (const [flags, score] of [
    [{}, 1],
    [{ "no-sync": true }, 0],
  ]) {
    const disk = makeDisk();
    const first = await serve(t, flags, disk.options);
    const [ada] = await begin(first, { deck: DECK });
    await first.stop();
    const second = await first.restart();
    await takeMatch(await second.rejoin(ada));
    await second.kill();
    disk.loseWhatWasNotSynced();
    assert.equal((await (await second.restart()).rejoin(ada)).me.score, score);
  }
});

test("a disk that takes 30 ms to sync carries a class of 500", async (t) => {
  const { options } = makeDisk({ syncMs: 30 });
  const server = await serve(t, {}, options);
  const settings = { seating: "apart", more_cards: "auto" };
  const [teacher] = await gather(server, settings, [{ watch: true }]);
  const pupils = await times(500, (i) =>
    server.join(teacher.room, { name: `Pupil ${i}`, partial_standings: true }),
  );
  await teacher.must({ type: "start" });
  await times(500, async (i) => {
    await pupils[i].until(({ phase }) => phase === "playing");
    for (let set = 0; set < 3; set++) await takeMatch(pupils[i]);
  });
  assert.ok(pupils.every(({ me }) => me.sets === 3));
  assert.ok(!teacher.messages.some(hasNotice("storage_down")));
});
