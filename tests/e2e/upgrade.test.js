import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { tempDir } from "../support/process.js";
import { serve, suite } from "./fixture.js";
import { FIXTURE, ROOMS, checkRecords, checkRoom, reopen } from "./release-1.js";

function serveFixture(t) {
  const data = tempDir();
  copyFileSync(`${FIXTURE}.db`, join(data, "tercet.db"));
  return serve(t, { "retention-days": 0 }, { data });
}

suite("what release 1 stored", () => {
  test("has the same replays, profiles, lists, ratings and bans", async (t) => {
    await checkRecords((await serveFixture(t)).url);
  });

  for (const room of ROOMS) {
    test(`has the room "${room}" as it was, and its game plays to the end`, async (t) => {
      await checkRoom((await serveFixture(t)).url, room);
    });
  }

  test("is still whole after a room has been opened and the server killed", async (t) => {
    const first = await serveFixture(t);
    const rooms = ["one-left", "one-removed", "paused", "over"];
    for (const room of rooms) await reopen(first.url, room);
    await first.kill();
    const { url } = await first.restart();
    await checkRecords(url);
    for (const room of rooms) await checkRoom(url, room);
  });
});
