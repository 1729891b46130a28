// The programs of deploy/static, under emulation if they are for another kind of machine.

import assert from "node:assert/strict";
import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { playOnConsole, serve, succeed } from "../hosting/play.js";
import { ROOT, run, tempDir } from "../support/process.js";

const PROCESSORS = { amd64: "x86_64", arm64: "aarch64" };
const NATIVE = process.arch === "x64" ? "amd64" : process.arch;

for (const architecture of process.env.STATIC_FOR.split(" ")) {
  const processor = PROCESSORS[architecture];
  const program = (name) => join(ROOT, `build-static-${architecture}/bin`, name);
  const emulator = architecture === NATIVE ? [] : [`qemu-${processor}`];
  const server = [...emulator, program("tercet-server"), "--listen", "127.0.0.1:0"];

  test(`${architecture}: neither program needs a shared library`, async () => {
    for (const name of ["tercet-server", "tercet"]) {
      const kind = await succeed("file", ["--brief", program(name)]);
      assert.match(kind, RegExp(`${processor.replace("_", "-")},.* statically linked`));
    }
  });

  test(`${architecture}: the two play a whole game, and the page is served`, async (t) => {
    const running = await serve([...server, "--data", tempDir(), "--no-rate-limits"]);
    t.after(() => running.stop());
    const tercet = join(tempDir(), "tercet");
    writeFileSync(tercet, `#!/bin/sh\nexec ${emulator} "${program("tercet")}" "$@"\n`);
    chmodSync(tercet, 0o755);
    const base = running.url.replace("127.0.0.1", "localhost");
    assert.match(await playOnConsole(running.url, { base, tercet }), /You scored/);
    assert.match(await (await fetch(running.url)).text(), /<title>Tercet/);
  });

  test(`${architecture}: the server says that it has no PostgreSQL`, async () => {
    const [command, ...flags] = [...server, "--database", "postgresql://127.0.0.1:1/tercet"];
    const { code, stderr } = await run(command, flags);
    assert.equal(code, 1);
    assert.match(stderr, /static build cannot use PostgreSQL/);
  });
}
