// What can be checked of the container with no engine: its files, its settings and its compose file.

import assert from "node:assert/strict";
import { chmodSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { parse } from "yaml";
import { request } from "../support/http.js";
import { ROOT, binary, run, tempDir } from "../support/process.js";
import { playOnConsole, serve, succeed } from "./play.js";
import { freePorts } from "../support/ports.js";

const HERE = join(ROOT, "deploy/container");
const DOCKERFILE = readFileSync(join(HERE, "Dockerfile"), "utf8");
const COMPOSE = join(HERE, "compose.yaml");

const instruction = (name) => DOCKERFILE.match(RegExp(`^${name} (.*)`, "m"))[1];
const execForm = (name) => JSON.parse(instruction(name).match(/\[.*\]/)[0]);
const ENV = Object.fromEntries(
  instruction("ENV")
    .split(" ")
    .map((pair) => pair.split("=")),
);

/** The start of a command line that runs a program with `image` as its root. */
function enter(image) {
  if (process.getuid() === 0) return ["chroot", `--userspec=${instruction("USER")}`, image];
  return ["unshare", "--user", `--root=${image}`];
}

describe("the container", () => {
  it("is built from every directory that the server needs", () => {
    const copied = [...DOCKERFILE.matchAll(/^COPY (?!--from)(.*) \S+$/gm)].flatMap(([, sources]) =>
      sources.split(" "),
    );
    for (const source of copied) assert.ok(existsSync(join(ROOT, source)), source);
    for (const file of ["package.json", "package-lock.json", ".npmrc", "tsconfig.json"]) {
      assert.ok(copied.includes(file), `The browser client's build needs ${file}`);
    }
    const cmake = readFileSync(join(ROOT, "CMakeLists.txt"), "utf8");
    // Those that are not indented are used whatever the options.
    const used = [...cmake.matchAll(/^(?:add_subdirectory|include)\(([a-z]+)[/)]/gm)];
    assert.ok(used.length > 0);
    for (const [, directory] of used) assert.ok(copied.includes(directory), directory);
  });

  it("plays a game and reports its health, with only its own files and not as root", async (t) => {
    const image = tempDir();
    chmodSync(image, 0o755);
    await succeed(join(HERE, "gather"), [binary("tercet-server"), image]);
    const volume = join(image, instruction("VOLUME"));
    mkdirSync(volume);
    if (process.getuid() === 0) await succeed("chown", [instruction("USER"), volume]);
    else if ((await run("unshare", ["--user", "true"])).code !== 0) {
      return t.skip("this needs root, or user namespaces");
    }

    const listen = `127.0.0.1:${await freePorts(1)}`;
    const PATH = `${ENV.PATH}:/usr/sbin`;
    const env = { ...ENV, PATH, TERCET_LISTEN: listen, TERCET_NO_RATE_LIMITS: "true" };
    const health = async () => {
      const [command, ...args] = [...enter(image), ...execForm("HEALTHCHECK")];
      return (await run(command, args, { env })).code;
    };

    assert.equal(await health(), 1);
    const server = await serve([...enter(image), ...execForm("ENTRYPOINT")], env);
    t.after(() => server.kill());
    assert.doesNotMatch(readFileSync(`/proc/${server.pid}/status`, "utf8"), /^Uid:\s+0\s/m);
    assert.equal(await health(), 0);
    assert.equal((await request(server.url, "/")).status, 200);
    const { container, lan_url } = (await request(server.url, "/v1/server")).json;
    assert.deepEqual([container, lan_url], [true, null]);
    await playOnConsole(server.url);
    assert.equal((await server.stop()).code, 0);
    assert.ok(existsSync(join(volume, "tercet.db")));
  });

  it("has a valid compose file that agrees with the image", async () => {
    await succeed("docker-compose", ["--file", COMPOSE, "config", "--quiet"]);
    const { build, volumes, ports, healthcheck } = parse(readFileSync(COMPOSE, "utf8")).services
      .tercet;
    assert.equal(join(HERE, build.context, build.dockerfile), join(HERE, "Dockerfile"));
    assert.deepEqual(volumes, [`data:${ENV.TERCET_DATA}`]);
    assert.equal(ports[0].split(":").at(-1), ENV.TERCET_LISTEN.split(":").at(-1));
    assert.deepEqual(healthcheck.test, ["CMD", ...execForm("HEALTHCHECK")]);
  });

  it("is published on loopback, and trusts as its proxy only its own network's gateway", () => {
    const { services, networks } = parse(readFileSync(COMPOSE, "utf8"));
    const [{ gateway }] = networks.default.ipam.config;
    assert.match(services.tercet.ports.join(), /^127\.0\.0\.1:\d+:\d+$/);
    assert.equal(services.tercet.environment.TERCET_TRUSTED_PROXY, gateway);
  });
});
