import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { freePorts } from "../support/ports.js";
import { metric } from "../support/http.js";
import { Player, newRoom } from "../support/player.js";
import { ROOT, binary, run } from "../support/process.js";
import { eventually } from "../support/wait.js";

const COMMAND = join(ROOT, "deploy/cluster/run");

/** A cluster made by deploy/cluster/run. It never outlives this process. */
export class Cluster {
  #databases = 0;

  static async create() {
    return new Cluster(await freePorts(11));
  }

  static async up() {
    const cluster = await Cluster.create();
    await cluster.run("up");
    return cluster;
  }

  constructor(port) {
    this.port = port;
    this.url = this.nodeUrl(0);
    // Not under tempDir(), which PostgreSQL's own user could not enter.
    this.dir = mkdtempSync(join(tmpdir(), "tercet-cluster-"));
    this.env = {
      BIN_DIR: dirname(binary("tercet-server")),
      CLUSTER_DIR: this.dir,
      CLUSTER_PORT: String(port),
      TERCET_NO_RATE_LIMITS: "true",
      TERCET_MIN_SET_MS: "0",
    };
    process.on("exit", () => {
      spawnSync(COMMAND, ["down"], { env: { ...process.env, ...this.env } });
      rmSync(this.dir, { recursive: true, force: true });
    });
  }

  nodeUrl(number) {
    return `http://127.0.0.1:${this.port + number}`;
  }

  async run(...args) {
    const { code, stdout, stderr } = await run(COMMAND, args, { env: this.env, timeoutMs: 120e3 });
    assert.equal(code, 0, `deploy/cluster/run ${args.join(" ")}: ${stderr}`);
    return stdout.trim();
  }

  /** Makes an empty database beside the cluster's own, and returns its URL. */
  async newDatabase() {
    const url = await this.run("database-url");
    const name = `scratch_${++this.#databases}`;
    const { code, stderr } = await run("psql", [url, "-Xc", `CREATE DATABASE ${name}`]);
    assert.equal(code, 0, stderr);
    return url.replace(/\w+$/, name);
  }

  /** Runs one of the server's subcommands against the cluster's database. */
  async operate(...args) {
    const config = join(this.dir, "tercet.conf");
    const result = await run(binary("tercet-server"), [...args, "--config", config]);
    assert.equal(result.code, 0, result.stderr);
    return result.stdout;
  }

  /** The process id of each part that is running, by name. */
  async pids() {
    const running = (await this.run("status")).matchAll(/(\w+): process (\d+)/g);
    return Object.fromEntries([...running].map(([, part, pid]) => [part, Number(pid)]));
  }

  async pid(part) {
    const pid = (await this.pids())[part];
    assert.ok(pid, `${part} is not running:\n${this.output()}`);
    return pid;
  }

  connections(number) {
    return metric(this.nodeUrl(number), "tercet_connections");
  }

  /** Waits until the proxy sends new rooms to this node. */
  untilServing(number) {
    return eventually(async () => {
      const before = await metric(this.nodeUrl(number), MISSING_ROOMS);
      await Player.join(this.url, newRoom()).catch(() => {});
      return (await metric(this.nodeUrl(number), MISSING_ROOMS)) > before;
    }, `the proxy to use node ${number}`);
  }

  /** All that the nodes have printed and logged. */
  output() {
    return readdirSync(this.dir)
      .filter((name) => /^node\d\.(log|out)$/.test(name))
      .map((name) => `${name}:\n${readFileSync(join(this.dir, name), "utf8")}`)
      .join("\n");
  }
}

/** Asking for a room that does not exist shows which node was asked, and changes nothing. */
export const MISSING_ROOMS = 'tercet_refusals_total{code="room_not_found"}';
