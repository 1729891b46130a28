import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { DECK } from "../support/cards.js";
import { OPENAPI, request } from "../support/http.js";
import { tempDir } from "../support/process.js";
import { eventually } from "../support/wait.js";
import { assertRefused, assertStatus, refusalOf } from "./checks.js";
import { WITH_PAGE, serve, suite, times } from "./fixture.js";
import {
  ONE_SET,
  PAIR,
  begin,
  claimWrongly,
  configure,
  gather,
  inStep,
  playTogether,
  solo,
  takeMatch,
} from "./play.js";
import { columnOf, fieldOf, linesOf } from "./rows.js";

const BAD_QUERIES =
  "rules=poker mode=duel level=11 variant=giga period=year limit=0 limit=101 limit=x offset=-1";

suite("routes", () => {
  test("every documented route exists, and answers HEAD as it does GET", async (t) => {
    const server = await serve(t, WITH_PAGE);
    const ada = await solo(server, { ...ONE_SET, code: true });
    const { room, game, code } = ada.state;
    const { player } = await server.must("PUT /v1/me", ada, { public: true });
    const [, file] = (await server.ask("GET /")).text.match(/"\/app\/([^"]+)"/);
    const values = { room, game, player, code, file };
    for (const [template, operations] of Object.entries(OPENAPI.paths)) {
      if (!operations.get || template === "/v1/rooms/{room}") continue;
      const path = `${template.replace(/\{(\w+)\}/, (_, name) => values[name])}?text=hello`;
      const get = await request(server.url, path, { token: ada.token });
      const head = await request(server.url, path, { token: ada.token, method: "HEAD" });
      const status = template === "/j/{code}" ? 302 : 200;
      assert.deepEqual([get.status, head.status, head.type], [status, status, get.type], path);
    }
  });

  test("errors have a status, a code and a message that names the cause", async (t) => {
    const { url } = await serve(t);
    for (const [path, status, code, cause, options] of [
      ["/v1/nothing", 404, "not_found"],
      ["/v1/games/0123456789abcdef", 404, "not_found"],
      ["/v1/games/nonsense.csv", 404, "not_found"],
      ["/v1/me", 401, "unauthorized", /token/i],
      ["/v1/me/games", 401, "unauthorized", /key|token/i, { token: "made-up" }],
      ["/v1/me", 401, "unauthorized", /token/i, { method: "DELETE" }],
      ["/v1/rooms", 405, "method_not_allowed", /./, { method: "POST" }],
      ["/v1/scores", 405, "method_not_allowed", /./, { method: "DELETE" }],
      ["/v1/qr.svg", 400, "bad_request", /text/],
      [`/v1/qr.svg?text=${"x".repeat(301)}`, 400, "bad_request", /300/],
      ...BAD_QUERIES.split(" ").map((query) => [
        `/v1/scores?${query}`,
        400,
        "bad_request",
        RegExp(query.split("=")[0]),
      ]),
      ["/v1/scores?rules=classic&mode=computer", 400, "bad_request", /mode|computer/],
    ]) {
      const answer = await request(url, path, options);
      assert.deepEqual([answer.status, answer.json?.code], [status, code], path);
      assert.match(answer.json.message, cause ?? /./, path);
    }
  });

  test("pages come under a strict policy, compressed, and are not sent twice", async (t) => {
    const { url } = await serve(t, WITH_PAGE);
    const plain = await request(url, "/r/club");
    assert.match(plain.headers["content-security-policy"], /default-src 'none'/);
    assert.doesNotMatch(plain.headers["content-security-policy"], /unsafe|\*/);
    assert.equal(plain.headers["x-content-type-options"], "nosniff");
    const packed = await request(url, "/", { headers: { "accept-encoding": "br, gzip" } });
    assert.equal(gunzipSync(packed.body).toString(), plain.text);
    assert.match(packed.headers.vary, /accept-encoding/i);
    assertStatus(
      await request(url, "/", { headers: { "if-none-match": plain.headers.etag } }),
      304,
    );
  });

  test("--web-dir replaces the browser client", async (t) => {
    const folder = tempDir();
    writeFileSync(join(folder, "index.html"), "<p>Ours</p>");
    writeFileSync(join(folder, "ours.js"), "");
    const { url } = await serve(t, { "web-dir": folder });
    assert.equal((await request(url, "/learn")).text, "<p>Ours</p>");
    const { type, headers } = await request(url, "/app/ours.js");
    assert.deepEqual([type, headers["content-length"]], ["text/javascript", "0"]);
  });

  test("a QR code depends on its text, and never carries it as markup", async (t) => {
    const { url } = await serve(t);
    const code = async (text) =>
      (await request(url, `/v1/qr.svg?text=${encodeURIComponent(text)}`)).text;
    assert.notEqual(await code("http://a.example/r/one"), await code("http://a.example/r/two"));
    assert.equal(await code("x".repeat(300)).then((svg) => svg.includes("<svg")), true);
    assert.doesNotMatch(await code("<script>"), /script/);
  });

  test("the lobby pages through the public rooms that have someone in them", async (t) => {
    const server = await serve(t);
    await gather(server);
    const hosts = (await times(5, (i) => gather(server, { public: true }, ["ABCDE"[i]]))).flat();
    const lobby = () => server.list("/v1/rooms?limit=2");
    await eventually(async () => (await lobby()).length === 5);
    assert.deepEqual(fieldOf(await lobby(), "room").sort(), fieldOf(hosts, "room").sort());

    await Promise.all(hosts.slice(2).map((host) => host.close()));
    await hosts[1].must(configure({ public: false }));
    await hosts[0].must({ type: "start" });
    const [only] = await eventually(async () => {
      const rooms = await lobby();
      return rooms.length === 1 && rooms[0].phase === "playing" && rooms;
    });
    assert.deepEqual(only, {
      room: hosts[0].room,
      title: null,
      rules: "classic",
      variant: "standard",
      seating: "together",
      phase: "playing",
      host_name: "A",
      players: 1,
    });
  });
});

suite("history", () => {
  test("a replay tells what each player did, and not where", async (t) => {
    const server = await serve(t);
    const players = await begin(server, { deck: DECK, first_to: 2 }, PAIR);
    const [ada, bo] = players;
    await claimWrongly(bo);
    const { game } = await playTogether(players, () => ada);
    const replay = await server.must(`GET /v1/games/${game}`, bo);
    assert.deepEqual(linesOf(replay.players, "name you place score sets wrong"), [
      "Ada undefined 1 2 2 0",
      "Bo true 2 -1 0 1",
    ]);
    assert.deepEqual(
      [replay.finished, replay.ranked, replay.players[1].ms_per_set],
      [true, false, null],
    );
    assert.deepEqual(replay.steps[0].table, DECK.slice(0, 12));
    assert.ok(Math.abs(replay.ended_at - Date.now()) < 600_000);
    assert.ok(!JSON.stringify(replay).includes(ada.room));

    const matches = replay.steps.filter((step) => step.cards).flatMap((step) => step.matches);
    for (const { differs, taken, missed } of replay.players[0].kinds) {
      assert.equal(taken, differs === 1 ? 2 : 0);
      assert.equal(taken + missed, matches.filter((match) => match.differs === differs).length);
    }
    assert.deepEqual((await server.must("GET /v1/me", ada)).kinds, replay.players[0].kinds);
  });

  test("your games come newest first, abandoned ones too, in pages that a new game does not shift", async (t) => {
    const server = await serve(t);
    const [ada] = await gather(server, { deck: DECK, first_to: 2 });
    const play = () => ada.must({ type: "start" }).then(() => ada.playOut());
    const played = [];
    for (let i = 0; i < 21; i++) played.unshift((await play()).game);
    const { items, next } = await server.must("GET /v1/me/games", ada);
    await ada.must({ type: "start" });
    await takeMatch(ada);
    await ada.must({ type: "start" });
    assert.equal(items.length, 20);
    assert.deepEqual(fieldOf(await server.list(next, ada), "game"), played.slice(20));
    const [abandoned, ...finished] = await server.list("/v1/me/games?limit=11", ada);
    assert.deepEqual([abandoned.finished, abandoned.sets], [false, 1]);
    assert.deepEqual(fieldOf(finished, "game"), played);
  });

  test("in the CSV a name stays text in a spreadsheet", async (t) => {
    const server = await serve(t);
    const names = ['O\'Neil, "Jo"', "李雷", "=1+1", "+1", "-1", "@SUM(A1)", "007", "1/2"];
    names.push(...[..."＝＋－＠"].map((sign) => `${sign}A1`));
    const players = await begin(server, ONE_SET, names);
    await claimWrongly(players[1]);
    await inStep(players);
    const { game } = await players[0].playOut();
    const answer = await request(server.url, `/v1/games/${game}.csv`);
    assert.match(answer.headers["content-disposition"], /attachment/);
    assert.ok(answer.text.startsWith("\uFEFF"), "Excel needs the mark to read UTF-8");
    const column = (title) => columnOf(answer.text, title);
    assert.deepEqual(column("score"), ["1", ...Array(10).fill("0"), "-1"]);
    assert.deepEqual(column("name"), [
      names[0],
      ...names.slice(2).map((name) => `'${name}`),
      names[1],
    ]);
    assert.match(column("seconds_per_set")[0], /^\d+(\.\d{1,3})?$/);
    const history = await server.ask(`GET /v1/rooms/${players[0].room}/history.csv`, players[0]);
    assert.deepEqual(new Set(columnOf(history.text, "name")), new Set(column("name")));
  });

  test("a deal can be raced, with the same rules and cards, for no ranking", async (t) => {
    const server = await serve(t);
    const ada = await solo(server, { rules: "settle", variant: "junior", level: 2 });
    const { game } = ada.state;
    const [bo] = await gather(server, { deal: game }, ["Bo"]);
    await bo.must(configure({ countdown_ms: 1 }));
    await bo.must({ type: "start" });
    const { settings, unranked } = await bo.playOut();
    assert.deepEqual(
      [settings.rules, settings.variant, settings.level, settings.deal, unranked],
      ["settle", "junior", "2", game, "fixed_deck"],
    );
    // A slow game has a state for each deduction too.
    const showsNewTable = (state) =>
      state.table.length > 0 && !state.events.every(({ kind }) => kind === "deduction");
    const tables = (player) => fieldOf(player.states.filter(showsNewTable), "table");
    assert.deepEqual(tables(bo), tables(ada));

    await bo.must(configure({ variant: "standard" }));
    assert.equal(bo.state.settings.deal, null);
    const missing = await refusalOf(
      gather(server, { deal: game.replace(/.$/, (last) => (last === "1" ? "2" : "1")) }),
    );
    assertRefused(missing, "bad_message");
    assert.match(missing.message, /deal/);
  });
});
