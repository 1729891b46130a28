// The three servers that are measured. Each `start` gives a running `Program` with a `url`.

import { join } from "node:path";
import { Player } from "../support/player.js";
import { Program, ROOT } from "../support/process.js";
import { startServer } from "../support/server.js";

const HERE = join(ROOT, "tests/bench");
const BUN_ARCH = process.arch === "arm64" ? "aarch64" : process.arch;
export const BUN = join(HERE, `node_modules/@oven/bun-linux-${BUN_ARCH}/bin/bun`);

export const startTercet = (...args) => startServer({ args: ["--no-rate-limits", ...args] });

/** The state that Tercet sends for a claim, for the relays to imitate. */
async function sampleState() {
  const server = await startTercet();
  const player = await Player.join(server.url, "sample", { create: { more_cards: "auto" } });
  await player.must({ type: "start" });
  await player.move();
  await server.stop();
  return JSON.stringify(player.state);
}

let sample;

async function startRelay(runtime, script) {
  sample ??= await sampleState();
  // Bun would otherwise report a crash to its makers.
  const env = { DO_NOT_TRACK: "1" };
  const relay = new Program(runtime, [join(HERE, "peers", script), sample], { env });
  const [url] = await relay.printed(/http:\S+(?=\n)/);
  return Object.assign(relay, { url });
}

export const SERVERS = [
  { name: "Tercet", start: startTercet },
  { name: "Bun relay", start: () => startRelay(BUN, "bun.js") },
  { name: "Node ws relay", start: () => startRelay(process.execPath, "node.js") },
];
