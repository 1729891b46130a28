import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { getJson } from "../support/http.js";
import { tempDir } from "../support/process.js";
import {
  assertOneLineFailure,
  assertPlayable,
  begin,
  fileOf,
  runServer,
  serve,
  suite,
  toArgs,
} from "./fixture.js";

const hasIpv6 = Object.values(networkInterfaces())
  .flat()
  .some(({ address }) => address === "::1");

const failToStart = (flags, env) => runServer(toArgs({ listen: "127.0.0.1:0", ...flags }), { env });
const publicUrlOf = async (server) => (await getJson(server.url, "/v1/server")).public_url;

suite("starting and stopping", () => {
  test("it says how to join, and how to let other machines in", async (t) => {
    const server = await serve(t);
    await server.printed(/--lan/);
    assert.match(server.stdout, /tercet /);
  });

  test("--version agrees with the API, and --help explains itself", async (t) => {
    const { version } = await getJson((await serve(t)).url, "/v1/server");
    const printed = await runServer(["--version"]);
    assert.equal(printed.code, 0);
    assert.ok(printed.stdout.includes(version));
    const help = await runServer(["--help"]);
    assert.equal(help.code, 0);
    for (const word of ["--listen", "--config", "TERCET_", "backup"])
      assert.ok(help.stdout.includes(word), word);
  });

  test("a port in use gets one clear line", async (t) => {
    const { port } = await serve(t);
    assertOneLineFailure(
      await failToStart({ listen: `127.0.0.1:${port}` }),
      RegExp(`${port}.*in use`),
    );
  });

  test("a bad flag gets one line that names it", async () => {
    for (const [flag, value] of [
      ["colour", "red"],
      ["listen", "127.0.0.1:99999"],
      ["listen", "127.0.0.1:http!"],
      ["threads", "many"],
      ["threads", -1],
      ["max-players", 0],
      ["message-rate", -5],
      ["retention-days", -1],
      ["log-level", "loud"],
      ["log-format", "xml"],
      ["trusted-proxy", "192.0.2.0/33"],
      ["public-url", "play.example"],
      ["allow-origin", "friend.example"],
      ["database", "mysql://127.0.0.1/tercet"],
    ]) {
      assertOneLineFailure(await failToStart({ [flag]: value }), RegExp(flag));
    }
  });

  test("a path that cannot be used is named", async () => {
    const file = fileOf("");
    for (const flag of ["data", "web-dir", "config"]) {
      assertOneLineFailure(await failToStart({ [flag]: join(file, "below") }), /below/);
    }
  });

  for (const signal of ["SIGINT", "SIGTERM"]) {
    test(`${signal} closes with 1012 and exits with 0, even past a stalled client`, async (t) => {
      const server = await serve(t);
      const [ada, stalled] = await begin(server, {}, ["Ada", "Bo"]);
      t.after(() => stalled.drop());
      stalled.socket.pause();
      const unjoined = await server.connect();
      assert.deepEqual(await server.stop(signal), { code: 0, signal: null });
      assert.deepEqual([await ada.closed(), await unjoined.closed()], [1012, 1012]);
    });
  }

  test("it listens on IPv6", { skip: !hasIpv6 && "this machine has no ::1" }, async (t) => {
    const server = await serve(t, {}, { listen: "[::1]:0" });
    assert.equal(server.url, `http://[::1]:${server.port}`);
    await assertPlayable(server);
  });

  test("--threads sets the number of game threads", async (t) => {
    const { pid } = await serve(t, { threads: 3 });
    const names = readdirSync(`/proc/${pid}/task`).map((id) =>
      readFileSync(`/proc/${pid}/task/${id}/comm`, "utf8"),
    );
    assert.equal(names.filter((name) => name.startsWith("game-")).length, 3);
  });

  test("data goes to the user's data directory by default", async (t) => {
    const [xdg, home] = [tempDir(), tempDir()];
    await serve(t, {}, { data: null, env: { XDG_DATA_HOME: xdg } });
    assert.ok(existsSync(join(xdg, "tercet/tercet.db")));
    await serve(t, {}, { data: null, env: { XDG_DATA_HOME: "", HOME: home } });
    assert.ok(existsSync(join(home, ".local/share/tercet/tercet.db")));
  });
});

suite("configuration", () => {
  test("a flag beats a variable, which beats the file", async (t) => {
    const config = fileOf("public-url = https://file.example\n");
    const env = { TERCET_PUBLIC_URL: "https://variable.example" };
    assert.equal(await publicUrlOf(await serve(t, { config })), "https://file.example");
    assert.equal(
      await publicUrlOf(await serve(t, { config }, { env })),
      "https://variable.example",
    );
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
      `data = ${data}`,
    ];
    const server = await serve(
      t,
      { config: fileOf(`\uFEFF${lines.join("\r\n")}\r\n`) },
      { data: null },
    );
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

  test("a line that is typed as people type it is read as they meant, or refused by its number", async (t) => {
    const read = async (line, env) => {
      const config = fileOf(`# Ours\n${line}\n`);
      try {
        return await serve(t, { config }, { data: null, env });
      } catch (error) {
        assert.match(error.message, /(line |txt:)2\b/, line);
      }
    };
    for (const value of [
      "“https://a.example”",
      '"https://a.example"',
      "\u00A0https://a.example\u00A0",
      "https://a.example ; ours",
      "https://a.example # ours",
    ]) {
      const server = await read(`public-url = ${value}`);
      if (server) assert.equal(await publicUrlOf(server), "https://a.example", value);
    }
    const friendly = await read("allow-origin = https://a.example https://b.example");
    await friendly?.connect(undefined, { origin: "https://b.example" });
    for (const value of ["~/x", "“~/x”", "~/x\u00A0", "~/x ; ours"]) {
      const HOME = tempDir();
      if (await read(`data = ${value}`, { HOME }))
        assert.deepEqual(readdirSync(HOME), ["x"], value);
    }
  });
});
