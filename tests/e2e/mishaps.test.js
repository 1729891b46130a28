// What can happen to the database's files while a server runs, and the way back from it.

import assert from "node:assert/strict";
import {
  cpSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DECK } from "../support/cards.js";
import { binary, run, tempDir } from "../support/process.js";
import {
  assertOneLineFailure,
  assertPlayable,
  assertRefused,
  assertStatus,
  hasNotice,
  refusalOf,
} from "./checks.js";
import { publicId, readiness, serve, succeed, suite, times } from "./fixture.js";
import { AUTO, begin, enrol, gather, solo, takeMatch } from "./play.js";
import { fieldOf } from "./rows.js";

const fileIn = ({ data }) => join(data, "tercet.db");

async function backUp(server) {
  const file = join(tempDir(), "backup.db");
  await succeed(server, "backup", file);
  return file;
}

const MISHAPS = {
  "its file is removed": (server) => rmSync(fileIn(server)),
  "its log is removed": (server) => rmSync(`${fileIn(server)}-wal`),
  "its directory is removed": (server) => rmSync(server.data, { recursive: true }),
  "its file is moved away": (server) => renameSync(fileIn(server), join(tempDir(), "moved.db")),
  "another file takes its name": async (server) => renameSync(await backUp(server), fileIn(server)),
};

suite("under a running server", () => {
  for (const [mishap, cause] of Object.entries(MISHAPS)) {
    test(`${mishap}: play waits, and the log's advice brings back all that was shown`, async (t) => {
      const server = await serve(t);
      const [ada] = await begin(server, { deck: DECK });
      await takeMatch(ada);
      await cause(server);
      ada.send({ type: "claim", cards: DECK.slice(3, 6) });
      await ada.received(hasNotice("storage_down"));
      assert.equal(await readiness(server), 503);
      const [, rescued] = await server.logged(/restore (\S+)/);
      await server.stop();
      await succeed(server, "restore", rescued);
      const back = await (await server.restart()).rejoin(ada);
      assert.deepEqual([back.state.table, back.me.score], [ada.state.table, ada.me.score]);
    });
  }

  test("its file is cut short: play waits, and the log says why", async (t) => {
    const server = await serve(t);
    const [ada] = await begin(server, { deck: DECK });
    truncateSync(fileIn(server));
    ada.send({ type: "claim", cards: DECK.slice(0, 3) });
    await ada.received(hasNotice("storage_down"));
    await server.logged(/tercet\.db.*cut short/);
    await server.kill();
  });

  test("a backup that fails part-way leaves no file", async (t) => {
    const server = await serve(t);
    await assertPlayable(server);
    const folder = tempDir();
    const command = [binary("tercet-server"), "backup", join(folder, "backup.db")];
    const { code } = await run("prlimit", ["--fsize=40000", ...command, "--data", server.data]);
    assert.ok(code > 0);
    assert.deepEqual(readdirSync(folder), []);
  });
});

suite("restore", () => {
  test("refuses beside a running server, and then keeps what it replaces", async (t) => {
    const server = await serve(t);
    const [ada] = await begin(server, { deck: DECK });
    await takeMatch(ada);
    const backup = await backUp(server);
    await takeMatch(ada);
    assertOneLineFailure(await server.command("restore", backup), /running|in use|another/);
    await server.kill();

    const stdout = await succeed(server, "restore", backup);
    assert.equal((await (await server.restart()).rejoin(ada)).me.score, 1);

    const kept = readdirSync(server.data).find(
      (name) => name !== "tercet.db" && stdout.includes(name),
    );
    const data = join(server.data, kept);
    assert.equal((await (await serve(t, {}, { data })).rejoin(ada)).me.score, 2);
  });

  test("reads the -wal in a copy of a killed server's folder, and leaves the copy alone", async (t) => {
    const server = await serve(t);
    const [ada] = await begin(server, { deck: DECK });
    const { game } = await ada.playOut();
    await ada.must({ type: "start" });
    await takeMatch(ada);
    await server.kill();
    const copy = { data: tempDir() };
    cpSync(server.data, copy.data, { recursive: true });
    rmSync(server.data, { recursive: true });
    const contents = () => ["", "-wal"].map((ending) => readFileSync(fileIn(copy) + ending));
    const before = contents();

    await succeed(server, "restore", fileIn(copy));
    assert.deepEqual(contents(), before);
    const restored = await server.restart();
    await restored.must(`GET /v1/games/${game}`);
    assert.equal((await restored.rejoin(ada)).me.score, 1);
  });

  test("undoes no deletion, ban, hidden name or sign-out that came after the backup", async (t) => {
    const server = await serve(t);
    const names = ["Kept", "Deleted", "Banned", "Hidden"];
    const [kept, deleted, banned, hidden] = await times(4, (i) => solo(server, AUTO, names[i]));
    const { json: phone } = await server.useLink(
      (await server.must("POST /v1/me/link", kept)).link,
    );
    const [teacher] = await gather(server, { real_names: true }, [{ real_name: "Ms Okafor" }]);
    const [slip] = await enrol(server, teacher, ["Mia"]);
    const oldRecovery = await server.must("POST /v1/me/recovery", kept);
    const backup = await backUp(server);

    await server.must("DELETE /v1/me", deleted);
    await server.must("DELETE /v1/session", phone);
    await server.must(`DELETE /v1/rooms/${kept.room}`, kept);
    await server.must("POST /v1/me/recovery", kept);
    await server.must(`POST /v1/rooms/${teacher.room}/roster/${slip.id}/renew`, teacher);
    await succeed(server, "ban", await publicId(server, banned));
    await succeed(server, "hide-name", await publicId(server, hidden));
    await server.kill();
    await succeed(server, "restore", backup);

    const restored = await server.restart();
    const askAs = (person) => restored.ask("GET /v1/me", person);
    const answers = await Promise.all([kept, deleted, banned, phone].map(askAs));
    assert.deepEqual(fieldOf(answers, "status"), [200, 401, 403, 401]);
    assert.deepEqual(await restored.names("/v1/scores?rules=classic"), ["Kept"]);
    assertRefused(await refusalOf(restored.rejoin(kept)), "room_not_found");
    for (const { link } of [oldRecovery, slip])
      assertStatus(await restored.useLink(link), 403, "bad_link");
  });

  test("replaces a database that cannot be read, and says what that costs", async (t) => {
    const server = await serve(t);
    const [ada] = await begin(server);
    const backup = await backUp(server);
    await server.stop();
    writeFileSync(fileIn(server), "Not a database.\n".repeat(500));
    const { code, stdout, stderr } = await server.command("restore", backup);
    assert.equal(code, 0, stderr);
    assert.match(stdout + stderr, /could not be read/);
    assert.deepEqual((await (await server.restart()).rejoin(ada)).state.table, ada.state.table);
  });

  test("refuses a backup that is empty, cut short or damaged, and changes nothing", async (t) => {
    const server = await serve(t);
    await assertPlayable(server);
    const backup = await backUp(server);
    await server.stop();
    const [whole, before] = [backup, fileIn(server)].map((file) => readFileSync(file));
    for (const bytes of [
      "",
      whole.subarray(0, whole.length / 2),
      Buffer.from(whole).fill(0x55, 8192),
    ]) {
      writeFileSync(backup, bytes);
      assertOneLineFailure(await server.command("restore", backup), /backup\.db/);
      assert.ok(readFileSync(fileIn(server)).equals(before));
    }
  });
});
