import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DECK } from "../support/cards.js";
import { binary, run, tempDir } from "../support/process.js";
import { eventually } from "../support/wait.js";
import { assertOneLineFailure } from "./checks.js";
import { deckFlag, enter, readTable, script } from "./console.js";
import { suite } from "./fixture.js";

const CARRY_ON = "a";
const RECORD = "11";

const newHome = () => ({ XDG_STATE_HOME: tempDir() });

/** An offline game in which so many sets have been taken. */
async function play(t, env, name, sets, flags = []) {
  const claims = ["qaz", "wsx"].slice(0, sets);
  const args = ["--offline", "--name", name, ...deckFlag(DECK), ...flags];
  const client = await enter(t, args, env, claims);
  await client.printed(RegExp(`Scores: ${name} ${sets}`));
  return client;
}

const serverOf = ({ pid }) => Number(readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8"));

/** An orphan that has ended stays in /proc, as a zombie, until something reaps it. */
function isRunning(pid) {
  try {
    return !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, "utf8"));
  } catch {
    return false;
  }
}

suite("tercet --offline", () => {
  for (const [how, end] of Object.entries({
    quitting: (client) => client.type("quit"),
    SIGHUP: (client) => client.stop("SIGHUP"),
    SIGKILL: (client) => client.kill(),
  })) {
    test(`leaves no server after ${how}, and the game goes on at the next run`, async (t) => {
      const env = newHome();
      const client = await play(t, env, "Ada", 1);
      await client.printed(/Scores: Ada 1.*\nTable .*\n(\w {2}.+\n){12}/);
      const server = serverOf(client);
      assert.ok(isRunning(server));
      await end(client);
      await client.exited();
      await eventually(() => !isRunning(server), "the end of the server");
      const { stdout } = await script(["--offline"], [CARRY_ON, "scores"], env);
      assert.match(stdout, /Scores: Ada 1/);
      assert.deepEqual(readTable(stdout), readTable(client.stdout));
    });
  }

  test("keeps finished games between runs", async (t) => {
    const env = newHome();
    await (await play(t, env, "Ada", 2, ["--set", "first_to=2"])).stop();
    const { stdout } = await script(["--offline"], [RECORD], env);
    assert.match(stdout, /^Ada\n.*solo +score 2/ms);
    assert.doesNotMatch(stdout, /Carry on/);
  });

  test("keeps apart the games of two at once", async (t) => {
    const env = newHome();
    const clients = await Promise.all([play(t, env, "Ada", 1), play(t, env, "Bo", 2)]);
    await Promise.all(clients.map((client) => client.stop()));
    for (const [name, score] of Object.entries({ Bo: 2, Ada: 1 })) {
      const { stdout } = await script(["--offline", "--name", name], [CARRY_ON, "scores"], env);
      assert.match(stdout, RegExp(`Scores: ${name} ${score}`));
    }
  });

  test("says that making a room, a quick match and public rooms need a server", async () => {
    const { stdout } = await script(["--offline"], ["4", "6", "8"]);
    assert.equal(stdout.match(/That needs a server/g).length, 3);
  });

  test("says so when there is no server beside it", async () => {
    const alone = join(tempDir(), "tercet");
    copyFileSync(binary("tercet"), alone);
    assertOneLineFailure(await run(alone, ["--offline"]), /needs tercet-server/);
  });
});
