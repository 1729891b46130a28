// The routes behind the operator's page.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ADMIN_KEY, Operator } from "../support/operator.js";
import { tempDir } from "../support/process.js";
import { eventually } from "../support/wait.js";
import { WITH_PAGE, publicId, runServer, serve, succeed, suite, times } from "./fixture.js";
import { guessUntilSlowed } from "./guesses.js";
import { begin, gather, solo } from "./play.js";
import { fieldOf, linesOf } from "./rows.js";

const READS = ["load", "storage", "rooms", "people", "reports", "leaders", "log"];
const posting = (body) => ({ method: "POST", body: JSON.stringify(body) });
const REQUESTS = [
  ...READS.map((route) => [route]),
  ["actions", posting({ action: "notice", subject: "Hello" })],
  ["backup", { method: "POST" }],
];

async function operated(t, flags) {
  const server = await serve(t, { "admin-key": ADMIN_KEY, ...flags });
  return { server, operator: new Operator(server.url) };
}

const LISTED = { rules: "settle", variant: "junior" };

/** Ada reports the second of three lines that Rude says. */
async function quarrel(server) {
  const [ada, rude] = await gather(server, {}, ["Ada", "Rude"]);
  for (const text of ["before", "insult", "after"]) await rude.must({ type: "chat", text });
  const { line } = await ada.received((message) => message.text === "insult");
  const report = { type: "report", player: rude.id, line };
  await ada.must(report);
  return { ada, rude, report };
}

suite("the way in to the operator's page", () => {
  test("without --admin-key there is no page and no route", async (t) => {
    const { url } = await serve(t, WITH_PAGE);
    assert.equal((await fetch(`${url}/admin`)).status, 404);
    for (const request of REQUESTS) {
      assert.equal((await new Operator(url).fetch(...request)).status, 404, request[0]);
    }
  });

  test("every route needs the key, and no other secret or place for it will do", async (t) => {
    const { server, operator } = await operated(t, { password: "players" });
    const [ada] = await gather(server, {}, [{ password: "players" }]);
    for (const [route, options] of REQUESTS) {
      for (const key of [null, "players", ada.token, ADMIN_KEY.slice(0, -1), `${ADMIN_KEY}x`]) {
        const { status } = await new Operator(server.url, key).fetch(route, options);
        assert.equal(status, 401, `${route} with ${key}`);
      }
      const { status } = await new Operator(server.url, null).fetch(`${route}?key=${ADMIN_KEY}`, {
        ...options,
        headers: { cookie: `key=${ADMIN_KEY}` },
      });
      assert.equal(status, 401, route);
    }
    assert.deepEqual(await operator.list("log"), []);
    assert.equal((await operator.read("load")).private, true);
    assert.ok(!server.output().includes(ADMIN_KEY));
  });

  test("no answer sets a cookie, lets another site read it, or may be cached", async (t) => {
    const { server, operator } = await operated(t, { ...WITH_PAGE, "allow-origin": "*" });
    const headers = { origin: "http://other.test", "access-control-request-method": "POST" };
    for (const [route, options] of [...REQUESTS, ["actions", { method: "OPTIONS" }]]) {
      const answer = await operator.fetch(route, { ...options, headers });
      const names = [...answer.headers.keys()];
      assert.doesNotMatch(names.join(), /cookie|access-control/, route);
      if (answer.ok) assert.match(answer.headers.get("cache-control"), /no-store/, route);
    }
    const page = await fetch(`${server.url}/admin`);
    assert.match(page.headers.get("content-security-policy"), /frame-ancestors 'none'/);
  });

  test("after many wrong keys even the right one must wait, but not after wrong passwords", async (t) => {
    const { server, operator } = await operated(t, {
      "no-rate-limits": false,
      password: "players",
    });
    const guess = () => server.ask("POST /v1/session", null, { password: "wrong" });
    await eventually(async () => (await times(10, guess)).some(({ status }) => status === 429));
    await operator.list("log");
    await guessUntilSlowed(() => server.ask("GET /admin/api/log", { token: "wrong" }), 401);
    const answer = await operator.fetch("log");
    assert.equal(answer.status, 429);
    assert.ok((await answer.json()).retry_ms > 0);
  });
});

suite("what the operator sees", () => {
  test("load and storage count what is there", async (t) => {
    const { server, operator } = await operated(t);
    await solo(server, LISTED);
    await gather(server, {}, ["Bob", "Cy"]);
    const { bytes, ...storage } = await operator.read("storage");
    assert.ok(bytes > 0);
    assert.deepEqual(linesOf([storage], "engine people rooms games retention_days"), [
      "SQLite 3 2 1 0",
    ]);
    const { name, samples } = await eventually(async () =>
      (await operator.read("load")).servers.find((it) => it.samples.at(-1).connections === 3),
    );
    const { rooms, ready, memory, failures } = samples.at(-1);
    assert.ok(name.endsWith(`:${server.port}`), name);
    assert.deepEqual({ rooms, ready, failures }, { rooms: 2, ready: true, failures: 0 });
    assert.ok(memory > 0 && samples.some((it) => it.claims > 0 && it.commit_ms > 0 && it.cpu > 0));
  });

  test("rooms and people are found by part of a name, and a person by id", async (t) => {
    const { server, operator } = await operated(t);
    const [ada, ivan] = await begin(server, {}, ["Ada", "Иван"]);
    await gather(server, {}, ["Bob"]);
    const [room, ...others] = await operator.list(`rooms?name=${ada.room.slice(-8)}`);
    assert.deepEqual([room.room, room.running, others], [ada.room, true, []]);
    assert.deepEqual(linesOf(room.people, "name maker"), ["Ada true", "Иван false"]);
    const names = async (query) => (await operator.list(`people?${query}`)).map((it) => it.name);
    const id = await publicId(server, ivan);
    assert.deepEqual(await names("name=иВА"), ["Иван"]);
    assert.deepEqual(await names(`name=${id}`), ["Иван"]);
    assert.deepEqual(await names("name=%25"), []);
    await operator.act("hide-name", id);
    assert.deepEqual(await names("only=sanctioned"), ["Иван"]);
    assert.deepEqual(await names("only=sanctioned&name=ada"), []);
  });

  test("a report has its context, can be closed, and opens again by an undo or a new report", async (t) => {
    const { server, operator } = await operated(t);
    const { ada, report } = await quarrel(server);
    const [{ id, room, reporter, name, lines }] = await operator.list("reports");
    assert.deepEqual([room, reporter.name, name], [ada.room, "Ada", "Rude"]);
    assert.deepEqual(linesOf(lines, "text reported"), [
      "before false",
      "insult true",
      "after false",
    ]);
    const closed = async () => fieldOf(await operator.list("reports"), "closed");
    for (const reopen of [() => operator.undo(), () => ada.must(report)]) {
      await operator.act("close-report", String(id));
      assert.deepEqual(await closed(), [true]);
      await reopen();
      assert.deepEqual(await closed(), [false]);
    }
  });

  test("each leader of a list comes with the evidence of their game", async (t) => {
    const { server, operator } = await operated(t);
    const ada = await solo(server, LISTED, "Ada", 1);
    const { game } = ada.state;
    const [row] = await operator.list("leaders?list=scores&variant=junior");
    assert.deepEqual([row.name, row.figure, row.game, row.wrong], ["Ada", ada.me.score, game, 1]);
    for (const key of ["created_at", "ms_per_set", "spread_ms"])
      assert.equal(typeof row[key], "number", key);
  });
});

suite("the operator's actions", () => {
  test("the log offers to undo the latest ban, and no way back from closing a room", async (t) => {
    const { server, operator } = await operated(t);
    const [rude] = await gather(server, {}, ["Rude"]);
    const id = await publicId(server, rude);
    await operator.act("close-room", rude.room);
    await operator.act("ban", id);
    await operator.undo();
    const log = await operator.list("log");
    assert.deepEqual(linesOf(log, "by action subject undo"), [
      `127.0.0.1 unban ${id} ban`,
      `127.0.0.1 ban ${id} null`,
      `127.0.0.1 close-room ${rude.room} null`,
    ]);
    assert.equal(log[0].name, "Rude");
  });

  test("a hidden name and removed scores leave the lists until that is undone", async (t) => {
    const { server, operator } = await operated(t);
    const listed = async () => (await server.names("/v1/scores?variant=junior")).sort();
    await solo(server, LISTED);
    const cheat = await solo(server, LISTED, "Cheat");
    const id = await publicId(server, cheat);
    for (const action of [
      ["hide-name", id],
      ["remove-scores", id],
      ["remove-scores", id, cheat.state.game],
    ]) {
      await operator.act(...action);
      assert.deepEqual(await listed(), ["Ada"], `${action}`);
      await operator.undo();
      assert.deepEqual(await listed(), ["Ada", "Cheat"], `${action}`);
    }
  });

  test("an action that cannot be done says why, and is not logged", async (t) => {
    const { operator } = await operated(t);
    for (const [body, cause] of [
      [{ action: "ban", subject: "nobody" }, /nobody/],
      [{ action: "close-room", subject: "nowhere" }, /nowhere/],
      [{ action: "close-report", subject: "77" }, /77/],
      [{ action: "notice", subject: "a".repeat(301) }, /300/],
      [{ action: "restore", subject: "backup.db" }, /restore/],
      [{ action: "ban", subject: 5 }, /subject/],
      [{}, /action/],
    ]) {
      const answer = await operator.fetch("actions", posting(body));
      assert.equal(answer.status, 400, JSON.stringify(body));
      assert.match((await answer.json()).message, cause);
    }
    assert.deepEqual(await operator.list("log"), []);
  });

  test("a command and the page do the same, and log the same", async (t) => {
    const byCommand = ({ server }, ...words) => succeed(server, ...words);
    const byPage = ({ operator }, ...words) => operator.act(...words);

    /** What can be seen after each action. */
    async function history(perform) {
      const { server, operator } = await operated(t);
      const { ada, rude } = await quarrel(server);
      await solo(server, LISTED, { name: "Rude", token: rude.token });
      const id = await publicId(server, rude);
      const report = String((await operator.list("reports"))[0].id);
      const personal = "hide-name show-name remove-scores restore-scores ban unban".split(" ");
      const seen = [];
      for (const words of [
        ...personal.map((action) => [action, id]),
        ["notice", "Hello"],
        ["end-notice"],
        ["close-report", report],
        ["reopen-report", report],
        ["close-room", ada.room],
      ]) {
        await perform({ server, operator }, ...words);
        const [{ action, undo, by }] = await operator.list("log");
        assert.deepEqual([action, by], [words[0], perform === byPage ? "127.0.0.1" : "command"]);
        const [{ banned, hidden, removed_scores }] = await operator.list("people?name=Rude");
        const [{ closed }] = await operator.list("reports");
        const [{ notice }, { rooms }] = await Promise.all(
          ["load", "storage"].map((it) => operator.read(it)),
        );
        const effects = { banned, hidden, removed_scores, closed, notice, rooms };
        assert.notDeepEqual(effects, seen.at(-1)?.effects, action);
        seen.push({ undo, effects });
      }
      return seen;
    }
    assert.deepEqual(...(await Promise.all([history(byPage), history(byCommand)])));
  });

  test("a downloaded backup restores on another server, and is logged", async (t) => {
    const { server, operator } = await operated(t);
    const ada = await solo(server, LISTED);
    const answer = await operator.fetch("backup", { method: "POST" });
    assert.match(
      answer.headers.get("content-disposition"),
      /^attachment; filename="tercet-backup-\d{4}-\d\d-\d\d\.db"$/,
    );
    const [file, data] = [join(tempDir(), "backup.db"), tempDir()];
    writeFileSync(file, Buffer.from(await answer.arrayBuffer()));
    assert.equal((await operator.list("log"))[0].action, "backup");

    const { code, stderr } = await runServer(["restore", file, "--data", data]);
    assert.equal(code, 0, stderr);
    const restored = await serve(t, {}, { data });
    assert.deepEqual(await restored.names("/v1/scores?variant=junior"), ["Ada"]);
    assert.equal((await restored.must("GET /v1/me", ada)).name, "Ada");
  });
});
