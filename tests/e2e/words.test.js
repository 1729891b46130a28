// --blocked-words.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertNotAllowed,
  assertOneLineFailure,
  assertRefused,
  assertStatus,
  ofType,
  refusalOf,
} from "./checks.js";
import { failToStart, fileOf, serve, suite } from "./fixture.js";
import { configure, gather } from "./play.js";

const WORDS = ["ass", "crétin", "silly goose", "дурак"];

/** For each language: a list, lines that it must block, and lines that it must pass. */
const LANGUAGES = {
  English: [
    ["ass", "idiot", "tit", "silly goose", "hell", "!hell of a game"],
    [
      ...["ASS", "you ass!", "(ass)", "big_ass", "a$$", "@ss", "ａｓｓ", "a\u200Dss", "\u0430ss"],
      ...["1d10t", "Silly  Goose", "silly-goose", "hell no", "hell of a game, idiot"],
    ],
    [
      ...["Cassandra", "class", "as s", "a goose", "won in 45s", "I got 455", "room 717", "?"],
      ...["he'll win", "Hell of a game!"],
    ],
  ],
  Spanish: [
    ["ano", "coño", "mamón"],
    ["ANO", "¡coño!", "MAMO\u0301N"],
    ["Feliz año", "un cono rojo", "Mariano ganó", "AÑO"],
  ],
  Portuguese: [
    ["cocô", "cu", "bunda"],
    ["que cocô", "BUNDA"],
    ["água de coco", "cuidado", "abundante"],
  ],
  French: [
    ["con", "crétin", "salé"],
    ["CRÉTIN", "\u0441rétin", "t'es con ?"],
    ["ma leçon", "bien conçu", "un second set", "une carte sale"],
  ],
  German: [
    ["arsch", "blöd", "möse", "scheiße"],
    ["BLÖD", "Scheiße!", "SCHEISSE", "4rsch"],
    ["Marsch", "Mose und Aaron", "ein Barsch"],
  ],
  Arabic: [
    ["غبي", "حمار"],
    ["أنت غبي", "يا حمار!"],
    ["لون أحمر", "لعبة جميلة", "فزت في ٤٥ ثانية"],
  ],
  Chinese: [
    ["笨蛋", "白痴", "性", "!属性"],
    ["笨蛋", "你是笨蛋吗", "白痴！"],
    ["我喜欢鸡蛋", "白色的牌", "四种属性"],
  ],
};

const serveBlocking = (t, content) => serve(t, { "blocked-words": fileOf(content) });
const assertBlockedName = (reply) => assertRefused(reply, "bad_name", "blocked_name");

/** Those of the lines that the server will not pass on. */
async function refusedOf(server, lines) {
  const [ada] = await gather(server);
  const refused = [];
  for (const text of lines) {
    const reply = await ada.ask({ type: "chat", text });
    if (reply.ok) continue;
    assertNotAllowed(reply, "blocked_word");
    refused.push(text);
  }
  assert.equal(ada.messages.filter(ofType("chat")).length, lines.length - refused.length);
  return refused;
}

suite("a blocked word", () => {
  for (const [language, [words, blocked, ordinary]] of Object.entries(LANGUAGES)) {
    test(`in ${language} is caught in any disguise, and ordinary words pass`, async (t) => {
      const server = await serveBlocking(t, words.join("\n"));
      assert.deepEqual(await refusedOf(server, [...blocked, ...ordinary]), blocked);
    });
  }

  test("is kept out of every name and title, and the refusal says which", async (t) => {
    const server = await serveBlocking(t, "ass");
    const [ada, bo] = await gather(server, {}, ["Cassandra", "Bo"]);
    const name = "Big Ass";
    for (const fields of [{ name }, { real_name: name }, { name, token: bo.token }]) {
      assertBlockedName(await refusalOf(gather(server, { real_names: true }, [fields])));
    }
    for (const player of [undefined, bo.id]) {
      assertBlockedName(await ada.ask({ type: "rename", name, player }));
    }
    for (const person of [ada, await server.must("POST /v1/session", null, {})]) {
      assertStatus(await server.ask("PUT /v1/me", person, { name }), 400, "blocked_name");
    }
    const roster = await server.ask(`POST /v1/rooms/${ada.room}/roster`, ada, { names: [name] });
    assertStatus(roster, 400, "blocked_name");
    for (const [reply, reason] of [
      [await refusalOf(server.join("big-ass", { create: {} })), "blocked_room_name"],
      [await refusalOf(gather(server, { title: name })), "blocked_title"],
      [await ada.ask(configure({ title: name })), "blocked_title"],
    ]) {
      assert.equal(reply.reason, reason);
    }
  });

  test("does not stop a name that the server makes up", async (t) => {
    const server = await serveBlocking(t, "computer\nlevel\nmatch\nada 2");
    const [ada] = await gather(server, {}, ["Ada", "Ada"]);
    await ada.must({ type: "add_bot", level: 3 });
    await server.join((await server.must("GET /v1/match")).room);
  });

  test("in a name from before the list gives way to the name in the join", async (t) => {
    const first = await serve(t);
    const [{ token }] = await gather(first, {}, ["Big Ass"]);
    const server = await first.reopen({ "blocked-words": fileOf("ass") });
    const [back] = await gather(server, {}, [{ token, keep_name: true, name: "Brave Otter" }]);
    assert.deepEqual([back.token, back.me.name], [token, "Brave Otter"]);
  });
});

suite("the list of words", () => {
  for (const [how, content] of Object.entries({
    "by Notepad": `\uFEFF${WORDS.join("\r\n")}\r\n`,
    "with separate accents": WORDS.join("\n").normalize("NFD"),
    "with comments and gaps": `# silly, list\n\n${WORDS.join(" \u00A0\n\n ")}\n  # list`,
  })) {
    test(`reads the same when it is saved ${how}, and the log counts it`, async (t) => {
      const server = await serveBlocking(t, content);
      assert.deepEqual(await refusedOf(server, [...WORDS, "silly", "list", "?"]), WORDS);
      await server.stop();
      assert.match(server.output(), /\b4 (blocked|entries|words)/);
    });
  }

  test("is an error that names the cause if it cannot be read", async () => {
    for (const [path, cause] of [
      [fileOf(Buffer.from("\uFEFFass\r\n", "utf16le")), /UTF-8/],
      [fileOf(Buffer.from("ass\ncrétin\n", "latin1")), /UTF-8/],
      ...[..."\t,;"].map((mark) => [fileOf(`ass\n\nidiot${mark}high`), /line 3|:3\b/i]),
      [fileOf(""), /no words/],
      [fileOf("# To do\n"), /no words/],
      [fileOf("ass\n".repeat(300_000)), /MB|MiB/],
      [`${fileOf("")}-missing`, /-missing/],
    ]) {
      assertOneLineFailure(await failToStart({ "blocked-words": path }), cause);
    }
  });
});
