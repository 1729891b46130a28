// A real server for each test.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe } from "node:test";
import { OPENAPI, getAll, getJson, request } from "../support/http.js";
import { Player, newRoom } from "../support/player.js";
import { binary, run, tempDir } from "../support/process.js";
import { startServer } from "../support/server.js";
import { eventually } from "../support/wait.js";
import { fieldOf } from "./rows.js";

// Tests play far faster than a person, which the server would otherwise hold against them.
const FAST_PLAY = { "no-rate-limits": true, "min-set-ms": 0, threads: 2 };

// Some tests have a socket that is refused again and again, for as long as a busy machine needs.
const SLOW_JOINS = { "join-timeout-ms": 600_000 };

// A server compresses its page as it starts, which takes longer than most tests do.
const BLANK_PAGE = { "web-dir": dirname(fileOf("<p>No page</p>", "index.html")) };

/** The flags of a server that has its real page. */
export const WITH_PAGE = { "web-dir": false };

/** Tests that run side by side, since each has a server of its own and mostly waits. */
export const suite = (name, tests) => describe(name, { concurrency: 6 }, tests);

/** `{a: 1, b: true, c: false, d: ["x", "y"]}` is `--a 1 --b --d x --d y`. */
export const toArgs = (flags) =>
  Object.entries(flags).flatMap(([name, values]) =>
    [values].flat().flatMap((value) => {
      if (typeof value === "boolean") return value ? [`--${name}`] : [];
      return [`--${name}`, String(value)];
    }),
  );

/**
 * A server for the length of test `t`. Unless the test ends it, it must live and stop cleanly.
 * `options.base` is the path that it is under.
 */
export async function serve(t, flags = {}, options = {}) {
  const args = toArgs({ ...FAST_PLAY, ...SLOW_JOINS, ...BLANK_PAGE, ...flags });
  const server = await startServer({ args, ...options });
  t.after(async () => {
    if (server.child.killed) return server.kill();
    assert.deepEqual(await server.stop(), { code: 0, signal: null }, server.output());
  });
  const { data, port } = server;
  const url = server.url + (options.base ?? "");
  const ask = (route, person, send, more) => {
    const [method, path] = route.split(" ");
    return request(url, path, { method, token: person?.token, send, ...more });
  };
  const restart = () => serve(t, flags, { ...options, data, listen: `127.0.0.1:${port}` });
  return Object.assign(server, {
    restart,
    /** Kills it, and starts it again. */
    crash: () => server.kill().then(restart),
    /** Stops it, and starts a server with other flags on its data. */
    reopen: (others) => server.stop().then(() => serve(t, others, { data })),
    /** Waits for a line of its log, and returns the match. */
    logged: (pattern) =>
      eventually(
        () => server.stderr.match(pattern),
        () => `${pattern} in ${server.stderr}`,
      ),
    /** Makes a request such as "PUT /v1/me", with a person's token and a JSON body if given. */
    ask,
    /** Like `ask`, but it must succeed, and only the JSON is returned. */
    must: async (route, ...rest) => {
      const { status, text, json } = await ask(route, ...rest);
      assert.ok(status < 300, `${route} answered ${status}: ${text}`);
      return json;
    },
    /** The items of every page of a list. */
    list: (path, person) => getAll(url, path, person?.token),
    /** The names on a list, in its order. */
    names: async (path) => fieldOf(await getAll(url, path), "name"),
    /** Asks to be the person whose code this is. */
    useLink: (link) => ask("POST /v1/session", null, { link }),
    join: (room, fields, socketOptions) => Player.join(url, room, fields, socketOptions),
    connect: (room = newRoom(), socketOptions = {}) => Player.connect(url, room, socketOptions),
    /** Comes back as the same person, to the same room. */
    rejoin: ({ room, token, welcome }) =>
      Player.join(url, room, { token, keep_name: true, watch: welcome.watching }),
    /** Runs a subcommand on this server's data. */
    command: (...args) => runServer([...args, "--data", data]),
  });
}

/** Runs tercet-server where it is expected to end by itself. */
export const runServer = (args, options) => run(binary("tercet-server"), args, options);

/** Starts a server with flags or variables that must stop it. */
export const failToStart = (flags, env) =>
  runServer(toArgs({ listen: "127.0.0.1:0", ...flags }), { env });

/** Runs a subcommand that must succeed, and returns what it prints. */
export async function succeed(server, ...args) {
  const { code, stdout, stderr } = await server.command(...args);
  assert.equal(code, 0, stderr);
  return stdout;
}

/** The path of a new file with this content. */
export function fileOf(content, name = "file.txt") {
  const path = join(tempDir(), name);
  writeFileSync(path, content);
  return path;
}

/** What a private server answers to anyone. */
const OPEN_ROUTES = [
  ...["/v1/server", "/v1/check", "/v1/rooms/{room}"].map((path) => `GET ${path}`),
  "POST /v1/session",
  "DELETE /v1/session",
  "POST /v1/session/cookie",
  "DELETE /v1/session/cookie",
];

/** Every other route of /v1, such as "GET /v1/me", with `values` for the parts of its path. */
export const guardedRoutes = (values) =>
  Object.entries(OPENAPI.paths)
    .filter(([path]) => path.startsWith("/v1/"))
    .flatMap(([path, item]) => Object.keys(item).map((verb) => `${verb.toUpperCase()} ${path}`))
    .filter((route) => !OPEN_ROUTES.includes(route))
    .map((route) => `${route.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? "1")}?text=a`);

export const publicId = async ({ url }, { token }) => (await getJson(url, "/v1/me", token)).player;

/** Runs SQL on a server's SQLite file, and returns what it prints. */
export async function sql({ data }, text) {
  const args = ["-cmd", ".timeout 10000", join(data, "tercet.db"), text];
  const { code, stdout, stderr } = await run("sqlite3", args);
  assert.equal(code, 0, stderr);
  return stdout.trim();
}

/** Those of these texts that are in a server's database, in a column or in a blob. */
export async function storedOf(server, texts) {
  const dump = await sql(server, ".dump");
  return texts.filter((it) => RegExp(`${it}|${Buffer.from(it).toString("hex")}`, "i").test(dump));
}

export const readiness = async ({ url }) => (await request(url, "/readyz")).status;
export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));

// For tests/cluster.
export { assertOneLineFailure, assertPlayable, hasNotice } from "./checks.js";
export { begin, takeMatch } from "./play.js";
