// HTTP as clients, proxies and people really send it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { request } from "../support/http.js";
import { serve, suite } from "./fixture.js";
import { rawSocket } from "./raw.js";

const CLOSE = "Connection: close\r\n";
const get = (target, more = "") => `GET ${target} HTTP/1.1\r\nHost: x\r\n${more}\r\n`;

suite("HTTP", () => {
  test("every answer has the date", async (t) => {
    const { url } = await serve(t);
    for (const path of ["/", "/v1/server", "/nowhere", "/healthz"]) {
      const { date } = (await request(url, path)).headers;
      assert.equal(new Date(date).toUTCString(), date, path);
      assert.ok(Math.abs(Date.parse(date) - Date.now()) < 600_000, date);
    }
  });

  for (const [rule, requests, answers] of [
    [
      "a target may be in absolute form",
      [get("http://x/v1/ratings?limit=1", CLOSE)],
      [/^200 .*"items"/s],
    ],
    [
      "requests may be pipelined",
      [get("/v1/ratings"), get("/nowhere"), get("/healthz", CLOSE)],
      [/^200/, /^404/, /^200/],
    ],
    [
      "HTTP/1.0 is told when its connection is kept open",
      ["GET /healthz HTTP/1.0\r\nConnection: keep-alive\r\n\r\n", "GET /healthz HTTP/1.0\r\n\r\n"],
      [/^200.*\nconnection: keep-alive/is, /^200(?!.*keep-alive)/is],
    ],
  ]) {
    test(rule, async (t) => {
      const socket = await rawSocket(t, await serve(t));
      socket.write(requests.join(""));
      await socket.hungUp();
      const [, ...texts] = socket.text.split(/HTTP\/1\.\d /);
      assert.equal(texts.length, answers.length, socket.text);
      answers.forEach((answer, i) => assert.match(texts[i], answer));
    });
  }
});

suite("a proxy that is set up wrongly", () => {
  const check = async ({ url }, origin, headers) =>
    (await request(url, `/v1/check?origin=${encodeURIComponent(origin)}`, { headers })).json;

  test("is named, to the page and in the log, if it drops Upgrade", async (t) => {
    const server = await serve(t);
    assert.equal((await check(server, server.url)).problem, null);
    const headers = {
      "sec-websocket-key": "dGhlIHNhbXBsZSBub25jZQ==",
      "sec-websocket-version": 13,
    };
    assert.equal((await request(server.url, "/v1/rooms/club", { headers })).status, 400);
    const { problem, message } = await check(server, server.url);
    assert.equal(problem, "no_upgrade");
    assert.match(message, /Upgrade/);
    await server.logged(/Upgrade/);
  });

  test("is named if it rewrites Host", async (t) => {
    const server = await serve(t);
    const origin = "https://play.example";
    await assert.rejects(server.connect(undefined, { origin }), /403/);
    const { problem, message } = await check(server, origin);
    assert.equal(problem, "host_rewritten");
    assert.match(message, /Host/);
    await server.logged(/Host|public-url/);
  });

  test("is named if trusted-proxy does not list it", async (t) => {
    const headers = { "x-forwarded-for": "198.51.100.1" };
    const server = await serve(t);
    await server.connect(undefined, { headers });
    assert.equal((await check(server, server.url, headers)).problem, "untrusted_proxy");
    await server.logged(/trusted-proxy/);
    const trusting = await serve(t, { "trusted-proxy": "127.0.0.1" });
    assert.equal((await check(trusting, trusting.url, headers)).problem, null);
  });
});
