// The scenarios that load one server. Each returns the blocks of its section of the report.

import { closeSync, fdatasyncSync, openSync, statSync, writeSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { tempDir } from "../support/process.js";
import { interleave, measure, runLoad } from "./load.js";
import {
  atLeast,
  atMost,
  figure,
  median,
  ratios,
  results,
  table,
  targets,
  valuesOf,
} from "./report.js";
import { SERVERS, startTercet } from "./servers.js";
import { residentKiB } from "./usage.js";

const CPU = { cpuMicros: "CPU per claim, µs", gameMicros: "in game threads, µs" };
export const DELIVERY = {
  claims_per_second: "claims/s",
  p50_ms: "p50, ms",
  p99_ms: "p99, ms",
  p999_ms: "p99.9, ms",
  errors: "errors",
};
const MEMORY = { seatedKiB: "KiB per seated player", playedKiB: "after play" };

export function standardLoad({ size, duration = 10 }, { rooms = 2500, rate = 3000 } = {}) {
  return { rooms: Math.ceil(rooms * size), players: 4, rate: Math.ceil(rate * size), duration };
}

export function describe({ rooms, players, rate, duration }) {
  const pace = rate ? `${figure(rate)} claims a second` : "each room claiming as fast as it can";
  return `${figure(rooms * players)} players in rooms of ${players}, ${pace}, for ${duration} s.`;
}

/** The median time that the servers' disk takes to append a page and sync it. */
function syncMs() {
  const file = openSync(join(tempDir(), "probe"), "w");
  const times = Array.from({ length: 300 }, () => {
    const began = performance.now();
    writeSync(file, Buffer.alloc(4096));
    fdatasyncSync(file);
    return performance.now() - began;
  });
  closeSync(file);
  return median(times);
}

export async function steady(options) {
  const sync = syncMs();
  const load = standardLoad(options);
  const rows = await interleave(SERVERS, options.rounds, ({ start }) => measure(start, load));
  const [tercet, bun] = rows.map((row) => valuesOf(row, "cpuMicros"));
  const own = (field) => valuesOf(rows[0], field);
  return [
    `${describe(load)} The disk syncs in ${figure(sync)} ms.`,
    results("server", rows, { ...CPU, ...MEMORY }),
    results("server", rows, DELIVERY),
    targets(
      atMost("all CPU over Bun's", ratios(tercet, bun), 1.35),
      atMost("p99, ms", own("p99_ms"), 10 + 2 * sync),
      atMost("KiB per seated player", own("seatedKiB"), 5.6),
    ),
  ];
}

export async function saturation(options) {
  const load = standardLoad(options, { rate: 0 });
  const rows = await interleave(SERVERS, options.rounds, ({ start }) => measure(start, load));
  const [tercet, , node] = rows.map((row) => valuesOf(row, "claimsPerCpuSecond"));
  return [
    describe(load),
    results("server", rows, {
      claimsPerCpuSecond: "claims per CPU second",
      claims_per_second: "claims/s",
      ...CPU,
      errors: "errors",
    }),
    targets(atLeast("claims per CPU second over Node's", ratios(tercet, node), 1.2)),
  ];
}

export async function scale(options) {
  // The generator is slow to find its last free ports, and answers pings late meanwhile. The rest
  // lets every connection be measured again.
  const loads = [450, 1500, 4500].map((rooms) => ({
    ...standardLoad(options, { rooms }),
    rest: 11,
  }));
  const subjects = loads.map((load) => ({ name: figure(load.rooms * load.players), load }));
  const rows = await interleave(subjects, options.rounds, ({ load }) => measure(startTercet, load));
  const [fewest, , most] = rows.map((row) => valuesOf(row, "cpuMicros"));
  return [
    `Rooms of 4, ${figure(loads[0].rate)} claims a second, for ${loads[0].duration} s.`,
    results("connections", rows, { ...CPU, ...MEMORY, p99_ms: "p99, ms", errors: "errors" }),
    targets(atMost("CPU per claim, most connections over fewest", ratios(most, fewest), 1.1)),
  ];
}

export async function soak({ size, duration = 600 }) {
  const load = { ...standardLoad({ size, duration }), churn: Math.ceil(100 * size) };
  const server = await startTercet();
  const samples = [];
  const sample = () => samples.push(residentKiB(server.pid) / 1024);
  const sampleTenths = async () => {
    for (let tenth = 1; tenth < 10; tenth++) await sleep(duration * 100).then(sample);
  };
  const report = await runLoad(server.url, load, (moment) => {
    sample();
    if (moment === "before") sampleTenths();
  });
  const logMiB = statSync(join(server.data, "tercet.db-wal")).size / 2 ** 20;
  await server.stop();
  return [
    `${describe(load)} ${figure(load.churn)} players a second are replaced by newcomers.`,
    table(
      ["after, s", ...samples.map((_, tenth) => figure((tenth * duration) / 10))],
      [["resident, MiB", ...samples.map(figure)]],
    ),
    results("", [{ name: "Tercet", runs: [report] }], DELIVERY),
    // The first half leaves time for the caches to fill.
    targets(
      atMost("memory at the end over memory half way", [samples.at(-1) / samples[5]], 1.02),
      atMost("SQLite's log at its longest, MiB", [logMiB], 100),
    ),
  ];
}

export async function bigRoom({ size, rounds, duration = 10 }) {
  const [players, spectators] = [100, 1000].map((count) => Math.ceil(count * Math.min(size, 1)));
  const load = { rooms: 1, players, spectators, rate: 5, duration };
  const rows = await interleave([SERVERS[0]], rounds, ({ start }) => measure(start, load));
  return [
    `${players} players and ${figure(spectators)} spectators, 5 claims a second, for ${duration} s.`,
    results("", rows, { seated_ms: "all seated, ms", cpuMicros: CPU.cpuMicros, ...DELIVERY }),
  ];
}

export async function threads(options) {
  const subjects = [1, 2, 4].map((count) => ({ name: `${count}`, count }));
  const blocks = [];
  for (const load of [standardLoad(options), standardLoad(options, { rate: 0 })]) {
    const rows = await interleave(subjects, options.rounds, ({ count }) =>
      measure(() => startTercet("--threads", count), load),
    );
    const columns = { ...CPU, busiestOverMean: "busiest thread over the mean", ...DELIVERY };
    blocks.push(describe(load), results("threads", rows, columns));
  }
  return blocks;
}
