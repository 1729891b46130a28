// Settings from flags, variables and the config file.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { request } from "../support/http.js";
import { ADMIN_KEY, Operator } from "../support/operator.js";
import { ROOT, tempDir } from "../support/process.js";
import { assertOneLineFailure, assertStatus } from "./checks.js";
import { failToStart, fileOf, serve, suite } from "./fixture.js";

const publicUrlOf = async (server) => (await server.must("GET /v1/server")).public_url;

suite("configuration", () => {
  test("a flag beats a variable, which beats the file", async (t) => {
    const config = fileOf("public-url = https://file.example\n");
    const env = { TERCET_PUBLIC_URL: "https://variable.example" };
    assert.equal(await publicUrlOf(await serve(t, { config })), "https://file.example");
    assert.equal(await publicUrlOf(await serve(t, { config }, { env })), env.TERCET_PUBLIC_URL);
    const flags = { config, "public-url": "https://flag.example" };
    assert.equal(await publicUrlOf(await serve(t, flags, { env })), "https://flag.example");
  });

  test("a file saved on Windows reads the same, with comments, lists and switches", async (t) => {
    const data = join(tempDir(), "my games");
    const lines = [
      "public-url=https://file.example",
      "",
      "# Our friends' pages",
      "  allow-origin = https://a.example, https://b.example  ",
      "sync = true",
      `data = ${data} # ours`,
    ];
    const config = fileOf(`\uFEFF${lines.join("\r\n")}\r\n`);
    const server = await serve(t, { config }, { data: null });
    assert.equal(await publicUrlOf(server), "https://file.example");
    await server.connect(undefined, { origin: "https://b.example" });
    assert.ok(existsSync(join(data, "tercet.db")));
  });

  test("variables can give the file, lists and switches", async (t) => {
    const env = {
      TERCET_CONFIG: fileOf("max-connections-per-address = 2"),
      TERCET_ALLOW_ORIGIN: "https://a.example,https://b.example",
      TERCET_NO_RATE_LIMITS: "false",
    };
    const server = await serve(t, { "no-rate-limits": false }, { env });
    await server.connect(undefined, { origin: "https://a.example" });
    await server.connect(undefined, { origin: "https://b.example" });
    await assert.rejects(server.connect(), /429/);
  });

  test("the file or a variable can give the password and the operator's key", async (t) => {
    const password = "a, b; c #d=e";
    for (const server of [
      await serve(t, { config: fileOf(`password = "${password}"\r\nadmin-key = ${ADMIN_KEY}`) }),
      await serve(t, {}, { env: { TERCET_PASSWORD: password, TERCET_ADMIN_KEY: ADMIN_KEY } }),
    ]) {
      assertStatus(await server.ask("POST /v1/session", null, { password: "a" }), 401);
      await server.must("POST /v1/session", null, { password });
      await new Operator(server.url).list("log");
    }
  });

  test("an unknown key or a bad value is an error that names it", async () => {
    for (const [text, cause] of [
      ["threads = 2\nmax-playres = 5\n", /max-playres/],
      ["max-players = lots\n", /max-players/],
      ["sync = perhaps\n", /sync/],
    ]) {
      assertOneLineFailure(await failToStart({ config: fileOf(text) }), cause);
    }
    assertOneLineFailure(await failToStart({}, { TERCET_MAX_PLAYERS: "lots" }), /max.players/i);
  });

  test("a value is taken as it is written, less one pair of straight quotes", async (t) => {
    for (const [written, password] of [
      ["a#b;c=d # e", "a#b;c=d # e"],
      ["it’s a “secret”", "it’s a “secret”"],
      ['say "please" twice', 'say "please" twice'],
      ['"one # two ; three"', "one # two ; three"],
      ['"“curly” inside"', "“curly” inside"],
      [String.raw`back\slash$HOME`, String.raw`back\slash$HOME`],
    ]) {
      const { url } = await serve(t, { config: fileOf(`password = ${written}\n`) });
      const { status } = await request(url, "/v1/session", { method: "POST", send: { password } });
      assert.equal(status, 200, written);
    }
  });

  test("a path that begins with ~/ is in the home directory", async (t) => {
    const HOME = tempDir();
    await serve(t, { config: fileOf("data = ~/games\n") }, { data: null, env: { HOME } });
    assert.deepEqual(readdirSync(HOME), ["games"]);
  });

  test("a file that cannot be read gets one error, which shows no secret", async () => {
    const text = "# Ours\npassword = trifle\n";
    for (const [content, cause] of [
      [Buffer.from(`\uFEFF${text}`, "utf16le"), /UTF-8/],
      [Buffer.from(text, "utf16le"), /UTF-8/],
      [Buffer.from("password = trifle é\n", "latin1"), /UTF-8/],
      ["# Ours\npassword = “trifle”\n", /line 2\b.*quot/],
      ["# Ours\npassword = ‘trifle’\n", /line 2\b.*quot/],
      ["# Ours\npassword trifle\n", /line 2\b/],
    ]) {
      const result = await failToStart({ config: fileOf(content) });
      assertOneLineFailure(result, cause);
      assert.doesNotMatch(result.stderr, /trifle/);
    }
  });
});

suite("a setting that was meant to be filled in", () => {
  for (const [name, values] of Object.entries({
    password: ["", " ", "PASSWORD", "CHANGEME"],
    "admin-key": ["", "KEY", "eleven-long"],
    database: [""],
    "blocked-words": [""],
    data: [""],
  })) {
    test(`stops the start, which names ${name} and where it came from`, async () => {
      const variable = `TERCET_${name.toUpperCase().replace("-", "_")}`;
      for (const value of values) {
        const config = fileOf(`# Ours\n${name} = ${value}\n`);
        for (const [result, source] of [
          [await failToStart({ [name]: value }), `--${name}`],
          [await failToStart({}, { [variable]: value }), variable],
          [await failToStart({ config }), `${config}, line 2`],
        ]) {
          assertOneLineFailure(result, RegExp(name.replace("-", "."), "i"));
          assert.ok(result.stderr.includes(source), result.stderr);
        }
      }
    });
  }

  test("stops the start if it is copied from the packaged file", async () => {
    const packaged = readFileSync(join(ROOT, "deploy/tercet.conf"), "utf8");
    for (const name of ["password", "admin-key"]) {
      const [line] = packaged.match(RegExp(`(?<=^#)${name} = .*`, "m"));
      assertOneLineFailure(await failToStart({ config: fileOf(line) }), RegExp(name));
    }
  });
});
