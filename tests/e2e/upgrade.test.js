import assert from "node:assert/strict";
import { copyFileSync, readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { request } from "../support/http.js";
import { binary, run, tempDir } from "../support/process.js";
import { assertOneLineFailure } from "./checks.js";
import { runServer, serve, sql, succeed, suite } from "./fixture.js";
import * as release1 from "./release-1.js";
import * as release2 from "./release-2.js";

function dataOf({ FIXTURE }) {
  const data = tempDir();
  copyFileSync(`${FIXTURE}.db`, join(data, "tercet.db"));
  return data;
}

const RELEASES = [
  [1, release1, ["one-left", "one-removed", "paused", "over"]],
  [2, release2, ["class", "tournament", "paused", "past-half"]],
];

for (const [number, release, someRooms] of RELEASES) {
  const { ROOMS, checkRecords, checkRoom, reopen } = release;
  const serveFixture = (t) => serve(t, {}, { data: dataOf(release) });

  suite(`what release ${number} stored`, () => {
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
      for (const room of someRooms) await reopen(first.url, room);
      await first.kill();
      const { url } = await first.restart();
      await checkRecords(url);
      for (const room of someRooms) await checkRoom(url, room);
    });
  });
}

test("a token or an invitation from release 2 still opens a private server", async (t) => {
  const { password, invitation, tokens } = release2.RELEASE_2;
  const server = await serve(t, { password }, { data: dataOf(release2) });
  const statusOf = async (token) => (await request(server.url, "/v1/me", { token })).status;
  assert.deepEqual([await statusOf(tokens.ivy), await statusOf(tokens.ada)], [200, 401]);
  await server.join("private", { password: invitation });
});

suite("a database from an earlier release", () => {
  const dumpOf = async (file) => (await run("sqlite3", ["-readonly", file, ".dump"])).stdout;
  const originalDump = dumpOf(join(dataOf(release2), "tercet.db"));
  const assertOriginal = async (file) => {
    assert.match(await originalDump, /Mia Schmidt/);
    assert.ok((await dumpOf(file)) === (await originalDump), `${file} is not as release 2 left it`);
  };

  test("is copied before the server upgrades it, and the log says where", async (t) => {
    const server = await serve(t, {}, { data: dataOf(release2) });
    const copy = join(server.data, "tercet.db.version-2");
    await server.stop();
    assert.ok(server.output().includes(copy), server.output());
    await assertOriginal(copy);
    assert.notEqual(await sql(server, "SELECT version FROM tercet"), "2");
  });

  test("is left as it was if there is no room for the copy", async () => {
    const data = dataOf(release2);
    const file = join(data, "tercet.db");
    const server = [binary("tercet-server"), "--listen", "127.0.0.1:0", "--data", data];
    const limit = `--fsize=${statSync(file).size / 2}`;
    assertOneLineFailure(await run("prlimit", [limit, ...server]), /tercet\.db\.version-2/);
    assert.ok(readFileSync(file).equals(readFileSync(`${release2.FIXTURE}.db`)));
    assert.ok(!readdirSync(data).some((name) => name.includes("version")));
  });

  test("is upgraded by no command, and its backup is in its own format", async () => {
    const data = dataOf(release2);
    for (const command of [["rooms"], ["reports"], ["ban", release2.RELEASE_2.public_ids.ada]]) {
      assertOneLineFailure(await runServer([...command, "--data", data]), /start this server/);
    }
    const backup = join(tempDir(), "backup.db");
    assert.equal((await runServer(["backup", backup, "--data", data])).code, 0);
    await assertOriginal(join(data, "tercet.db"));
    await assertOriginal(backup);
  });

  test("can be restored over a newer one", async (t) => {
    const server = await serve(t);
    await server.stop();
    await succeed(server, "restore", join(dataOf(release2), "tercet.db"));
    await release2.checkRecords((await server.restart()).url);
  });
});
