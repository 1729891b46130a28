// --blocked-words.

import assert from "node:assert/strict";
import { test } from "node:test";
import { request } from "../support/http.js";
import {
  assertNotAllowed,
  assertOneLineFailure,
  assertRefused,
  fileOf,
  gather,
  ofType,
  refusalOf,
  runServer,
  serve,
  suite,
} from "./fixture.js";

const WORDS = ["ass", "crétin", "silly goose", "дурак"];

const serveBlocking = (t, content, options) =>
  serve(t, { "blocked-words": fileOf(content) }, options);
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
  test("is seen through case, accents and look-alikes, but only as a whole word", async (t) => {
    const blocked = [
      ...["ASS", "you ass!", "(ass)", "big_ass", "a$$", "@ss", "4ss", "àss", "ａｓｓ", "a\u200Dss"],
      ...["\u0430ss", "cretin", "CRE\u0301TIN", "cr3t1n", "Silly  Goose", "silly-goose", "ДУРАК"],
    ];
    const ordinary = ["Cassandra", "class", "assist", "as s", "silly", "a goose", "I got 455"];
    const server = await serveBlocking(t, WORDS.join("\n"));
    assert.deepEqual(await refusedOf(server, [...blocked, ...ordinary]), blocked);
  });

  test("is kept out of a name, however the name comes", async (t) => {
    const server = await serveBlocking(t, "ass");
    const [ada, bo] = await gather(server, {}, ["Cassandra", "Bo"]);
    const name = "Big Ass";
    for (const fields of [{ name }, { real_name: name }, { name, token: bo.token }]) {
      assertBlockedName(await refusalOf(gather(server, { real_names: true }, [fields])));
    }
    assertBlockedName(await refusalOf(server.join("big-ass", { create: {} })));
    for (const player of [undefined, bo.id]) {
      assertBlockedName(await ada.ask({ type: "rename", name, player }));
    }
    const put = { method: "PUT", token: ada.token, send: { name } };
    const { status, json } = await request(server.url, "/v1/me", put);
    assert.deepEqual([status, json.reason], [400, "blocked_name"]);
  });

  test("in a name from before the list gives way to the name in the join", async (t) => {
    const first = await serve(t);
    const [{ token }] = await gather(first, {}, ["Big Ass"]);
    await first.stop();
    const server = await serveBlocking(t, "ass", { data: first.data });
    const [back] = await gather(server, {}, [{ token, keep_name: true, name: "Brave Otter" }]);
    assert.deepEqual([back.token, back.me.name], [token, "Brave Otter"]);
  });
});

suite("the list of words", () => {
  for (const [how, content] of Object.entries({
    "by Notepad": `\uFEFF${WORDS.join("\r\n")}\r\n`,
    "on a Mac": WORDS.join("\r").normalize("NFD"),
    "with comments and gaps": `# silly, list\n\n${WORDS.join(" \u00A0\n\n\t")}\n  # list`,
    "with a comment after each": WORDS.map((word) => `${word} # silly`).join("\n"),
    "as a numbered list": WORDS.map((word, i) => `${i + 9}${".)"[i % 2]} ${word}`).join("\n"),
    "as a row": WORDS.join(", "),
    "by a spreadsheet": '"ass";;\r\n"crétin";"silly goose";\r\n;;\r\nдурак\t\r\n',
    "by a word processor": WORDS.map((word) => `“${word.toUpperCase()}”`).join("\n"),
  })) {
    test(`reads the same when it is saved ${how}`, async (t) => {
      const server = await serveBlocking(t, content);
      assert.deepEqual(await refusedOf(server, [...WORDS, "silly", "list", "?"]), WORDS);
    });
  }

  test("is an error that names the cause if it cannot be read", async () => {
    for (const [path, cause] of [
      [fileOf(Buffer.from("\uFEFFass\r\n", "utf16le")), /UTF-8/],
      [fileOf(Buffer.from("ass\r\n", "utf16le")), /UTF-8/],
      [fileOf(Buffer.from("ass\ncrétin\n", "latin1")), /UTF-8/],
      [fileOf(String.raw`{\rtf1\ansi ass\par}`), /plain text/],
      [fileOf(""), /no words/],
      [fileOf("# To do\n"), /no words/],
      [fileOf("ass\n".repeat(300_000)), /MB|MiB/],
      [`${fileOf("")}-missing`, /-missing/],
    ]) {
      const args = ["--listen", "127.0.0.1:0", "--blocked-words", path];
      assertOneLineFailure(await runServer(args), cause);
    }
  });
});
