// Codes and links, as people type them and as keyboards and chat programs change them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { request } from "../support/http.js";
import { assertStatus } from "./checks.js";
import { serve, suite } from "./fixture.js";
import { guessUntilSlowed } from "./guesses.js";
import { gather } from "./play.js";

const shift = (text, pattern, by) =>
  text.replace(pattern, (letter) => String.fromCharCode(letter.charCodeAt(0) + by));
const CYRILLIC = { B: "В", C: "С", H: "Н", K: "К", M: "М", P: "Р", T: "Т", X: "Х" };

const SPELLINGS = {
  "in lower case": (code) => code.toLowerCase(),
  "in upper case": (code) => code.toUpperCase(),
  "with spaces": (code) => ` ${code.slice(0, 3)}\u00A0${code.slice(3)} `,
  "with a dash": (code) => `${code.slice(0, 3)}–${code.slice(3)}`,
  "in full-width letters": (code) => shift(code, /[!-~]/g, 0xfee0),
  "with Arabic digits": (code) => shift(code, /\d/g, 0x630),
  "with Persian digits": (code) => shift(code, /\d/g, 0x6c0),
  "with Cyrillic letters": (code) => code.replace(/./g, (letter) => CYRILLIC[letter] ?? letter),
  "between direction marks": (code) => `\u2066${code}\u2069\u200F`,
  ...Object.fromEntries([...".)!。،»"].map((mark) => [`before ${mark}`, (code) => code + mark])),
};

suite("a short code", () => {
  test("lasts as long as its room, until its owner changes it", async (t) => {
    const first = await serve(t);
    const [host] = await gather(first, { code: true });
    const { code } = await host.until((state) => state.code);
    await first.stop();
    const server = await first.restart();
    const leadsTo = async (text) => (await request(server.url, `/j/${text}`)).headers.location;
    assert.equal(await leadsTo(code), `/r/${host.room}`);
    const back = await server.rejoin(host);
    assert.equal(back.state.code, code);
    await back.must({ type: "new_code" });
    assert.equal(await leadsTo(code), `/j?unknown=${code}`);
    assert.equal(await leadsTo(back.state.code), `/r/${host.room}`);
  });

  test("is slow to guess", async (t) => {
    const { url } = await serve(t, { "no-rate-limits": false });
    const judged = await guessUntilSlowed(() => request(url, "/v1/codes/BBBBBB"), 404);
    assert.ok(judged >= 100 && judged < 110, `${judged} guesses`);
  });
});

suite("however it is written", () => {
  test("a short code leads to its room", async (t) => {
    const server = await serve(t);
    const [host] = await gather(server, { code: true });
    const hasEachKind = ({ code = "" }) => /\d/.test(code) && /[BCHKMPTX]/.test(code);
    while (!hasEachKind(host.state)) await host.must({ type: "new_code" });
    for (const [how, spell] of Object.entries(SPELLINGS)) {
      const code = encodeURIComponent(spell(host.state.code));
      assert.equal((await server.ask(`GET /v1/codes/${code}`)).json.room, host.room, how);
      assert.equal((await server.ask(`GET /j/${code}`)).headers.location, `/r/${host.room}`, how);
    }
  });

  test("an invitation, a device's code and a personal code get in", async (t) => {
    const server = await serve(t, { password: "trifle" });
    const [ada] = await gather(server, {}, [{ password: "trifle" }]);
    const roster = await server.must(`POST /v1/rooms/${ada.room}/roster`, ada, { names: ["Mia"] });
    for (const spell of Object.values(SPELLINGS)) {
      const { link } = await server.must("POST /v1/me/link", ada);
      for (const body of [
        { password: spell(ada.welcome.invitation) },
        { link: spell(link) },
        { link: spell(roster.items[0].link) },
      ]) {
        const { status } = await server.ask("POST /v1/session", null, body);
        assert.equal(status, 200, JSON.stringify(body));
      }
    }
    assertStatus(await server.ask("POST /v1/session", null, { password: "trifle." }), 401);
  });

  test("a link leads to its room", async (t) => {
    const { url } = await serve(t);
    const leadsTo = async (path) => (await request(url, encodeURI(path))).headers.location;
    for (const room of [
      ...["Club 7", "club–7", "club-٧", "ｃｌｕｂ－７", "\u200Eclub-7\u200F"],
      ...[".", ")", ").", "。", "،", "»"].map((mark) => `club-7${mark}`),
    ]) {
      assert.equal(await leadsTo(`/r/${room}`), "/r/club-7", room);
    }
    assert.equal(await leadsTo("/R/club.?watch"), "/r/club?watch");
  });
});
