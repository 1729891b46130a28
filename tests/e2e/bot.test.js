import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { TWENTY_WITHOUT_A_SET, deckStarting } from "../support/cards.js";
import { PROTO } from "../support/contract.js";
import { getJson } from "../support/http.js";
import { Program, run } from "../support/process.js";
import { assertOneLineFailure, gather, serve, suite } from "./fixture.js";

// Debian's python3-websockets is installed for this one, whichever is first on the PATH.
const PYTHON = process.env.PYTHON ?? "/usr/bin/python3";

const botArgs = (server, room) => [
  join(PROTO, "bot.py"),
  `ws://127.0.0.1:${server.port}/v1/rooms/${room}`,
  0,
];

async function watchBotPlay(t, server, settings) {
  const [host] = await gather(server, settings, [{ watch: true }]);
  const bot = new Program(PYTHON, botArgs(server, host.room));
  t.after(() => bot.kill());
  await host.until((state) => state.players.length === 1).catch(() => assert.fail(bot.output()));
  await host.must({ type: "start" });
  return host.until((state) => state.phase === "over");
}

suite("proto/bot.py", () => {
  test("plays a whole game without a mistake, asking for cards when it must", async (t) => {
    const deck = deckStarting(TWENTY_WITHOUT_A_SET);
    const {
      players: [bot],
    } = await watchBotPlay(t, await serve(t), { deck });
    assert.ok(bot.sets >= 21);
    assert.equal(bot.score, bot.sets);
  });

  test("declares itself a program, and so stays off the lists", async (t) => {
    const server = await serve(t);
    const final = await watchBotPlay(t, server, { rules: "settle" });
    assert.ok(final.players[0].score > 0);
    assert.deepEqual((await getJson(server.url, "/v1/scores?level=beginner")).items, []);
  });

  test("says why it could not join", async (t) => {
    assertOneLineFailure(await run(PYTHON, botArgs(await serve(t), "nowhere")), /room/);
  });
});
