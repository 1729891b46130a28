// A server with --password.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DECK } from "../support/cards.js";
import { getJson, request } from "../support/http.js";
import { newRoom } from "../support/player.js";
import {
  assertNotAllowed,
  assertOneLineFailure,
  assertRefused,
  assertStatus,
  refusalOf,
} from "./checks.js";
import { fileOf, guardedRoutes, runServer, serve, suite, toArgs } from "./fixture.js";
import { guessUntilSlowed } from "./guesses.js";
import { ONE_SET, begin, gather, solo } from "./play.js";
import { namesIn } from "./rows.js";

const password = "crème brûlée";
const ADA = { name: "Ada", password };

const give = (server, password, token) => server.ask("POST /v1/session", { token }, { password });
const statusFor = async ({ url }, token) => (await request(url, "/v1/rooms", { token })).status;
const enter = (server, fields) => server.join(newRoom(), { create: {}, ...fields });

suite("a private server", () => {
  test("answers only its ways in, without a token that gave the password", async (t) => {
    const open = await serve(t);
    const ada = await solo(open, { ...ONE_SET, public: true, code: true });
    const { game, room, code } = ada.state;
    const { player } = await open.must("PUT /v1/me", ada, { public: true });
    const server = await open.reopen({ password });
    assert.equal((await server.must("GET /v1/server")).private, true);
    assert.equal((await server.must("GET /v1/check")).problem, null);

    const routes = guardedRoutes({ game, room, code, player });
    const respelt = ["GET //v1/scores", "GET /%761/scores", "GET /v1/scores/", "HEAD /v1/scores"];
    for (const route of [...routes, ...respelt]) {
      for (const token of [undefined, ada.token, password.slice(0, 2)]) {
        assert.equal((await server.ask(route, { token })).status, 401, route);
      }
    }

    assert.equal((await give(server, password, ada.token)).json.token, ada.token);
    for (const route of routes.filter((it) => it.startsWith("GET"))) await server.must(route, ada);
  });

  test("tells a stranger nothing of a room, not even that it exists", async (t) => {
    const server = await serve(t, { password });
    const [ada] = await gather(server, { code: true }, [ADA]);
    for (const room of [ada.room, newRoom()]) {
      for (const fields of [{}, { watch: true }, { create: {} }, { password: "trifle" }]) {
        const stranger = await server.connect(room);
        assertNotAllowed(await stranger.ask({ type: "join", name: "Eve", ...fields }), "password");
        assert.equal(stranger.messages.length, 1);
      }
    }
    assert.deepEqual(namesIn(ada.state), ["Ada"]);
    for (const code of [(await ada.until((state) => state.code)).code, "BBBBBB"]) {
      assert.equal((await request(server.url, `/j/${code}`)).headers.location, `/j?code=${code}`);
    }
    assert.equal((await request(server.url, `/r/${ada.room}`)).status, 200);
  });

  test("asks once, on the socket or over HTTP, and remembers across a restart", async (t) => {
    const first = await serve(t, { password });
    const bySocket = await first.connect();
    const joining = { type: "join", name: "Ada", create: {} };
    assertNotAllowed(await bySocket.ask(joining), "password");
    await bySocket.must({ ...joining, password });
    const byHttp = (await give(first, password)).json;
    assert.equal((await first.must("GET /v1/me", byHttp)).name, "");

    const server = await first.crash();
    for (const [{ token }, name] of [
      [bySocket, "Ada"],
      [byHttp, "Bo"],
    ]) {
      const { welcome } = await enter(server, { token, name: "Bo", keep_name: true });
      assert.deepEqual([welcome.token, welcome.name], [token, name]);
      assert.equal((await getJson(server.url, "/v1/me", token)).name, name);
    }
  });

  test("takes the password as it is typed or pasted, but no near miss", async (t) => {
    const server = await serve(t, { password });
    for (const typed of [` ${password}\n`, password.normalize("NFD")]) {
      assert.equal((await give(server, typed)).status, 200, typed);
      await enter(server, { password: typed });
    }
    for (const wrong of ["creme brulee", password.toUpperCase(), "crème", `${password}s`, ""]) {
      assert.equal((await give(server, wrong)).status, 401, wrong);
    }
    assertStatus(await give(server, undefined), 401, "password");
    const { status, json } = await give(server, 7);
    assert.equal(status, 400);
    assert.match(json.message, /password/);
  });

  test("has one invitation, which does for the password", async (t) => {
    const server = await serve(t, { password });
    const { token, invitation } = (await enter(server, ADA)).welcome;
    assert.deepEqual(await getJson(server.url, "/v1/session", token), { invitation });
    assert.equal((await give(server, invitation)).json.invitation, invitation);
    await server.must("GET /v1/rooms", await enter(server, { password: invitation }));

    const link = `${server.url}/r/club#key=${invitation}`;
    const headers = { authorization: `Bearer ${token}` };
    const posted = await fetch(`${server.url}/v1/qr.svg`, { method: "POST", headers, body: link });
    const got = await request(server.url, `/v1/qr.svg?text=${encodeURIComponent(link)}`, { token });
    assert.equal(await posted.text(), got.text);
  });

  test("shuts out old tokens and invitations when the password changes, and loses no seat", async (t) => {
    const first = await serve(t, { password });
    const [ada] = await begin(first, { deck: DECK }, [ADA]);
    await ada.move();
    const server = await first.reopen({ password: "trifle" });
    assert.equal(await statusFor(server, ada.token), 401);
    const back = (password) => server.join(ada.room, { token: ada.token, password });
    for (const old of [undefined, password, ada.welcome.invitation]) {
      assertNotAllowed(await refusalOf(back(old)), "password");
    }
    const { me, welcome } = await back("trifle");
    assert.deepEqual([me.id, me.score], [ada.id, 1]);
    assert.notEqual(welcome.invitation, ada.welcome.invitation);
  });

  test("slows guesses on both ways in, even a right one, but not those who are in", async (t) => {
    const server = await serve(t, { password, "no-rate-limits": false });
    const ada = await enter(server, ADA);
    for (let i = 0; i < 110; i++) assert.equal(await statusFor(server, "stale"), 401);
    const guesser = await server.connect();
    const guess = (password) => guesser.ask({ type: "join", name: "Eve", password });
    for (let i = 0; i < 30; i++) assertNotAllowed(await guess(`guess ${i}`), "password");
    const judged = await guessUntilSlowed(() => give(server, "trifle"), 401);
    assert.ok(judged >= 70 && judged < 80, `${judged} guesses`);
    assert.equal((await give(server, password)).status, 429);
    assertRefused(await guess(password), "rate_limited", "too_many_guesses");
    await server.rejoin(ada);
    assert.equal(await statusFor(server, ada.token), 200);
  });

  test("an open server takes any password, and has no invitation", async (t) => {
    const server = await serve(t);
    const { token, invitation } = (await give(server, "anything")).json;
    const { welcome } = await enter(server, { token, password: "anything" });
    assert.deepEqual(
      [invitation, welcome.token, welcome.invitation],
      [undefined, token, undefined],
    );
    assert.deepEqual(await server.must("GET /v1/session"), {});
    assert.equal((await server.must("GET /v1/server")).private, undefined);
  });
});

suite("the password", () => {
  const secret = "swordfish";

  test("is in no log, stored file or answer, and nor is a guess", async (t) => {
    const server = await serve(t, { password: secret, "log-level": "debug" });
    const ada = await enter(server, { password: secret });
    const stranger = await server.connect();
    const answers = [
      await request(server.url, "/metrics"),
      await request(server.url, "/v1/server"),
    ];
    for (const value of [`${secret}2`, [secret], `${secret}\0`, secret.repeat(200), secret]) {
      answers.push(await give(server, value));
      await stranger.askRaw({ type: "join", id: 1, name: "Eve", password: value });
    }
    await stranger.askRaw(`{"type":"join","password":"${secret}`);
    answers.push(await request(server.url, `/v1/me?password=${secret}`, { token: secret }));
    await server.stop();
    const files = readdirSync(server.data).map((name) => readFileSync(join(server.data, name)));
    const kept = [server.output(), ...files].join();
    const said = JSON.stringify([answers.map(({ text }) => text), ada.messages, stranger.messages]);
    assert.ok(!kept.includes(secret) && !kept.includes(ada.welcome.invitation), server.output());
    assert.ok(!said.includes(secret), said);
  });

  test("is not shown by --help, nor by the error of a mistyped setting", async () => {
    const help = await runServer(["--help"], { env: { TERCET_PASSWORD: secret } });
    assert.ok(!help.stdout.includes(secret));
    for (const args of [
      ...[`password ${secret}`, `password = "${secret}`, `pasword = ${secret}`].map((line) =>
        toArgs({ config: fileOf(line) }),
      ),
      ["--password", secret, "--threads", "many"],
      ["--password", secret, "--password", secret, "--threads", "many"],
      ["--password", "my", secret],
      ["--pasword", secret],
      [`--pasword=${secret}`],
      ["--admin-key", `${secret}é`],
    ]) {
      const failure = await runServer(["--listen", "127.0.0.1:0", ...args]);
      assertOneLineFailure(failure, /./);
      assert.ok(!failure.stderr.includes(secret), failure.stderr);
    }
  });
});
