// The routes behind the operator's page.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { getAll, getJson } from "../support/http.js";
import { ADMIN_KEY, Operator, publicId } from "../support/operator.js";
import { tempDir } from "../support/process.js";
import { eventually } from "../support/wait.js";
import {
  WITH_PAGE,
  begin,
  claimWrongly,
  fileOf,
  gather,
  linesOf,
  runServer,
  serve,
  suite,
  times,
} from "./fixture.js";

const READS = ["load", "storage", "rooms", "people", "reports", "leaders", "log"];
const NOTICE = { method: "POST", body: JSON.stringify({ action: "notice", subject: "Hello" }) };
const REQUESTS = [
  ...READS.map((route) => [route]),
  ["actions", NOTICE],
  ["backup", { method: "POST" }],
];

async function operated(t, flags, options) {
  const server = await serve(t, { "admin-key": ADMIN_KEY, ...flags }, options);
  return { server, operator: new Operator(server.url) };
}

async function score(server, person) {
  const [player] = await begin(server, { rules: "settle", variant: "junior" }, [person]);
  await player.playOut();
  return player;
}

const listed = async ({ url }) =>
  (await getAll(url, "/v1/scores?variant=junior")).map(({ name }) => name).sort();

/** Ada reports the second of three lines that Rude says. */
async function quarrel(server) {
  const [ada, rude] = await gather(server, {}, ["Ada", "Rude"]);
  for (const text of ["before", "insult", "after"]) await rude.must({ type: "chat", text });
  const { line } = await ada.received((message) => message.text === "insult");
  await ada.must({ type: "report", player: rude.id, line });
  return { ada, rude };
}

suite("the way in to the operator's page", () => {
  test("without --admin-key there is no page and no route", async (t) => {
    const { url } = await serve(t, WITH_PAGE);
    assert.equal((await fetch(`${url}/admin`)).status, 404);
    for (const request of REQUESTS) {
      assert.equal((await new Operator(url).fetch(...request)).status, 404, request[0]);
    }
  });

  test("the key may come from the file or a variable", async (t) => {
    for (const server of [
      await serve(t, { config: fileOf(`admin-key = "${ADMIN_KEY}"`) }),
      await serve(t, {}, { env: { TERCET_ADMIN_KEY: ADMIN_KEY } }),
    ]) {
      assert.deepEqual(await new Operator(server.url).list("log"), []);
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
    const guesser = new Operator(server.url, "wrong");
    let guesses = 0;
    while ((await guesser.fetch("log")).status === 401) assert.ok(++guesses < 120);
    const answer = await operator.fetch("log");
    assert.equal(answer.status, 429);
    assert.ok((await answer.json()).retry_ms > 0);
  });
});

suite("what the operator sees", () => {
  test("load and storage count what is there", async (t) => {
    const { server, operator } = await operated(t);
    await score(server, "Ada");
    await gather(server, {}, ["Bob", "Cy"]);
    const { bytes, ...storage } = await operator.read("storage");
    assert.ok(bytes > 0);
    assert.deepEqual(storage, {
      engine: "SQLite",
      people: 3,
      rooms: 2,
      games: 1,
      retention_days: 0,
    });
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
    assert.deepEqual(
      room.people.map(({ name, maker }) => [name, maker]),
      [
        ["Ada", true],
        ["Иван", false],
      ],
    );
    const names = async (query) => (await operator.list(`people?${query}`)).map((it) => it.name);
    const id = await publicId(server.url, ivan);
    assert.deepEqual(await names("name=иВА"), ["Иван"]);
    assert.deepEqual(await names(`name=${id}`), ["Иван"]);
    assert.deepEqual(await names("name=%25"), []);
    await operator.act("hide-name", id);
    assert.deepEqual(await names("only=sanctioned"), ["Иван"]);
    assert.deepEqual(await names("only=sanctioned&name=ada"), []);
  });

  test("a report has its context, and can be closed and reopened", async (t) => {
    const { server, operator } = await operated(t);
    const { ada } = await quarrel(server);
    const [{ id, room, reporter, name, lines }] = await operator.list("reports");
    assert.deepEqual([room, reporter.name, name], [ada.room, "Ada", "Rude"]);
    assert.deepEqual(
      lines.map(({ text, reported }) => [text, reported]),
      [
        ["before", false],
        ["insult", true],
        ["after", false],
      ],
    );
    const closed = async () => (await operator.list("reports"))[0].closed;
    await operator.act("close-report", String(id));
    assert.equal(await closed(), true);
    await operator.undo();
    assert.equal(await closed(), false);
  });

  test("a report that was closed opens again when it is made again", async (t) => {
    const { server, operator } = await operated(t);
    const [ada, rude] = await gather(server, {}, ["Ada", "Rude"]);
    await ada.must({ type: "report", player: rude.id });
    await operator.act("close-report", String((await operator.list("reports"))[0].id));
    await ada.must({ type: "report", player: rude.id });
    assert.equal((await operator.list("reports"))[0].closed, false);
  });

  test("each leader of a list comes with the evidence of their game", async (t) => {
    const { server, operator } = await operated(t);
    const [ada] = await begin(server, { rules: "settle", variant: "junior" });
    await claimWrongly(ada);
    const { game } = await ada.playOut();
    const [row] = await operator.list("leaders?list=scores&variant=junior");
    assert.deepEqual([row.name, row.figure, row.game, row.wrong], ["Ada", ada.me.score, game, 1]);
    for (const key of ["created_at", "ms_per_set", "spread_ms"])
      assert.equal(typeof row[key], "number", key);
  });
});

suite("the operator's actions", () => {
  test("a ban is logged, and is undone only once", async (t) => {
    const { server, operator } = await operated(t);
    const id = await publicId(server.url, (await gather(server, {}, ["Rude"]))[0]);
    await operator.act("ban", id);
    await operator.undo();
    assert.deepEqual(linesOf(await operator.list("log"), "by action subject name undo"), [
      `127.0.0.1 unban ${id} Rude ban`,
      `127.0.0.1 ban ${id} Rude null`,
    ]);
  });

  test("a hidden name and removed scores come back to the lists when undone", async (t) => {
    const { server, operator } = await operated(t);
    await score(server, "Ada");
    const cheat = await score(server, "Cheat");
    const id = await publicId(server.url, cheat);
    for (const action of [
      ["hide-name", id],
      ["remove-scores", id],
      ["remove-scores", id, cheat.state.game],
    ]) {
      await operator.act(...action);
      assert.deepEqual(await listed(server), ["Ada"], `${action}`);
      await operator.undo();
      assert.deepEqual(await listed(server), ["Ada", "Cheat"], `${action}`);
    }
  });

  test("the log offers no way back from closing a room", async (t) => {
    const { server, operator } = await operated(t);
    const [{ room }] = await gather(server);
    await operator.act("close-room", room);
    assert.deepEqual(linesOf(await operator.list("log"), "action subject undo"), [
      `close-room ${room} null`,
    ]);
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
      const answer = await operator.fetch("actions", {
        method: "POST",
        body: JSON.stringify(body),
      });
      assert.equal(answer.status, 400, JSON.stringify(body));
      assert.match((await answer.json()).message, cause);
    }
    assert.deepEqual(await operator.list("log"), []);
  });

  test("a command and the page do the same, and log the same", async (t) => {
    const byCommand = async ({ server }, ...words) => {
      const { code, stderr } = await server.command(...words);
      assert.equal(code, 0, stderr);
    };
    const byPage = ({ operator }, ...words) => operator.act(...words);

    /** What can be seen after each action. */
    async function history(perform) {
      const { server, operator } = await operated(t);
      const { ada, rude } = await quarrel(server);
      await score(server, { name: "Rude", token: rude.token });
      const id = await publicId(server.url, rude);
      const report = String((await operator.list("reports"))[0].id);
      const personal = [
        "hide-name",
        "show-name",
        "remove-scores",
        "restore-scores",
        "ban",
        "unban",
      ];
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
        seen.push({ action, undo, banned, hidden, removed_scores, closed, notice, rooms });
      }
      return seen;
    }
    assert.deepEqual(...(await Promise.all([history(byPage), history(byCommand)])));
  });

  test("a downloaded backup restores on another server, and is logged", async (t) => {
    const { server, operator } = await operated(t);
    const ada = await score(server, "Ada");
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
    assert.deepEqual(await listed(restored), ["Ada"]);
    assert.equal((await getJson(restored.url, "/v1/me", ada.token)).name, "Ada");
  });
});
