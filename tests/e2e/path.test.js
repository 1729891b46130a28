// A server whose --public-url has a path. tests/hosting puts it behind the real proxies.

import assert from "node:assert/strict";
import { test } from "node:test";
import { OPENAPI } from "../support/http.js";
import { Player, newRoom } from "../support/player.js";
import { assertOneLineFailure } from "./checks.js";
import { WITH_PAGE, failToStart, serve, suite } from "./fixture.js";
import { ONE_SET } from "./play.js";

const SITE = "https://school.example";

async function serveUnder(t, path, flags = {}) {
  const server = await serve(t, { "public-url": SITE + path, ...WITH_PAGE, ...flags });
  const get = (target, token) =>
    fetch(server.url + target, {
      redirect: "manual",
      headers: token && { authorization: `Bearer ${token}` },
    });
  return Object.assign(server, {
    get,
    leadsTo: async (target) => (await get(target)).headers.get("location"),
    enter: (base, create, room = newRoom()) => Player.join(server.url + base, room, { create }),
  });
}

suite("under a path", () => {
  test("every route is beneath it alone, but the health checks, which are at the root alone", async (t) => {
    const server = await serveUnder(t, "/set");
    const ada = await server.enter("/set", { ...ONE_SET, code: true });
    await ada.must({ type: "start" });
    const { game, room, code } = await ada.playOut();
    const statusOf = async (target) => (await server.get(target, ada.token)).status;
    const values = { game, room, code, file: "icon.svg", player: "0123456789abcdef" };
    const unusual = { "/j/{code}": 302, "/v1/players/{player}": 404, "/v1/rooms/{room}": 400 };
    for (const [template, { get }] of Object.entries(OPENAPI.paths)) {
      if (!get || template === "/") continue;
      const path = `${template.replace(/\{(\w+)\}/, (_, name) => values[name])}?text=a`;
      const expected = /^\/(healthz|readyz|metrics)/.test(path)
        ? [200, 404]
        : [404, unusual[template] ?? 200];
      assert.deepEqual([await statusOf(path), await statusOf(`/set${path}`)], expected, path);
    }
    for (const base of ["", "/settle", "/set/set"]) {
      await assert.rejects(server.enter(base, {}), /404/, base);
    }
  });

  for (const [given, path] of [
    ["/set", "/set"],
    ["/Games/set/", "/Games/set"],
  ]) {
    test(`${given} is in every link, redirect and page`, async (t) => {
      const server = await serveUnder(t, given);
      const ada = await server.enter(path, { ...ONE_SET, code: true }, "my-club");
      const about = await (await server.get(`${path}/v1/server`)).json();
      assert.deepEqual([ada.welcome.public_url, about.public_url], [SITE + path, SITE + path]);
      const { code } = await ada.until((state) => state.code);
      assert.equal(await server.leadsTo("/"), `${path}/`);
      for (const [from, to] of [
        ["/R/My%20Club.?watch", "/r/my-club?watch"],
        [`/j/${code}`, "/r/my-club"],
        ["/j/BBBBBB", "/j?unknown=BBBBBB"],
      ]) {
        assert.equal(await server.leadsTo(path + from), path + to);
      }

      for (const page of [path, `${path}/`, `${path}/r/my-club`]) {
        const html = await (await fetch(server.url + page)).text();
        const files = [...html.matchAll(/(?:src|href)="(\/[^"]*)"/g)].map(([, file]) => file);
        assert.notDeepEqual(files, []);
        for (const file of files) assert.equal((await server.get(file)).status, 200, file);
      }

      for (let i = 0; i < 2; i++) await ada.must({ type: "start" }).then(() => ada.playOut());
      const read = async (target) => (await server.get(target, ada.token)).json();
      const { next } = await read(`${path}/v1/me/games?limit=1`);
      assert.equal((await read(next)).items.length, 1, next);
    });
  }

  test("a path that is one of the server's own, or is not plain, is refused", async () => {
    for (const path of ["/v1", "/admin", "/my set", "/a/../b", "/set?x"]) {
      assertOneLineFailure(await failToStart({ "public-url": SITE + path }), /--public-url/);
    }
  });

  test("the site's own page may connect, and a private server stays private", async (t) => {
    const server = await serveUnder(t, "/set", { password: "trifle" });
    const join = (origin) =>
      Player.join(`${server.url}/set`, "club", { create: {}, password: "trifle" }, { origin });
    await assert.rejects(join("https://other.example"), /403/);
    const { token } = await join(SITE);
    assert.equal((await server.get("/set/v1/scores")).status, 401);
    assert.equal((await server.get("/set/v1/scores", token)).status, 200);
    assert.equal(await server.leadsTo("/set/j/BBBBBB"), "/set/j?code=BBBBBB");
  });
});
