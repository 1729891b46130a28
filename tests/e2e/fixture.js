import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe } from "node:test";
import { DECK, findMatches, findMismatch } from "../support/cards.js";
import { OPENAPI, getJson, request } from "../support/http.js";
import { Player, newRoom } from "../support/player.js";
import { binary, run, tempDir } from "../support/process.js";
import { startServer } from "../support/server.js";

// Tests play far faster than a person, which the server would otherwise hold against them.
const FAST_PLAY = { "no-rate-limits": true, "min-set-ms": 0, threads: 2 };

// A server compresses its page as it starts, which takes longer than most tests do.
const BLANK_PAGE = { "web-dir": dirname(fileOf("<p>No page</p>", "index.html")) };

/** The flags of a server that has its real page. */
export const WITH_PAGE = { "web-dir": false };

export const JUNIOR = { variant: "junior", more_cards: "auto" };
export const TEACHER = { name: "Miss", watch: true };

/** A table each, with known cards, and places that go by score. */
export const APART = { deck: DECK, more_cards: "auto", seating: "apart", time_limit_ms: 3_600_000 };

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
  const args = toArgs({ ...FAST_PLAY, ...BLANK_PAGE, ...flags });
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
    /** Makes a request such as "PUT /v1/me", with a person's token and a JSON body if given. */
    ask,
    /** Like `ask`, but it must succeed, and only the JSON is returned. */
    must: async (route, ...rest) => {
      const { status, text, json } = await ask(route, ...rest);
      assert.ok(status < 300, `${route} answered ${status}: ${text}`);
      return json;
    },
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

/** Waits until all have the newest state that any of them has. */
export function inStep(players) {
  const seq = Math.max(...players.map((player) => player.state.seq));
  return Promise.all(players.map((player) => player.until((state) => state.seq >= seq)));
}

/** Seats people (names, or the fields of a join) in a new room, which the first of them makes. */
export async function gather(server, settings = {}, people = ["Ada"]) {
  const room = newRoom();
  const players = [];
  for (const person of people) {
    const fields = typeof person === "string" ? { name: person } : person;
    players.push(await server.join(room, { create: settings, ...fields }));
  }
  await inStep(players);
  return players;
}

/** Like `gather`, and starts a game. */
export async function begin(server, settings, people) {
  const players = await gather(server, settings, people);
  await players[0].must({ type: "start" });
  await inStep(players);
  return players;
}

export const claim = (player, cards, seen = player.state.seq) =>
  player.ask({ type: "claim", cards, seen });

/** Takes a match, which the table must hold, and returns its cards. */
export async function takeMatch(player) {
  const [cards] = findMatches(player.state);
  await player.must({ type: "claim", cards, seen: player.state.seq });
  return cards;
}

export async function takeMatches(player, count) {
  for (let i = 0; i < count; i++) await takeMatch(player);
}

export const inPhase = (player, wanted) => player.until(({ phase }) => phase === wanted);
export const configure = (settings) => ({ type: "configure", settings });

export async function startRound(teacher, pupils) {
  await teacher.must({ type: "start" });
  await Promise.all(pupils.map((pupil) => inPhase(pupil, "playing")));
}

/** A round in which pupil `i` takes `sets[i]` sets. Returns the teacher's standings after it. */
export async function playRound(teacher, pupils, sets) {
  await startRound(teacher, pupils);
  const { series, round } = await teacher.untilStandings(({ running }) => running);
  await Promise.all(pupils.map((pupil, i) => takeMatches(pupil, sets[i])));
  await teacher.must({ type: "stop" });
  await Promise.all(pupils.map((pupil) => pupil.until(({ phase }) => phase !== "playing")));
  return teacher.untilStandings((it) => it.scored && it.series === series && it.round === round);
}

export const claimWrongly = (player) => claim(player, findMismatch(player.state));

/** Plays until the game is over, with `choose(moveNumber)` saying who moves. */
export async function playTogether(players, choose = (move) => players[move % players.length]) {
  for (let move = 0; players[0].state.phase !== "over"; move++) {
    assert.ok(move < 500, "the game never ends");
    const reply = await choose(move).move();
    assert.ok(reply.ok, JSON.stringify(reply));
    await inStep(players);
  }
  return players[0].state;
}

export function assertRefused(reply, code, reason = reply.reason) {
  const { ok, code: actual, reason: actualReason } = reply;
  assert.deepEqual([ok, actual, actualReason], [false, code, reason], JSON.stringify(reply));
  if (code === "rate_limited") assert.ok(reply.retry_ms > 0, JSON.stringify(reply));
}

export const assertNotAllowed = (reply, reason) => assertRefused(reply, "not_allowed", reason);

/** An HTTP answer has this status, and this reason if one is given. */
export function assertStatus({ status, json, text }, wanted, reason = json?.reason) {
  assert.deepEqual([status, json?.reason], [wanted, reason], text);
}

/** The reply to a join that must fail. */
export const refusalOf = (joining) =>
  joining.then(
    () => assert.fail("the join was accepted"),
    (error) => error.reply ?? Promise.reject(error),
  );

/** A program's failure is one clear line, and a non-zero exit. */
export function assertOneLineFailure({ code, stdout, stderr }, pattern) {
  assert.ok(code > 0, `exit code ${code}: ${stdout}${stderr}`);
  assert.match(stderr, pattern);
  assert.equal(stderr.trim().split("\n").length, 1, stderr);
}

export const kindsOf = (state) => state.events.map((event) => event.kind);
export const namesIn = (state) => state.players.map((player) => player.name);
export const scoresIn = (state) => state.players.map((player) => player.score);

/** A predicate for the messages that are states with an event of this kind. */
export const hasEvent = (kind) => (message) => message.events?.some((event) => event.kind === kind);
export const ofType = (type) => (message) => message.type === type;

/** Proves that the server still does its job. */
export async function assertPlayable(server) {
  const [player] = await begin(server, { more_cards: "auto" });
  await takeMatch(player);
  assert.equal(player.me.score, 1);
  await player.close();
}

/** RFC 4180, as far as a file with no line breaks in its cells needs. */
const parseCsv = (text) =>
  text
    .replace(/^\uFEFF/, "")
    .trimEnd()
    .split("\r\n")
    .map((line) =>
      [...line.matchAll(/(?:^|,)(?:"((?:[^"]|"")*)"|([^,]*))/g)].map(
        ([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? bare,
      ),
    );

/** One column of a CSV file, by its title. */
export function columnOf(text, title) {
  const [header, ...rows] = parseCsv(text);
  return rows.map((row) => row[header.findIndex((cell) => cell.toLowerCase() === title)]);
}

/** The rows of a CSV file, as objects. */
export function rowsIn(text) {
  const [header, ...rows] = parseCsv(text);
  return rows.map((row) => Object.fromEntries(row.map((cell, i) => [header[i], cell])));
}

/** Some fields of each row, as one line: `linesOf(rows, "place name")` gives `["1 Ada", …]`. */
export const linesOf = (rows, fields) =>
  rows.map((row) =>
    fields
      .split(" ")
      .map((field) => String(row[field]))
      .join(" "),
  );

/** Runs SQL on a server's SQLite file, and returns what it prints. */
export async function sql({ data }, text) {
  const args = ["-cmd", ".timeout 10000", join(data, "tercet.db"), text];
  const { code, stdout, stderr } = await run("sqlite3", args);
  assert.equal(code, 0, stderr);
  return stdout.trim();
}

export const hasNotice = (code) => (message) => message.type === "notice" && message.code === code;
export const readiness = async ({ url }) => (await request(url, "/readyz")).status;
export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));
