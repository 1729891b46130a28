import assert from "node:assert/strict";
import { test } from "node:test";
import { VARIANTS } from "../support/cards.js";
import { tempDir } from "../support/process.js";
import { refusalOf } from "./checks.js";
import { enter, playByWords, readTable, script } from "./console.js";
import { serve, suite } from "./fixture.js";
import { AUTO, JUNIOR, PAIR, TEACHER, begin, gather, playTogether } from "./play.js";

const MENU = { join: "5", match: "6", daily: "7", rooms: "8", variants: "9" };

suite("tercet's menu", () => {
  test("is offered when it is told nothing, and is come back to", async (t) => {
    const { url } = await serve(t);
    const { code, stdout } = await script([url], ["99", "2", "4", "scores", "menu", "a", "table"]);
    assert.equal(code, 0);
    assert.match(stdout, /1 .*solo.*2 .*computer.*3 .*tutorial.*4 .*room.*5 .*join/is);
    assert.match(stdout, /Type a number from 1 to 11.*Scores: .*Computer \(level 4\)/s);
    assert.match(stdout, /Scores: .*a {2}Carry on.*1 {2}Play solo.*You came back.*Table \(/s);
  });

  test("explains every variant, and plays the one that is chosen", async (t) => {
    const { url } = await serve(t);
    const { stdout: page } = await script([url], [MENU.variants]);
    for (const name of Object.keys(VARIANTS)) assert.match(page, RegExp(`^\\d+  ${name}: .`, "m"));
    const [, number] = page.match(/^(\d+) {2}quad:/m);
    const { stdout } = await script([url], [MENU.variants, "1", MENU.variants, number, "1", "3"]);
    assert.match(stdout, /\(settle quad, level 3\).*Table \(241 cards left\)/s);
  });

  test("starts classic Set, and leads with an unfinished game and then the player's rooms", async (t) => {
    const server = await serve(t);
    const env = { XDG_STATE_HOME: tempDir() };
    const [ada] = await gather(server, { title: "Maths club" });
    const { room } = ada;
    assert.match((await script([server.url], ["1"], env)).stdout, /^Room \S+ \(classic\)/m);
    await script([`${server.url}/r/${room}`], [], env);
    await ada.until(({ players }) => players[1]?.connected === false);
    const { stdout } = await script([server.url], ["B"], env);
    assert.match(
      stdout,
      /^a {2}Carry on.*\nb {2}Maths club: 1 there now, with Ada\n1 {2}Play solo/,
    );
    assert.match(stdout, RegExp(`^Room ${room} `, "m"));
  });

  test("joins a public room, and a room by its code", async (t) => {
    const server = await serve(t);
    const [ada] = await gather(server, { public: true, code: true });
    for (const lines of [
      [MENU.rooms, "1"],
      [MENU.join, ada.state.code.toLowerCase()],
    ]) {
      assert.match((await script([server.url], lines)).stdout, RegExp(`^Room ${ada.room} `, "m"));
    }
  });

  test("complains of a room that does not exist, and gives another try", async (t) => {
    const server = await serve(t);
    const [{ room }] = await gather(server);
    const lines = [MENU.join, "nowhere", "n", MENU.join, room, "scores"];
    const { code, stdout } = await script([server.url], lines);
    assert.equal(code, 0);
    assert.match(stdout, /no such room.*Scores: Ada 0/s);
  });

  test("pairs two strangers in a quick match", async (t) => {
    const { url } = await serve(t);
    const clients = [];
    for (const name of PAIR) {
      clients.push(await enter(t, [url, "--name", name], {}, [MENU.match]));
    }
    await clients[0].printed(/Bo joined/);
    for (const client of clients) await client.printed(/Table \(/);
  });

  test("shows a finished game on the lists and in the player's record", async (t) => {
    const server = await serve(t);
    const env = { XDG_STATE_HOME: tempDir() };
    const [host] = await gather(server, AUTO, [TEACHER]);
    const client = await enter(t, [`${server.url}/r/${host.room}`, "--name", "Ada"], env);
    await host.must({ type: "start" });
    await playByWords(client, host);
    await client.printed(/Replay/);
    await client.stop();
    const { stdout } = await script([server.url], ["10", "3", "", "11"], env);
    assert.match(stdout, /^Classic times\n +1 +\d+:\d\d\.\d {2}Ada \(you\)$/m);
    assert.match(stdout, RegExp(`classic +standard +solo +score ${host.state.players[0].score},`));
  });
});

suite("a link given to tercet", () => {
  /** What a link leads to, as an argument and in the menu. */
  const bothWays = (url, link, lines) =>
    Promise.all([script([link], lines), script([url], [MENU.join, link, ...lines])]);

  test("is taken as it was pasted", async (t) => {
    const server = await serve(t);
    const [{ room }] = await gather(server);
    for (const link of [
      `${server.url}/r/${room}/`,
      ` ${server.url}/r/${room.toUpperCase()}?from=mail#top `,
      `127.0.0.1:${server.port}/r/${room}`,
    ]) {
      assert.match((await script([link, "--watch"], ["scores"])).stdout, /Scores: Ada 0/, link);
    }
  });

  test("makes no room when it is mistyped, unless the offer is taken", async (t) => {
    const server = await serve(t);
    const link = `${server.url}/r/clbu`;
    const declined = await script([link], ["n"]);
    assert.equal(declined.code, 1);
    assert.match(declined.stdout, /no such room.*Make it/s);
    assert.equal((await refusalOf(server.join("clbu"))).reason, "room_not_found");
    assert.match((await script([link], ["y"])).stdout, /You have made a new room, clbu/);
  });

  test("asks for a real name where the room wants one", async (t) => {
    const server = await serve(t);
    const [{ room }] = await gather(server, { real_names: true });
    const { stdout } = await script([`${server.url}/r/${room}`], ["Bo Smith", "scores"]);
    assert.match(stdout, /Your real name.*Scores: .*Bo Smith 0/s);
  });

  test("leads to the daily puzzle, as the menu does", async (t) => {
    const { url } = await serve(t);
    const runs = [
      ...(await bothWays(url, `${url}/daily`, [":set"])),
      await script([url], [MENU.daily, ":set"]),
    ];
    for (const { stdout } of runs) assert.match(stdout, /^Settings:.* deal daily/m);
  });

  test("leads to a race of a finished game's deal", async (t) => {
    const server = await serve(t);
    const [ada] = await begin(server, JUNIOR);
    const { table } = ada.state;
    const { game } = await playTogether([ada]);
    for (const { stdout } of await bothWays(server.url, `${server.url}/g/${game}`, [])) {
      assert.deepEqual([...readTable(stdout).keys()], table);
    }
  });

  test("never has its password printed", async (t) => {
    const server = await serve(t);
    const host = `127.0.0.1:${server.port}`;
    const link = `http://ada:secret@${host}/r/x`;
    const runs = [
      ...(await bothWays(server.url, link, [])),
      await script([link], ["y", "link"]),
      await script([`ada:secret@${host}/no/page`]),
      await script([`ftp://ada:secret@${host}`]),
      await script([`http://ada:top@secret@${host}/r/y`]),
      await script([server.url, link]),
    ];
    await server.stop();
    for (const { stdout, stderr } of [...runs, await script([link])]) {
      assert.notEqual(stdout + stderr, "");
      assert.doesNotMatch(stdout + stderr, /secret/);
    }
  });
});
