// One person on several devices: codes, recovery keys, signing out, the cookie and --user-header.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newRoom } from "../support/player.js";
import {
  assertNotAllowed,
  assertOneLineFailure,
  assertStatus,
  hasNotice,
  refusalOf,
} from "./checks.js";
import { failToStart, serve, sql, succeed, suite } from "./fixture.js";
import { guessUntilSlowed } from "./guesses.js";
import { enrol, gather } from "./play.js";
import { linesOf } from "./rows.js";

const password = "trifle";
const ADA = { name: "Ada", password, device: "Laptop" };

const whoIs = async (server, device) => (await server.must("GET /v1/me", device)).player;

async function addDevice(server, person, device) {
  const { link } = await server.must("POST /v1/me/link", person);
  return server.must("POST /v1/session", null, { link, device });
}

const codesOf = (server, device) =>
  Promise.all(["link", "recovery"].map((kind) => server.must(`POST /v1/me/${kind}`, device)));

for (const [where, flags, base] of [
  ["an open server", {}, ""],
  ["a private server under a path", { password, "public-url": "https://a.example/set" }, "/set"],
]) {
  suite(`devices, on ${where}`, () => {
    async function start(t) {
      const server = await serve(t, flags, { base });
      return [server, ...(await gather(server, {}, [ADA]))];
    }

    test("a code adds one device, once, with a token of its own and the same seat", async (t) => {
      const [server, laptop] = await start(t);
      const { link, expires_at } = await server.must("POST /v1/me/link", laptop);
      assert.equal(Math.round((expires_at - Date.now()) / 300_000), 2);
      const answers = await Promise.all([server.useLink(link), server.useLink(link)]);
      const [{ json: phone }, second] = answers.sort((a, b) => a.status - b.status);
      assertStatus(second, 403, "bad_link");
      assert.notEqual(phone.token, laptop.token);
      assert.deepEqual([phone.player, phone.name], [await whoIs(server, laptop), "Ada"]);
      const { welcome } = await server.join(laptop.room, { token: phone.token });
      assert.deepEqual([welcome.player, welcome.owner], [laptop.id, true]);
      assert.equal(await sql(server, "SELECT count(*) FROM people"), "1");
    });

    test("signing a device out ends its token and its socket, and no other", async (t) => {
      const [server, laptop] = await start(t);
      const phone = await addDevice(server, laptop, "Phone");
      const tablet = await addDevice(server, laptop, "Tablet");
      const [onPhone] = await gather(server, {}, [{ token: phone.token }]);
      const devices = async () => (await server.must("GET /v1/me/devices", phone)).items;
      const listed = await devices();
      assert.deepEqual(linesOf(listed, "label current").sort(), [
        "Laptop undefined",
        "Phone true",
        "Tablet undefined",
      ]);

      const signOut = `DELETE /v1/me/devices/${listed.find((it) => it.label === "Laptop").device}`;
      const [bo] = await gather(server, {}, [{ password }]);
      assertStatus(await server.ask(signOut, bo), 404);
      await server.must(signOut, phone);
      await server.must("DELETE /v1/session", tablet);
      assert.equal(await laptop.closed(), 1000);
      assert.ok(laptop.messages.some(hasNotice("signed_out")));
      for (const { token } of [laptop, tablet]) {
        assertStatus(await server.ask("GET /v1/me", { token }), 401, "signed_out");
        const joining = server.join(laptop.room, { token, password, must_be_known: true });
        assertNotAllowed(await refusalOf(joining), "signed_out");
      }
      assert.deepEqual(linesOf(await devices(), "label"), ["Phone"]);
      await onPhone.must({ type: "start" });
    });

    test("a recovery key works when no device is left, until another is made", async (t) => {
      const [first, laptop] = await start(t);
      const ada = await whoIs(first, laptop);
      const { link } = await first.must("POST /v1/me/recovery", laptop);
      await first.must("DELETE /v1/session", laptop);
      const server = await first.crash();
      const devices = [(await server.useLink(link)).json, (await server.useLink(link)).json];
      for (const device of devices) assert.equal(await whoIs(server, device), ada);
      assert.equal((await server.must("GET /v1/me", devices[0])).recovery, true);

      const renewed = await server.must("POST /v1/me/recovery", devices[0]);
      assertStatus(await server.useLink(link), 403, "bad_link");
      assert.equal((await server.useLink(renewed.link)).json.player, ada);
    });

    test("a device that another signs out cannot come back by a code that it made", async (t) => {
      const [server, laptop] = await start(t);
      const phone = await addDevice(server, laptop, "Phone");
      const codes = await codesOf(server, phone);
      const { items } = await server.must("GET /v1/me/devices", laptop);
      const { device } = items.find(({ current }) => !current);
      await server.must(`DELETE /v1/me/devices/${device}`, laptop);
      for (const { link } of codes) assertStatus(await server.useLink(link), 403, "bad_link");
    });

    test("deleting an identity ends its other devices and its codes", async (t) => {
      const [server, laptop] = await start(t);
      const phone = await addDevice(server, laptop);
      const codes = await codesOf(server, phone);
      await server.must("DELETE /v1/me", phone);
      await laptop.received(hasNotice("identity_deleted"));
      assertStatus(await server.ask("GET /v1/me", laptop), 401, "deleted");
      for (const { link } of codes) assertStatus(await server.useLink(link), 403, "bad_link");
    });

    test("the cookie gives a token back, does nothing else, and goes on signing out", async (t) => {
      const [server, ada] = await start(t);
      const own = { origin: server.url };
      const cookieAfter = async (route, person) =>
        (await server.ask(route, person, undefined, { headers: own })).headers["set-cookie"][0];
      const set = await cookieAfter("PUT /v1/session/cookie", ada);
      for (const part of [/HttpOnly/i, /SameSite=(Strict|Lax)/i, /Max-Age=\d{7}/i]) {
        assert.match(set, part);
      }
      assert.match(set, RegExp(`Path=${base}(/|;|$)`, "i"));
      const headers = { ...own, cookie: `other=1; ${set.split(";")[0]}` };
      const withCookie = (route) => server.ask(route, null, undefined, { headers });
      assert.equal((await withCookie("POST /v1/session/cookie")).json.token, ada.token);
      assertStatus(await withCookie("GET /v1/me"), 401);
      const stranger = await server.join(newRoom(), { create: {}, password }, { headers });
      assert.notEqual(await whoIs(server, stranger), await whoIs(server, ada));

      assert.match(await cookieAfter("DELETE /v1/session/cookie"), /Max-Age=0/i);
      assert.match(await cookieAfter("DELETE /v1/session", ada), /Max-Age=0/i);
      assert.equal((await withCookie("POST /v1/session/cookie")).json.token, null);
    });
  });
}

suite("a device's way in", () => {
  test("by the cookie is closed to other origins, whatever --allow-origin says", async (t) => {
    const server = await serve(t, { "allow-origin": "*" });
    const [ada] = await gather(server);
    const ask = (method, headers) =>
      server.ask(`${method} /v1/session/cookie`, ada, undefined, { headers });
    const [cookie] = (await ask("PUT", { origin: server.url })).headers["set-cookie"][0].split(";");
    for (const method of ["POST", "PUT", "DELETE"]) {
      for (const origin of ["https://friend.example", "null"]) {
        const answer = await ask(method, { origin, cookie });
        assertStatus(answer, 403);
        assert.equal(answer.headers["set-cookie"], undefined);
      }
    }
  });

  test("by a code does not outlast the password, and a roster then has new codes", async (t) => {
    const first = await serve(t, { password });
    const [ada] = await gather(first, {}, [ADA]);
    const codes = [
      await first.must("POST /v1/me/link", ada),
      ...(await enrol(first, ada, ["Mia"])),
    ];
    const server = await first.reopen({ password: "custard" });
    for (const { link } of codes) {
      assertStatus(await server.ask("GET /v1/scores", (await server.useLink(link)).json), 401);
    }
    await server.must("POST /v1/session", ada, { password: "custard" });
    const [{ link }] = (await server.must(`GET /v1/rooms/${ada.room}/roster`, ada)).items;
    const { json: mia } = await server.useLink(link);
    assert.equal(mia.pupil, true);
    await server.must("GET /v1/scores", mia);
  });

  test("by guessing codes is slowed, and makes no identity", async (t) => {
    const server = await serve(t, { "no-rate-limits": false });
    let guesses = 0;
    await guessUntilSlowed(() => server.useLink(`BCDF-${guesses++}`), 403);
    assertStatus(await server.useLink("BCDF-HJKM"), 429, "too_many_guesses");
    assert.equal(await sql(server, "SELECT count(*) FROM people"), "0");
  });
});

suite("--user-header", () => {
  const PROXIED = { "user-header": "X-User", "trusted-proxy": "127.0.0.1" };
  const signIn = (server, user, device) =>
    server.ask("POST /v1/session", device, {}, { headers: { "x-user": user } });

  test("makes one user one person on every device, and admits to a private server", async (t) => {
    const server = await serve(t, { ...PROXIED, password });
    assert.equal((await server.must("GET /v1/server")).sign_in, true);
    const devices = [];
    for (const user of ["mia", "mia", "leo"]) devices.push((await signIn(server, user)).json);
    const [mia, again, leo] = devices.map(({ player }) => player);
    assert.deepEqual([again === mia, leo === mia], [true, false]);
    await server.must("GET /v1/me", devices[0], undefined, { headers: { "x-user": "mia" } });
    assertStatus(await server.ask("GET /v1/me", devices[0]), 401, "password");
    assert.equal((await signIn(server, "leo", devices[0])).json.player, leo, "on a shared device");
  });

  test("lets a pupil's code name the pupil, and no banned user start afresh", async (t) => {
    const server = await serve(t, PROXIED);
    const [miss, mia] = [(await signIn(server, "miss")).json, (await signIn(server, "mia")).json];
    const asMia = { headers: { "x-user": "mia" } };
    const [teacher] = await gather(server, {}, [{ name: "Miss", token: miss.token }]);
    const [{ link }] = await enrol(server, teacher, ["Mia"]);
    const pupil = await server.must("POST /v1/session", null, { link }, asMia);
    assert.equal((await server.must("GET /v1/me", pupil, undefined, asMia)).player, pupil.player);

    await succeed(server, "ban", mia.player);
    assertStatus(await server.ask("DELETE /v1/me", mia, undefined, asMia), 403, "banned");
  });

  test("makes no identity for a missing, empty or repeated header", async (t) => {
    const server = await serve(t, PROXIED);
    assertStatus(await server.ask("POST /v1/session", null, {}), 401, "sign_in");
    assertNotAllowed(await refusalOf(gather(server)), "sign_in");
    for (const user of ["", ["mia", "leo"]])
      assertStatus(await signIn(server, user), 400, "bad_user");
    assert.equal(await sql(server, "SELECT count(*) FROM people"), "0");
  });

  test("is believed only from a trusted proxy, and needs one", async (t) => {
    const server = await serve(t, { ...PROXIED, "trusted-proxy": "192.0.2.1" });
    assertStatus(await signIn(server, "mia"), 401, "sign_in");
    assertOneLineFailure(await failToStart({ "user-header": "X-User" }), /trusted-proxy/);
  });
});
