// Each recipe's way to put Tercet under /set of a site that has pages of its own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { Site } from "../browser/site.js";
import { metric } from "../support/http.js";
import { ADMIN_KEY } from "../support/operator.js";
import { Player } from "../support/player.js";
import { startServer } from "../support/server.js";
import { playOnConsole } from "./play.js";
import { freePorts } from "../support/ports.js";
import { HOME_STATUS, makeCertificate, startProxy, statusOf } from "./proxy.js";

const certificate = await makeCertificate("localhost");
const TLS = { ca: readFileSync(certificate.ca), family: 4 };

describe("under a path", () => {
  const site = new Site();
  let port;
  let base;
  let args;

  before(async () => {
    port = await freePorts(2);
    base = `https://localhost:${port}/set`;
    args = ["--public-url", base, "--trusted-proxy", "127.0.0.1", "--admin-key", ADMIN_KEY];
    await site.start(args);
    site.server.url += "/set";
  });

  after(() => site.stop());

  for (const name of ["caddy", "nginx", "haproxy"]) {
    describe(`behind ${name}`, () => {
      let proxy;

      before(async () => {
        proxy = await startProxy(name, [site.server], certificate, { underPath: true, port });
      });

      after(() => proxy.stop());

      it("a browser follows a short code, plays a game and asks for nothing outside", async (t) => {
        t.after(() => site.tidy());
        const bob = await site.host({ more_cards: "auto", first_to: 1, code: true });
        const { code } = await bob.until((state) => state.code);
        const outside = [];
        const ada = await site.open(`/set/j/${code}`, {
          name: "Ada",
          origin: proxy.url,
          ignoreHTTPSErrors: true,
          prepare: (context) =>
            context.on("request", (request) => {
              if (!request.url().startsWith(`${base}/`)) outside.push(request.url());
            }),
        });
        await ada.seated();
        assert.equal(ada.page.url(), `${base}/r/${bob.room}`);
        await bob.must({ type: "start" });
        await ada.playOut();
        assert.deepEqual(ada.state.winners, [ada.me.id]);
        assert.deepEqual(outside, []);
      });

      it("the console client plays a game, and its links keep the path", async () => {
        const args = ["--ca-file", certificate.ca];
        const printed = await playOnConsole(site.server.url, { base, args });
        for (const link of [`${base}/r/`, `${base}/g/`]) assert.ok(printed.includes(link), printed);
      });

      it("the operator's page is there, and its key gets through", async () => {
        const headers = { authorization: `Bearer ${ADMIN_KEY}` };
        assert.equal(await statusOf(proxy, "/set/admin", TLS), 200);
        assert.equal(await statusOf(proxy, "/set/admin/api/log", TLS), 401);
        assert.equal(await statusOf(proxy, "/set/admin/api/log", { ...TLS, headers }), 200);
      });

      it("the rest of the site is its own, and no path leads out to /metrics", async () => {
        assert.ok([200, 301].includes(await statusOf(proxy, "/set", TLS)));
        for (const path of ["/", "/settle", "/healthz", "/v1/server"]) {
          assert.equal(await statusOf(proxy, path, TLS), HOME_STATUS, path);
        }
        for (const way of ["", "/set", "/set/..", "/set/%2e%2e", "/set//..", "/set/a/../.."]) {
          const status = await statusOf(proxy, `${way}/metrics`, TLS);
          assert.ok([403, 404, HOME_STATUS].includes(status), `${way}/metrics: ${status}`);
        }
      });
    });
  }

  it("HAProxy spreads rooms over its nodes, and sends every spelling of one to one", async (t) => {
    const nodes = await Promise.all([1, 2, 3].map(() => startServer({ args })));
    const proxy = await startProxy("haproxy", nodes, certificate, { underPath: true, port });
    t.after(() => Promise.all([proxy, ...nodes].map((program) => program.stop())));
    for (let n = 0; n < 20; n++) {
      // The nodes share no database, so only the one that made a room can find it.
      const players = [await Player.join(base, `club-${n}`, { create: {} }, TLS)];
      for (const spelling of [`CLUB-${n}`, `club-${n}/`, `%63lub-${n}?from=phone`]) {
        players.push(await Player.join(base, spelling, {}, TLS));
      }
      for (const player of players) player.drop();
    }
    for (const { url } of nodes) assert.ok((await metric(url, "tercet_rooms")) > 0);
  });
});
