// What a process has used, from /proc.

import { readFileSync, readdirSync } from "node:fs";

/** Linux reports CPU time in hundredths of a second on every architecture that Node runs on. */
const TICK_SECONDS = 0.01;

function readStat(path) {
  const [, name, rest] = readFileSync(`${path}/stat`, "utf8").match(/^\d+ \((.*)\) (.*)/s);
  const [own, children] = [11, 13].map((at) => {
    const [user, system] = rest.split(" ").slice(at).map(Number);
    return (user + system) * TICK_SECONDS;
  });
  return { name, seconds: own, childSeconds: children };
}

export const cpuSeconds = (pid) => readStat(`/proc/${pid}`).seconds;

/** With its children, living or not: PostgreSQL and HAProxy do their work in those. */
export function familySeconds(pid) {
  const { seconds, childSeconds } = readStat(`/proc/${pid}`);
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
  return children.reduce((sum, child) => sum + cpuSeconds(child), seconds + childSeconds);
}

/** The CPU time of each of Tercet's game threads, in the order in which they were started. */
export function gameThreadSeconds(pid) {
  return readdirSync(`/proc/${pid}/task`)
    .map((thread) => readStat(`/proc/${pid}/task/${thread}`))
    .filter(({ name }) => name.startsWith("game-"))
    .map(({ seconds }) => seconds);
}

/** Resident memory. The kernel's socket buffers are not part of it. */
export const residentKiB = (pid) =>
  Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/^VmRSS:\s*(\d+)/m)[1]);
