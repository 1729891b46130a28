// One run of tercet-load, and what it cost the server.

import { once } from "node:events";
import { createInterface } from "node:readline";
import { Program, binary } from "../support/process.js";
import { cpuSeconds, gameThreadSeconds, residentKiB } from "./usage.js";

/**
 * Runs tercet-load with `flags` (an object) and returns its report. `probe` is called as the
 * measurement begins and as it ends, and its two answers are added as `before` and `after`.
 */
export async function runLoad(url, flags, probe) {
  const args = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, value]);
  const load = new Program(binary("tercet-load"), [new URL(url).host, "--json", ...args]);
  const probes = {};
  createInterface(load.child.stderr).on("line", (line) => {
    if (line === "measuring") probes.before = probe("before");
    if (line === "measured") probes.after = probe("after");
  });
  await once(load.child, "close");
  if (!("after" in probes)) throw new Error(`${load.command} failed:\n${load.output()}`);
  const report = JSON.parse(load.stdout);
  if (report.errors > 0) console.error(load.stderr.split("\n").slice(-10).join("\n"));
  return { ...report, ...probes };
}

/** Starts a fresh server, loads it, and returns the load's report with the server's costs. */
export async function measure(start, flags) {
  const server = await start();
  try {
    const idleKiB = residentKiB(server.pid);
    const report = await runLoad(server.url, flags, () => ({
      seconds: cpuSeconds(server.pid),
      threads: gameThreadSeconds(server.pid),
      kiB: residentKiB(server.pid),
    }));
    const { before, after, claims, connections } = report;
    const seconds = after.seconds - before.seconds;
    const threads = after.threads.map((total, i) => total - before.threads[i]);
    const gameSeconds = threads.length > 0 ? threads.reduce((a, b) => a + b) : NaN;
    return {
      ...report,
      cpuMicros: (seconds / claims) * 1e6,
      gameMicros: (gameSeconds / claims) * 1e6,
      claimsPerCpuSecond: claims / seconds,
      busiestOverMean: (Math.max(...threads) * threads.length) / gameSeconds,
      seatedKiB: (before.kiB - idleKiB) / connections,
      playedKiB: (after.kiB - idleKiB) / connections,
    };
  } finally {
    await server.stop();
  }
}

/**
 * Measures each of `subjects` once a round, starting each round one further along, so that a
 * drift in the machine's speed falls on all alike. Returns `[{name, runs}]`.
 */
export async function interleave(subjects, rounds, measureOne) {
  const rows = subjects.map(({ name }) => ({ name, runs: [] }));
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < subjects.length; turn++) {
      const at = (round + turn) % subjects.length;
      console.error(`round ${round + 1} of ${rounds}: ${subjects[at].name}`);
      rows[at].runs.push(await measureOne(subjects[at]));
    }
  }
  return rows;
}
