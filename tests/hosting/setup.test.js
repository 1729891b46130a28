// What deploy/run and tests/run ask of apt, shown by a PATH that holds a pretend one.

import assert from "node:assert/strict";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { ROOT, run, tempDir } from "../support/process.js";

/** A Debian on which only cmake is installed, and whose default Boost has this version. */
const debian = (boost = "1.74.0") => ({
  "apt-get": 'echo "apt-get was given: $*"',
  "apt-cache": `[ "$2" = promtool ] || echo "  Candidate: ${boost}"`,
  "dpkg-query": '[ "$3" = cmake ] && echo installed',
  // Hides the Boost headers of the real machine.
  grep: "exit 1",
  sudo: 'exec "$@"',
});

async function install(programs, ...packages) {
  const PATH = tempDir();
  for (const name of ["awk", "dirname", "dpkg", "env"]) {
    symlinkSync(`/usr/bin/${name}`, join(PATH, name));
  }
  for (const [name, script] of Object.entries(programs)) {
    writeFileSync(join(PATH, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const script = 'set -euo pipefail; source deploy/setup.sh; install_packages "$@"';
  const args = ["--norc", "-c", script, "-", ...packages];
  const result = await run("/bin/bash", args, { cwd: ROOT, env: { PATH } });
  assert.equal(result.stdout, "");
  return result;
}

describe("setting up", () => {
  it("installs only what is missing, and says so first", async () => {
    const { code, stderr } = await install(debian(), "cmake", "g++");
    assert.equal(code, 0);
    assert.match(stderr, /^Installing with apt.*: g\+\+\n[^]*given: install \S+ g\+\+ --yes/);
  });

  it("leaves apt alone when nothing is missing, wherever Node came from", async () => {
    const { code, stderr } = await install({ ...debian(), node: "" }, "cmake", "nodejs");
    assert.deepEqual([code, stderr], [0, ""]);
  });

  it("asks for the name that this release has", async () => {
    const wanted = ["libboost-dev", "promtool|other"];
    assert.match((await install(debian(), ...wanted)).stderr, /given: .* libboost1.81-dev other /);
    assert.match((await install(debian("1.83.0"), ...wanted)).stderr, /given: .* libboost-dev /);
  });

  it("stops with the command to run when apt fails", async () => {
    const { code, stderr } = await install({ ...debian(), "apt-get": "exit 100" }, "g++");
    assert.equal(code, 1);
    assert.match(stderr, /sudo apt-get install \S+ g\+\+\n$/);
  });

  it("names what to install on other systems, and goes on", async () => {
    const { code, stderr } = await install({}, "cmake", "g++");
    assert.equal(code, 0);
    assert.match(stderr, /not Debian or Ubuntu[^]*cmake g\+\+/);
  });
});
