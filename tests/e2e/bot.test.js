import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { TWENTY_WITHOUT_A_SET, deckStarting } from "../support/cards.js";
import { PROTO } from "../support/contract.js";
import { Program, run } from "../support/process.js";
import { assertOneLineFailure } from "./checks.js";
import { serve, suite } from "./fixture.js";
import { gather, inPhase } from "./play.js";

// Debian's python3-websockets is installed for this one, whichever is first on the PATH.
const PYTHON = process.env.PYTHON ?? "/usr/bin/python3";
const BOT = join(PROTO, "bot.py");

/** Starts a bot that takes no time to think. */
function startBot(t, link, ...flags) {
  const bot = new Program(PYTHON, [BOT, link, 0, ...flags]);
  t.after(() => bot.kill());
  return bot;
}

suite("proto/bot.py", () => {
  test("plays a whole game as a program, with no mistake, asking for cards when it must", async (t) => {
    const server = await serve(t);
    const deck = deckStarting(TWENTY_WITHOUT_A_SET);
    const [host] = await gather(server, { deck }, [{ watch: true }]);
    await startBot(t, `ws://127.0.0.1:${server.port}/v1/rooms/${host.room}`).printed(/Joined/);
    await host.must({ type: "start" });
    const [{ sets, score, program }] = (await inPhase(host, "over")).players;
    assert.ok(sets >= 21);
    assert.deepEqual([score, program], [sets, true]);
  });

  test("makes its room and plays, by an invitation link or the password, under a path", async (t) => {
    const flags = { password: "trifle", "public-url": "https://school.example/set" };
    const server = await serve(t, flags, { base: "/set" });
    const { invitation } = await server.must("POST /v1/session", null, { password: "trifle" });
    for (const bot of [
      startBot(t, `${server.url}/set/r/one#key=${invitation}`),
      startBot(t, `${server.url}/set/r/two`, "--password", "trifle"),
    ]) {
      await bot.printed(/Made the room.\nTook \d{4} \d{4} \d{4}/);
    }
  });

  test("says in one line why it cannot play", async (t) => {
    const server = await serve(t, { password: "trifle" });
    const [{ room }] = await gather(server, { variant: "quad" }, [{ password: "trifle" }]);
    for (const [args, cause] of [
      [[`${server.url}/r/club`], /password/],
      [[`${server.url}/r/${room}`, "--password", "trifle"], /quad/],
      [[`${server.url}/scores`], /not a room's link/],
      [[`${server.url}/elsewhere/r/club`], /failed.*404/],
    ]) {
      assertOneLineFailure(await run(PYTHON, [BOT, ...args]), cause);
    }
  });
});
