import assert from "node:assert/strict";
import { test } from "node:test";
import { getJson, request } from "../support/http.js";
import { newRoom } from "../support/player.js";
import { serve, suite } from "./fixture.js";
import { gather } from "./play.js";

const FRIEND = "https://friend.example";
const STRANGER = "https://stranger.example";

/** The HTTP status with which a socket is opened, or refused. */
const upgradeStatus = (server, options) =>
  server.connect(undefined, options).then(
    () => 101,
    (error) => Number(error.message.match(/response: (\d+)/)?.[1]),
  );

suite("origins", () => {
  test("the server's own pages and programs get in, and foreign pages do not", async (t) => {
    const server = await serve(t);
    const named = { host: "Games.Example:8080" };
    for (const [options, status] of [
      [{}, 101],
      [{ origin: server.url }, 101],
      [{ origin: "http://games.example:8080", headers: named }, 101],
      [{ origin: "https://games.example", headers: { host: "games.example" } }, 101],
      [{ origin: "http://games.example:8081", headers: named }, 403],
      [{ origin: "http://games.example:8080.stranger.example", headers: named }, 403],
      [{ origin: STRANGER }, 403],
      [{ origin: "null" }, 403],
    ]) {
      assert.equal(await upgradeStatus(server, options), status, JSON.stringify(options));
    }
  });

  test("--allow-origin and --public-url each let in just that origin", async (t) => {
    const server = await serve(t, {
      "allow-origin": [FRIEND, "HTTP://Other.Example:3000/"],
      "public-url": "https://play.example/",
    });
    for (const origin of [FRIEND, "http://other.example:3000", "https://play.example"]) {
      assert.equal(await upgradeStatus(server, { origin }), 101, origin);
    }
    for (const origin of [STRANGER, "http://friend.example", `${FRIEND}.stranger.example`]) {
      assert.equal(await upgradeStatus(server, { origin }), 403, origin);
    }
    assert.equal((await gather(server))[0].welcome.public_url, "https://play.example");
    assert.equal((await server.must("GET /v1/server")).public_url, "https://play.example");
  });

  test("--allow-origin * lets in any", async (t) => {
    await (await serve(t, { "allow-origin": "*" })).connect(undefined, { origin: STRANGER });
  });

  test("an allowed page can read answers and errors, and send its token", async (t) => {
    const { url } = await serve(t, { "allow-origin": FRIEND });
    for (const path of ["/v1/rooms", "/v1/scores", "/v1/me"]) {
      const { headers } = await request(url, path, { headers: { origin: FRIEND } });
      assert.equal(headers["access-control-allow-origin"], FRIEND);
      assert.match(headers.vary, /origin/i);
    }
    const preflight = await request(url, "/v1/me", {
      method: "OPTIONS",
      headers: {
        origin: FRIEND,
        "access-control-request-method": "DELETE",
        "access-control-request-headers": "authorization",
      },
    });
    assert.equal(preflight.status, 204);
    assert.equal(preflight.headers["access-control-allow-origin"], FRIEND);
    assert.match(preflight.headers["access-control-allow-methods"], /DELETE/);
    assert.match(preflight.headers["access-control-allow-headers"], /authorization/i);
  });

  test("a foreign page can neither read nor delete", async (t) => {
    const server = await serve(t, { "allow-origin": FRIEND });
    const [{ token }] = await gather(server);
    for (const method of ["GET", "DELETE", "OPTIONS"]) {
      const headers = { origin: STRANGER };
      const answer = await request(server.url, "/v1/me", { method, token, headers });
      assert.equal(answer.status, 403);
      assert.equal(answer.headers["access-control-allow-origin"], undefined);
    }
    await getJson(server.url, "/v1/me", token);
  });
});

suite("forwarded addresses", () => {
  const ONE_EACH = { "no-rate-limits": false, "max-connections-per-address": 1 };
  const from = (forwarded) => ({ headers: { "x-forwarded-for": forwarded } });

  test("count for nothing from anyone but a trusted proxy", async (t) => {
    for (const flags of [{}, { "trusted-proxy": "192.0.2.0/24" }]) {
      const server = await serve(t, { ...ONE_EACH, ...flags });
      assert.equal(await upgradeStatus(server, from("198.51.100.1")), 101);
      assert.equal(await upgradeStatus(server, from("198.51.100.2")), 429);
    }
  });

  test("are read from the right, over commas, header lines and further proxies", async (t) => {
    const server = await serve(t, { ...ONE_EACH, "trusted-proxy": ["127.0.0.1", "192.0.2.0/24"] });
    for (const [forwarded, status] of [
      ["198.51.100.1", 101],
      ["198.51.100.2", 101],
      ["203.0.113.1, 198.51.100.1", 429],
      [["203.0.113.2", "198.51.100.1"], 429],
      ["198.51.100.1, 192.0.2.7", 429],
      ["::ffff:198.51.100.1", 429],
      ["198.51.100.1, 198.51.100.3", 101],
      ["2001:db8::1", 101],
      ["2001:DB8:0::1", 429],
      ["nonsense", 101],
      ["other nonsense", 429],
    ]) {
      assert.equal(await upgradeStatus(server, from(forwarded)), status, String(forwarded));
    }
  });

  test("each has its own allowance of new rooms", async (t) => {
    const server = await serve(t, {
      "no-rate-limits": false,
      "rooms-per-minute": 1,
      "trusted-proxy": "127.0.0.0/8",
    });
    const create = (address) => server.join(newRoom(), { create: {} }, from(address));
    await create("198.51.100.1");
    await create("198.51.100.2");
    await assert.rejects(create("198.51.100.1"), /rate_limited/);
  });
});
