import assert from "node:assert/strict";
import { test } from "node:test";
import { DECK } from "../support/cards.js";
import { request } from "../support/http.js";
import { assertPlayable, assertRefused, ofType, refusalOf } from "./checks.js";
import { serve, suite } from "./fixture.js";
import { PAIR, begin, gather, takeMatch } from "./play.js";

const claimOf = (cards) => ({ type: "claim", cards });

/** Each with what the refusal must mention. */
const BAD_MESSAGES = [
  ["", /JSON/],
  ["hello", /JSON/],
  ['{"type":"start"', /JSON/],
  ['{"type":"start"} x', /JSON/],
  ['{"type":"start"}\0junk', /JSON/],
  ['{"type":"start"}{"type":"start"}', /JSON/],
  ['{"type":"start","seen":1e999}', /JSON|seen/],
  ['{"type":"chat","text":"\\ud800"}', /JSON|text/],
  ["[]", /object/],
  ["null", /object/],
  ["42", /object/],
  ["[".repeat(16000), /nest/],
  [`{"type":"start","x":${"[".repeat(8)}${"]".repeat(8)}}`, /nest/],
  [{}, /type/],
  [{ type: 7 }, /type/],
  [{ type: "dance" }, /dance/],
  [{ type: "state" }, /state/],
  [{ type: `x${"€".repeat(4000)}` }, /type/],
  ...[-1, 2.9, true, "7", 2 ** 53, [1]].map((id) => [{ type: "start", id }, /id/]),
  ['{"type":"start","id":18446744073709551617}', /id/],
  ...[-1, 2.9, true, "2"].map((seen) => [{ type: "start", seen }, /seen/]),
  [{ type: "claim" }, /cards/],
  [claimOf("0000 0001 0002"), /cards/],
  [claimOf([]), /card/],
  [claimOf(["0000", "0001"]), /card/],
  [claimOf(DECK.slice(0, 4)), /card/],
  [claimOf(DECK), /card/],
  [claimOf(["0000", "0000", "0000"]), /0000/],
  ...["0003", "000", "00000", " 000", "٠٠٠٠", 1000, null, ["0002"]].map((card) => [
    claimOf(["0000", "0001", card]),
    /card/,
  ]),
  [{ type: "select", cards: ["0000", "0000"] }, /0000/],
  ...["tutorial", 0, 11, 2.9, true, 4294967297, "easy"].map((level) => [
    { type: "add_bot", level },
    /level/,
  ]),
  [{ type: "remove", player: 1 }, /player/],
  [{ type: "watch", watch: 1 }, /watch/],
  [{ type: "rename" }, /name/],
  [{ type: "configure", settings: [] }, /settings/],
  ...["", "  ", "x".repeat(301), "\x1b[2J", "\u202Eevil", 5].map((text) => [
    { type: "chat", text },
    /text/,
  ]),
];

/** In each, the last setting is the one at fault. */
const BAD_SETTINGS = [
  { colour: "red" },
  { rules: "poker" },
  { rules: null },
  { variant: "giga" },
  { penalty: 1 },
  { hints: "yes" },
  { hints: 1 },
  { level: 11 },
  { level: 4294967297 },
  { lag_credit_ms: 301 },
  { lag_credit_ms: -1 },
  { lag_credit_ms: 2.9 },
  { countdown_ms: 60001 },
  { time_limit_ms: 999 },
  { first_to: 28 },
  { practice: 5 },
  { seating: "circle" },
  ...[1, 9].flatMap((size) => [{ group_size: size }, { teams: size }]),
  ...[0, 21].map((rounds) => ({ rounds })),
  ...[4999, 600001].map((break_ms) => ({ break_ms })),
  { deck: [] },
  { deck: DECK.slice(1) },
  { deck: [...DECK.slice(1), "0001"] },
  { deal: "tomorrow" },
  { variant: "junior", deck: DECK },
  { variant: "puzzle", deck: DECK.slice(0, 12) },
  { variant: "puzzle", more_cards: "auto" },
  { variant: "puzzle", first_to: 7 },
  { variant: "ultra", practice: 1 },
];

suite("bad input", () => {
  test("a bad message is refused with its cause, and changes nothing", async (t) => {
    const [ada] = await begin(await serve(t), { rules: "settle", deck: DECK }, PAIR);
    const before = ada.state;
    for (const [message, cause] of BAD_MESSAGES) {
      const reply = await ada.askRaw(message);
      const what = `${JSON.stringify(message).slice(0, 80)} got ${JSON.stringify(reply)}`;
      assert.equal(reply.code, "bad_message", what);
      assert.match(reply.message, cause, what);
      assert.ok(reply.message.length < 300, what);
    }
    assert.equal(ada.state, before);
    assert.equal(ada.messages.filter(ofType("reply")).length, BAD_MESSAGES.length + 2);
    await takeMatch(ada);
  });

  test("a bad setting is refused by name, in create and in configure", async (t) => {
    const server = await serve(t);
    const [host] = await gather(server);
    const maker = await server.connect();
    for (const settings of BAD_SETTINGS) {
      const name = Object.keys(settings).at(-1);
      for (const reply of [
        await maker.askRaw({ type: "join", name: "Ada", create: settings }),
        await host.askRaw({ type: "configure", settings: { chat: false, ...settings } }),
      ]) {
        assertRefused(reply, "bad_message");
        assert.ok(reply.message.includes(name), `${name}: ${reply.message}`);
      }
    }
    assert.equal(host.states.length, 1);
    assertRefused(await refusalOf(server.join(maker.room)), "room_not_found");
  });

  test("a binary message or broken UTF-8 closes that socket and no other", async (t) => {
    const server = await serve(t);
    const [ada, bo, cy] = await begin(server, { deck: DECK }, ["Ada", "Bo", "Cy"]);
    bo.sendRaw(Buffer.from('{"type":"no_set"}'), { binary: true });
    cy.sendRaw(Buffer.from('{"type":"chat","text":"\xC3("}', "latin1"), { binary: false });
    assert.deepEqual([await bo.closed(), await cy.closed()], [1003, 1007]);
    await takeMatch(ada);
  });

  test("a socket to something that is no room's name is refused", async (t) => {
    const server = await serve(t);
    for (const room of ["x".repeat(41), "a_b", "caf%C3%A9", "a%0Ab", "a/b"]) {
      await assert.rejects(server.connect(room), /response: 40[04]/, room);
    }
    assert.equal((await request(server.url, "/v1/rooms/club")).status, 400);
    await assertPlayable(server);
  });
});

suite("ordinary variation", () => {
  test("JSON may be indented, escaped, reordered, fragmented and have unknown fields", async (t) => {
    const [ada] = await begin(await serve(t), { deck: DECK });
    const next = () => ({ id: 1, cards: ada.state.table.slice(0, 3), type: "claim" });
    for (const write of [
      (message) => `\r\n${JSON.stringify(message, null, "\t").replaceAll("\n", "\r\n")}\n`,
      (message) => JSON.stringify(message).replace("claim", "cl\\u0061im"),
      (message) => JSON.stringify({ ...message, seen: null, mood: { "[[[[[[[[[": [1.5, null] } }),
    ]) {
      assert.ok((await ada.askRaw(write(next()))).ok);
    }
    const bytes = Buffer.from(JSON.stringify({ ...next(), note: "né 🎉" }));
    bytes.forEach((byte, i) =>
      ada.sendRaw(Buffer.of(byte), { binary: false, fin: i === bytes.length - 1 }),
    );
    await ada.until(() => ada.me.score === 4);
  });

  test("a whole number may be written with a point, as JSON Schema allows", async (t) => {
    const [ada] = await gather(await serve(t));
    const settings = '{"level":4.0,"countdown_ms":3e3,"time_limit_ms":0.0}';
    const reply = await ada.askRaw(`{"type":"configure","id":7.0,"settings":${settings}}`);
    assert.deepEqual(reply, { type: "reply", id: 7, ok: true });
    assert.deepEqual([ada.state.settings.level, ada.state.settings.countdown_ms], ["4", 3000]);
  });

  test("an id comes back as it went, may repeat, and without one success is silent", async (t) => {
    const [ada] = await begin(await serve(t), { deck: DECK });
    const from = ada.messages.length;
    const ids = [0, 2 ** 53 - 1, 5, 5];
    ids.forEach((id) => ada.send({ type: "select", cards: [], id }));
    ada.send({ type: "claim", cards: DECK.slice(0, 3) });
    ada.sendRaw('{"type":"dance","id":99}');
    await ada.received((message) => message.id === 99);
    await ada.must({ type: "claim", cards: DECK.slice(3, 6) });
    const replies = ada.messages.slice(from).filter(ofType("reply"));
    assert.deepEqual(replies.map(({ id }) => id).slice(0, -1), [...ids, 99]);
  });

  test("commands sent straight after the join, unanswered, are obeyed in order", async (t) => {
    const ada = await (await serve(t)).connect();
    ada.send({ type: "join", name: "Ada", create: { deck: DECK } });
    ada.send({ type: "start" });
    await ada.must({ type: "claim", cards: DECK.slice(0, 3) });
    assert.equal(ada.me.score, 1);
  });

  test("upper case, a trailing slash and a query all mean the same room", async (t) => {
    const server = await serve(t);
    await server.join("Chess-Club", { create: {} });
    for (const room of ["CHESS-CLUB", "chess-club/", "chess-club?from=mail"]) {
      assert.equal((await server.join(room)).state.room, "chess-club");
      assert.equal((await request(server.url, `/r/${room}`)).status, 200);
    }
  });
});

suite("names", () => {
  test("real names are accepted, trimmed and normalised", async (t) => {
    const server = await serve(t);
    const family = "👨‍👩‍👧‍👦";
    const same = [
      ...["O'Brien", "Jean-Luc", "Nguyễn", '<b>"&\\', "x".repeat(32)],
      ...["李雷", "محمد", "می‌خواهم", "דָּוִד".normalize(), "प्रिया", "สมชาย"],
      ...["❤️", "🇳🇿", family.repeat(32)],
    ];
    for (const [name, expected] of [
      ...same.map((name) => [name, name]),
      ["  Ada \n", "Ada"],
      ["\u00A0Ada\u3000", "Ada"],
      ["Zoe\u0308", "Zo\u00EB"],
      ["A\u200Bda", "Ada"],
    ]) {
      const [player] = await gather(server, {}, [name]);
      assert.equal(player.me.name, expected);
    }
  });

  test("blank, long, invisible and controlling names reach no screen or log", async (t) => {
    const server = await serve(t, { "log-level": "debug" });
    const [ada] = await gather(server);
    const stranger = await server.connect(ada.room);
    const blank = ["", "   ", "\u3164", "\u200B\u200D", "\u2800", "\u0301"];
    const long = ["x".repeat(33), `a${"\u0301".repeat(500)}`];
    const controls = ["a\nforged", "a\0b", "\x1b[31mred", "a\x9bb"];
    const directions = ["\u202Eevil", "a\u2066b", "a\u2028b"];
    for (const name of [...blank, ...long, ...controls, ...directions]) {
      assertRefused(await stranger.ask({ type: "join", name }), "bad_name");
      assertRefused(await ada.ask({ type: "rename", name }), "bad_name");
    }
    await stranger.must({ type: "join", name: "Bo" });
    await stranger.must({ type: "rename", name: "Ada" });
    assert.deepEqual(stranger.state.events, [
      { kind: "renamed", player: stranger.id, name: "Ada 2" },
    ]);
    await server.stop();
    assert.doesNotMatch(server.output().replaceAll("\n", " "), /[\p{Cc}\u202E\u2066]/u);
  });
});
