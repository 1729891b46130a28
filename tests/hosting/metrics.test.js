import assert from "node:assert/strict";
import { it } from "node:test";
import { findMismatch } from "../support/cards.js";
import { request } from "../support/http.js";
import { Player, newRoom } from "../support/player.js";
import { startServer } from "../support/server.js";
import { succeed } from "./play.js";

it("has metrics that promtool passes, when new and after play", async (t) => {
  const server = await startServer({ args: ["--no-rate-limits"] });
  t.after(() => server.stop());
  const check = async () => {
    const { text } = await request(server.url, "/metrics");
    await succeed("promtool", ["check", "metrics"], { input: text });
    return text;
  };
  await check();

  const player = await Player.join(server.url, newRoom(), { create: { more_cards: "auto" } });
  await player.must({ type: "start" });
  await player.ask({ type: "claim", cards: findMismatch(player.state) });
  await player.playOut();
  const text = await check();
  for (const name of ["claims_total", "refusals_total", "claim_seconds_count"]) {
    assert.match(text, RegExp(`^tercet_${name}\\S* [1-9]`, "m"));
  }
});
