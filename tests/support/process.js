import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { eventually } from "./wait.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The path of one of the built programs. */
export const binary = (name) => resolve(process.env.BIN_DIR ?? join(ROOT, "build/bin"), name);

const children = new Set();
const scratch = mkdtempSync(join(tmpdir(), "tercet-"));

process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

/** A new empty directory, which goes when this process ends. */
export const tempDir = () => mkdtempSync(join(scratch, "d"));

/** An environment that keeps a program away from the developer's own settings and data. */
export function isolatedEnv(env = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("TERCET_"));
  const home = tempDir();
  return { ...Object.fromEntries(inherited), XDG_DATA_HOME: home, XDG_STATE_HOME: home, ...env };
}

/** A program started by a test. It never outlives the test's process. */
export class Program {
  stdout = "";
  stderr = "";
  /** `{code, signal}` once it has ended and all its output is in. */
  status;

  constructor(command, args = [], { env, cwd } = {}) {
    this.command = [command, ...args].join(" ");
    this.child = spawn(command, args.map(String), { env: isolatedEnv(env), cwd });
    this.pid = this.child.pid;
    children.add(this.child);
    this.child.stdout.setEncoding("utf8").on("data", (text) => (this.stdout += text));
    this.child.stderr.setEncoding("utf8").on("data", (text) => (this.stderr += text));
    // A program may end without reading its input; its status tells the test so.
    this.child.stdin.on("error", () => {});
    this.child.on("error", (error) => (this.stderr += error.message));
    this.child.on("close", (code, signal) => {
      children.delete(this.child);
      this.status = { code, signal };
    });
  }

  output() {
    return this.stdout + this.stderr;
  }

  type(line) {
    this.child.stdin.write(`${line}\n`);
  }

  /** Waits for `pattern` on standard output, at or after offset `from`, and returns the match. */
  printed(pattern, from = 0) {
    const what = () => `${pattern} from ${this.command}:\n${this.output()}`;
    return eventually(() => {
      const match = this.stdout.slice(from).match(pattern);
      if (!match && this.status) throw new Error(`It ended before printing ${what()}`);
      return match;
    }, what);
  }

  exited(timeoutMs) {
    const what = () => `the end of ${this.command}:\n${this.output()}`;
    return eventually(() => this.status, what, timeoutMs);
  }

  /** Signals it, waits for its end and returns `{code, signal}`. */
  async stop(signal = "SIGTERM") {
    this.child.kill(signal);
    try {
      return await this.exited();
    } finally {
      this.child.kill("SIGKILL");
    }
  }

  kill() {
    return this.stop("SIGKILL");
  }
}

/** The text of a file in /proc, such as "comm", for each thread of a process. */
export const ofEachThread = (pid, file) =>
  readdirSync(`/proc/${pid}/task`).map((id) =>
    readFileSync(`/proc/${pid}/task/${id}/${file}`, "utf8"),
  );

/** Keeps a process stopped until `action` is done. Its threads run on for a moment after the signal. */
export async function whileFrozen(pid, action) {
  process.kill(pid, "SIGSTOP");
  try {
    const isStopped = (status) => /^State:\s+T/m.test(status);
    await eventually(() => ofEachThread(pid, "status").every(isStopped), `process ${pid} to stop`);
    return await action();
  } finally {
    process.kill(pid, "SIGCONT");
  }
}

/** Runs a program to its end, and returns `{code, signal, stdout, stderr}`. */
export async function run(command, args, { input = "", timeoutMs, ...options } = {}) {
  const program = new Program(command, args, options);
  program.child.stdin.end(input);
  try {
    const status = await program.exited(timeoutMs);
    return { ...status, stdout: program.stdout, stderr: program.stderr };
  } finally {
    program.child.kill("SIGKILL");
  }
}
