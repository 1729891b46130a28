import assert from "node:assert/strict";
import { chmodSync, copyFileSync, readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DECK } from "../support/cards.js";
import { getJson, request } from "../support/http.js";
import { tempDir } from "../support/process.js";
import { serve, succeed, suite } from "./fixture.js";
import { PAIR, begin, claimWrongly, gather, playTogether } from "./play.js";
import { FIXTURE } from "./release-2.js";

suite("secrets", () => {
  for (const [name, deck] of [
    ["shuffled", null],
    ["fixed", DECK],
  ]) {
    test(`no message names a card of a ${name} deck before it is dealt`, async (t) => {
      const people = ["Ada", "Bo", { name: "Cy", watch: true }];
      const players = await begin(
        await serve(t),
        { deck, hints: true, more_cards: "auto" },
        people,
      );
      const [ada, bo] = players;
      await bo.must({ type: "hint" });
      await claimWrongly(bo);
      await ada.must({ type: "pause" });
      await ada.must({ type: "resume" });
      await playTogether(players, () => ada);
      for (const { messages } of players) {
        const dealt = new Set();
        for (const message of messages) {
          message.table?.forEach((card) => dealt.add(card));
          const named = JSON.stringify(message).match(/(?<=")[0-2]{4}(?=")/g) ?? [];
          assert.deepEqual(
            named.filter((card) => !dealt.has(card)),
            [],
          );
        }
      }
    });
  }

  test("a token goes to its owner once, and to no log, file or other answer", async (t) => {
    const server = await serve(t, { "log-level": "debug" });
    const players = await begin(server, { more_cards: "auto", public: true }, PAIR);
    const [ada] = players;
    const { game } = await playTogether(players);
    const refusal = await ada.askRaw({ type: "join", name: 5, token: ada.token });
    const paths = [
      "/v1/me",
      "/v1/me/games",
      "/v1/rooms",
      "/v1/ratings",
      `/v1/games/${game}`,
      "/metrics",
    ];
    const answers = await Promise.all(
      paths.map((path) => request(server.url, path, { token: ada.token })),
    );
    const rooms = await server.command("rooms");
    await server.kill();

    const files = readdirSync(server.data).map((file) =>
      readFileSync(join(server.data, file), "latin1"),
    );
    const messages = players.flatMap((p) => p.messages.filter((message) => message !== p.welcome));
    const everything = [
      server.output(),
      rooms.stdout,
      JSON.stringify([messages, refusal]),
      ...answers.map(({ text }) => text),
      ...files,
    ].join("\n");
    assert.ok(
      files.some((bytes) => bytes.includes("Ada")),
      "the search reaches stored text",
    );
    for (const { token } of players) {
      const forms = [token, Buffer.from(token, "hex"), Buffer.from(token, "base64url")];
      for (const form of forms.filter(({ length }) => length >= 16)) {
        assert.ok(!everything.includes(form.toString("latin1")));
      }
    }
  });

  test("tokens are long and all different, and so are shuffles", async (t) => {
    const server = await serve(t);
    const games = await Promise.all(Array.from({ length: 30 }, () => begin(server)));
    assert.equal(new Set(games.map(([player]) => player.token)).size, 30);
    assert.equal(new Set(games.map(([player]) => player.state.table.join())).size, 30);
    assert.ok(games.every(([player]) => player.token.length >= 22));
  });

  test("a token in a URL is not accepted", async (t) => {
    const server = await serve(t);
    const [{ token }] = await gather(server);
    assert.equal((await getJson(server.url, "/v1/me", token)).name, "Ada");
    assert.equal((await request(server.url, `/v1/me?token=${token}`)).status, 401);
  });

  test("other users of the machine can read no file, even in a folder that is open", async (t) => {
    const data = tempDir();
    chmodSync(data, 0o755);
    copyFileSync(`${FIXTURE}.db`, join(data, "tercet.db"));
    chmodSync(join(data, "tercet.db"), 0o644);
    const assertPrivate = () => {
      for (const name of readdirSync(data, { recursive: true })) {
        const file = statSync(join(data, name));
        if (file.isFile() && file.size > 0) assert.equal(file.mode & 0o077, 0, name);
      }
    };
    const server = await serve(t, {}, { data });
    await begin(server);
    await succeed(server, "backup", join(data, "backup.db"));
    assertPrivate();
    await server.kill();
    await succeed(server, "restore", join(data, "backup.db"));
    assertPrivate();
  });
});

suite("/metrics", () => {
  const statusOf = async ({ url }, options, path = "/metrics") =>
    (await request(url, path, options)).status;
  const forwardedFor = (address) => ({ headers: { "x-forwarded-for": address } });

  test("is for requests from this machine that no proxy has forwarded", async (t) => {
    const server = await serve(t, { "trusted-proxy": "127.0.0.1" });
    assert.equal(await statusOf(server), 200);
    for (const [name, value] of Object.entries({
      forwarded: "for=127.0.0.1",
      "x-forwarded-for": "127.0.0.1",
      "x-real-ip": "127.0.0.1",
      via: "1.1 proxy",
    })) {
      for (const path of ["/metrics", "/Metrics", "//metrics/"]) {
        assert.equal(await statusOf(server, { headers: { [name]: value } }, path), 403, name);
      }
    }
  });

  test("is also for --metrics-from, as a trusted proxy names the client", async (t) => {
    const flags = {
      "trusted-proxy": "127.0.0.1",
      "metrics-from": ["203.0.113.0/24", "2001:db8::9"],
    };
    const server = await serve(t, flags);
    for (const [client, status] of [
      ["203.0.113.9", 200],
      ["203.0.113.9:4711", 200],
      ["[2001:db8::9]:4711", 200],
      ["198.51.100.1:4711", 403],
      ["203.0.113.9, 198.51.100.1", 403],
    ]) {
      assert.equal(await statusOf(server, forwardedFor(client)), status, client);
    }
    const untrusted = { ...forwardedFor("203.0.113.9"), localAddress: "127.0.0.2" };
    assert.equal(await statusOf(server, untrusted), 403);
  });
});
