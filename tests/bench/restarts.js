// The scenarios that restart a server under its players.

import { setTimeout as sleep } from "node:timers/promises";
import { Site } from "../browser/site.js";
import { Program, binary } from "../support/process.js";
import { interleave, runLoad } from "./load.js";
import { atMost, results, targets, valuesOf } from "./report.js";
import { startTercet } from "./servers.js";
import { describe, standardLoad } from "./speed.js";

async function restartUnderLoad(load) {
  const server = await startTercet();
  const restart = async () => {
    await sleep(1000);
    const began = performance.now();
    await server.stop();
    return { stopMs: performance.now() - began, successor: await server.restart() };
  };
  const report = await runLoad(server.url, load, (moment) => moment === "before" && restart());
  const { stopMs, successor } = await report.before;
  await successor.stop();
  // If some never came back, there is no time to report.
  const reseated_ms = report.reconnects >= report.connections ? report.reseated_ms : NaN;
  return { ...report, stopMs, reseated_ms };
}

export async function reconnect(options) {
  const load = standardLoad({ ...options, duration: options.duration ?? 15 });
  const rows = await interleave([{ name: "Tercet" }], options.rounds, () => restartUnderLoad(load));
  return [
    `${describe(load)} The server gets SIGTERM after one second, and is started again.`,
    results("", rows, {
      seated_ms: "first seating, ms",
      stopMs: "stopping, ms",
      reconnects: "came back",
      reseated_ms: "all seated again, ms",
      errors: "errors",
    }),
    targets(atMost("all seated again, ms", valuesOf(rows[0], "reseated_ms"), 10_000)),
  ];
}

const CLIENTS = 4;

/** Each puts someone in the room `club`, and returns a way to send them away. */
const ENTRANCES = {
  async console(site, name) {
    const flags = [`${site.server.url}/r/club`, "--plain", "--name", name];
    const client = new Program(binary("tercet"), flags);
    return () => client.stop();
  },
  async browser(site, name) {
    const { page } = await site.open("/r/club", { name });
    return () => page.close();
  },
};

async function restartUnderClients({ enter, outageMs }) {
  const site = new Site();
  await site.start();
  const host = await site.join("club", { create: {}, watch: true });
  const exits = await Promise.all(Array.from({ length: CLIENTS }, (_, n) => enter(site, `P${n}`)));
  const allThere = ({ players }) => players.filter((one) => one.connected).length === CLIENTS;
  await host.until(allThere);
  await host.must({ type: "start" });
  await site.server.stop();
  await sleep(outageMs);

  const began = performance.now();
  site.server = await site.server.restart();
  const watcher = await site.join("club", { watch: true });
  await watcher.until((state) => state.seq > host.state.seq && allThere(state));
  const backMs = performance.now() - began;
  await Promise.all(exits.map((exit) => exit()));
  await site.stop();
  return { backMs };
}

export async function upgrade({ rounds }) {
  const subjects = Object.entries(ENTRANCES).flatMap(([client, enter]) =>
    [0, 10].map((seconds) => ({
      name: `${client}, server down for ${seconds} s`,
      enter,
      outageMs: seconds * 1000,
    })),
  );
  const rows = await interleave(subjects, rounds, restartUnderClients);
  return [
    `${CLIENTS} clients in a game. Milliseconds from starting the new process until all are back.`,
    targets(...rows.map((row) => atMost(row.name, valuesOf(row, "backMs"), 2000))),
  ];
}
