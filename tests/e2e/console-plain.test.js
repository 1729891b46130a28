import assert from "node:assert/strict";
import { test } from "node:test";
import { DECK, TWENTY_WITHOUT_A_SET, VARIANTS, deckStarting, keyOf } from "../support/cards.js";
import { getJson, request } from "../support/http.js";
import { tempDir } from "../support/process.js";
import { eventually } from "../support/wait.js";
import { assertOneLineFailure, ofType } from "./checks.js";
import { deckFlag, enter, playByWords, script } from "./console.js";
import { serve, suite } from "./fixture.js";
import { APART, JUNIOR, TEACHER, begin, enrol, gather, inPhase, takeMatch } from "./play.js";
import { linesOf, namesIn } from "./rows.js";

/** One of each kind of card, of match and of table. */
const KINDS = ["standard", "chain", "puzzle", "ultra-chain", "mega", "ghost", "quad", "dots"];

suite("tercet without a terminal", () => {
  for (const variant of KINDS) {
    test(`plays a whole game of ${variant} from its words alone`, async (t) => {
      const server = await serve(t);
      const settings = { variant, more_cards: VARIANTS[variant].hunt ? "vote" : "auto" };
      const miss = { name: "Miss", watch: true, variants: [variant] };
      const [teacher] = await gather(server, settings, [miss]);
      const client = await enter(t, [`${server.url}/r/${teacher.room}`, "--name", "Ada"]);
      await teacher.must({ type: "start" });
      await playByWords(client, teacher);
      await client.printed(RegExp(`Game over.\nYou scored ${teacher.state.players[0].score} `));
      const [, path] = await client.printed(
        RegExp(`Replay: ${server.url}(/g/${teacher.state.game})\n`),
      );
      assert.equal((await request(server.url, path)).status, 200);
      assert.doesNotMatch(client.stdout, /[^\n -~]/);
    });
  }

  test("ends a solo game with whether it is a best", async (t) => {
    const server = await serve(t);
    const settings = JUNIOR;
    const [host] = await gather(server, settings, [TEACHER]);
    const client = await enter(t, [`${server.url}/r/${host.room}`, "--name", "Ada"]);
    for (const verdict of [/Your first, and so your best/, /A personal best|Your best is/]) {
      const from = client.stdout.length;
      await host.must({ type: "start" });
      await playByWords(client, host);
      await client.printed(verdict, from);
    }
    assert.doesNotMatch(client.stdout, /wins/);
  });

  for (const [word, variant, slots] of [
    ["set", "standard", [4, 6, 12]],
    ["say", "standard", [4, 1, 15]],
    ["face", "ultra", [10, 1, 8, 6]],
  ]) {
    test(`takes "${word}" as a claim when those are keys of the table`, async (t) => {
      const server = await serve(t);
      const settings = { variant, deck: deckStarting(TWENTY_WITHOUT_A_SET), more_cards: "auto" };
      const [ada] = await begin(server, settings);
      const cards = slots.map((slot) => ada.state.table[slot]);
      await script([`${server.url}/r/${ada.room}`], [word]);
      const claim = await eventually(() =>
        ada.events.find(({ kind }) => kind === "wrong_set" || kind === "set_taken"),
      );
      assert.equal(keyOf(claim.cards), keyOf(cards));
    });
  }

  test("tells the settings for :set, even when s, e and t are cards", async (t) => {
    const { url } = await serve(t);
    const flags = ["--set", "more_cards=auto", ...deckFlag(deckStarting(TWENTY_WITHOUT_A_SET))];
    const { stdout } = await script([url, ...flags, "--set", "call_first=true"], [":set"]);
    assert.match(stdout, /^Settings:.* variant standard,.* call_first true/m);
    assert.doesNotMatch(stdout, /You called|Not a set/);
  });

  test("gives the computer the level that is set between games", async (t) => {
    const { url } = await serve(t);
    const { stdout } = await script(
      [url, "--rules", "settle", "--level", 3, "--bot", 3, "--name", "Ada"],
      ["stop", ":set level 7", "start", "scores"],
    );
    assert.match(stdout.trim().split("\n").at(-1), /^Scores: Ada [^,]*, Computer \(level 7\) 0.$/);
  });

  test("obeys a script line by line, with Windows line ends too, and then exits", async (t) => {
    const { url } = await serve(t);
    const lines = ["QAZ\r", "0010 0011 0012\r", "", "dance", "qaw", "scores"];
    const { code, stdout } = await script(
      [url, "--rules", "settle", "--level", 3, "--bot", 1, ...deckFlag(DECK)],
      lines,
    );
    assert.equal(code, 0);
    assert.match(stdout, /^q {2}one red solid circle$/m);
    assert.equal(stdout.match(/You took a set \(\+15\)/g).length, 2);
    assert.match(stdout, /"dance" is neither/);
    assert.match(stdout, /Not a set: two \w+ \w+, one /);
    assert.match(stdout.trim().split("\n").at(-1), /^Scores: .* 25\b.*Computer \(level 1\) 0/);
  });

  test("asks for a countdown once a friend has joined a game made for one", async (t) => {
    const server = await serve(t);
    const client = await enter(t, [server.url, "--variant", "puzzle"]);
    const [, room] = await client.printed(/\/r\/([\w-]+)\n/);
    await (await server.join(room, { name: "Bo" })).playOut();
    const cy = await server.join(room, { name: "Cy" });
    await cy.until(({ settings }) => settings.countdown_ms === 3000);
  });

  test("warns of what a game adds to the plain rules, and chats after a slash", async (t) => {
    const { url } = await serve(t);
    const { stdout } = await script([url, "--rules", "settle", "--variant", "ultra"], ["/hello"]);
    assert.match(stdout, /Pick four.*you have 2 s.*> hello/s);
  });

  test("says what would spoil a solo game, since a script cannot be asked", async (t) => {
    const { url } = await serve(t);
    const { stdout } = await script([url, "--set", "hints=true"], ["table"]);
    assert.match(stdout, /A pause or a hint keeps this game out of the high scores/);
  });

  test("explains a variant in its own terms", async (t) => {
    const { url } = await serve(t);
    const helpFor = async (variant) => (await script([url, "--variant", variant], ["help"])).stdout;
    assert.match(await helpFor("quad"), /Four cards are a quad.*diamond, heart/s);
    assert.match(await helpFor("mega"), /border +plain, dotted, double/);
    assert.doesNotMatch(await helpFor("dots"), /Three cards|squiggle/);
  });

  test("names the colours and shapes of the face that was chosen", async (t) => {
    const { url } = await serve(t);
    const { stdout } = await script(
      [url, "--face", "settle", ...deckFlag(DECK)],
      ["0000 0001 0010", "help"],
    );
    assert.match(stdout, /two have circles, one has squares; two are solid, one is hashed/);
    assert.doesNotMatch(stdout, /oval|purple|striped/);
  });

  test("asks for cards and hints, and calls", async (t) => {
    const { url } = await serve(t);
    const deck = deckFlag(deckStarting([...TWENTY_WITHOUT_A_SET.slice(0, 12), "0000"]));
    const args = [url, "--set", "hints=true", "--set", "call_first=true", ...deck];
    const { stdout } = await script(args, ["no set", "hint", "call", "qat", "pause", "table"]);
    assert.match(
      stdout,
      /More cards are dealt.*Hint: \w \(.*You called.*You took a set.*The game is paused/s,
    );
  });

  test("hosts a room: settings, computer players, chat, renaming and removing", async (t) => {
    const server = await serve(t);
    const client = await enter(t, [`127.0.0.1:${server.port}`, "--room", "Club", "--name", "Ada"]);
    const bo = await server.join("club", { name: "Bo" });
    bo.send({ type: "chat", text: "héllo 李" });
    await client.printed(/<Bo> héllo 李/);
    ["set rules settle", "bot 5", "name Zoë", "say bye", "remove bo"].forEach((line) =>
      client.type(line),
    );
    assert.equal(await bo.closed(), 4002);
    assert.equal(bo.messages.findLast(ofType("chat")).text, "bye");
    const state = bo.states.findLast(({ players }) => players.length === 3);
    assert.deepEqual(
      [state.settings.rules, ...namesIn(state)],
      ["settle", "Zoë", "Bo", "Computer (level 5)"],
    );
  });

  test("takes settings as people type them, and lets a removed player back in", async (t) => {
    const server = await serve(t);
    const client = await enter(t, [server.url, "--room", "club", "--name", "Ada"]);
    const bo = await server.join("club", { name: "Bo", variants: Object.keys(VARIANTS) });
    await bo.must({ type: "rename", name: "Bob" });
    await client.printed(/Bo is now called Bob/);
    for (const setting of [
      "Hints ON",
      "penalty = sit out",
      "variant ultra chain",
      "first to 5",
      "title Maths Club",
    ])
      client.type(`set ${setting}`);
    const { settings } = await bo.until((state) => state.settings.title);
    assert.deepEqual(
      [settings.hints, settings.penalty, settings.variant, settings.first_to, settings.title],
      [true, "sit_out", "ultra-chain", 5, "Maths Club"],
    );

    for (const line of [":strat", "remove", "readmit bob", "remove bob", "readmit b"])
      client.type(line);
    await client.printed(/not a command.*a player's name.*Nobody has been removed.*can come back/s);
    const back = await server.join("club", {
      token: bo.token,
      keep_name: true,
      variants: Object.keys(VARIANTS),
    });
    assert.equal(back.me.name, "Bob");
  });

  test("two on one machine are two players, and each can come back", async (t) => {
    const server = await serve(t);
    const [host] = await gather(server);
    const env = { XDG_STATE_HOME: tempDir() };
    const as = (name) => enter(t, [server.url, "--room", host.room, "--name", name], env);
    const clients = [await as("Bo"), await as("Cy")];
    await Promise.all(clients.map((client) => client.stop()));
    await host.until(
      ({ players }) => players.length === 3 && !players[1].connected && !players[2].connected,
    );
    await as("Cy");
    const { players } = await host.until(
      (state) => state.players.filter(({ connected }) => connected).length === 2,
    );
    assert.deepEqual(linesOf(players, "name connected"), ["Ada true", "Bo false", "Cy true"]);
  });

  test("carries an identity in and out by its key", async (t) => {
    const server = await serve(t);
    const [ada] = await gather(server);
    const env = { XDG_STATE_HOME: tempDir() };
    const adopt = (key) => script([server.url, "--room", ada.room, "--key", key], ["scores"], env);
    assertOneLineFailure(await adopt("made-up"), /key/);
    assert.equal((await adopt(ada.token)).code, 0);
    assert.equal(await ada.closed(), 4001);
    const key = (await script([server.url, "--show-key"], [], env)).stdout.trim();
    assert.equal(key, ada.token);
    await getJson(server.url, "/v1/me", key);
  });

  test("becomes a player by a code from another device, which works once", async (t) => {
    const server = await serve(t);
    const [ada] = await gather(server);
    const { link } = await server.must("POST /v1/me/link", ada);
    const use = () => script([server.url, "--key", link.toLowerCase()], ["11"]);
    assert.match((await use()).stdout, /^Your record\nAda$/m);
    assertOneLineFailure(await use(), /no key or code/);
  });

  test("plays homework from a pupil's link", async (t) => {
    const server = await serve(t);
    const settings = { ...APART, real_names: true, first_to: 1, open_ms: 3_600_000 };
    const [teacher] = await gather(server, settings, [TEACHER]);
    const [{ link }] = await enrol(server, teacher, ["Mia"]);
    await teacher.must({ type: "start" });
    await teacher.close();
    const client = await enter(t, [`${server.url}/r/${teacher.room}#link=${link}`]);
    await client.printed(/You can play once, until \d+ \w+ at \d\d:\d\d/);
    for (const line of ["start", "qaz"]) client.type(line);
    await client.printed(/You scored 1.*This round stays open until.*Scores: Mia 1/s);
  });

  test("is paired again and again in an arena", async (t) => {
    const server = await serve(t);
    const [ada] = await gather(server, { seating: "arena", first_to: 1, more_cards: "auto" });
    const client = await enter(t, [`${server.url}/r/${ada.room}`, "--name", "Bo"]);
    await ada.must({ type: "start" });
    await inPhase(ada, "playing");
    await takeMatch(ada);
    await client.printed(/Ada wins.*as soon as an opponent is free.*Table \(/s);
  });

  test("can end a game whose rivals have gone", async (t) => {
    const server = await serve(t);
    const [ada] = await gather(server);
    const client = await enter(t, [`${server.url}/r/${ada.room}`]);
    await ada.must({ type: "start" });
    ada.send({ type: "leave" });
    await client.printed(
      /Everyone else has gone. Type :stop to end the game, which will not count/,
    );
  });

  test("comes back as a spectator after a restart, when it was refused a seat", async (t) => {
    const first = await serve(t, { "max-players": 1 });
    const [{ room }] = await gather(first);
    const client = await enter(t, [`${first.url}/r/${room}`, "--watch"], {}, ["play", "scores"]);
    await client.printed(/Scores: Ada 0\./);
    await first.stop();
    await client.printed(/Reconnecting/);
    await first.restart();
    client.type("scores");
    await client.printed(/Connected again.*Scores: Ada 0( \(away\))?\./s);
  });

  test("comes back by itself after a crash, but not after its seat is taken", async (t) => {
    const first = await serve(t);
    const [ada] = await begin(first, { deck: DECK });
    await takeMatch(ada);
    const client = await enter(t, [first.url, "--room", ada.room, "--key", ada.token]);
    await first.kill();
    await client.printed(/Reconnecting/);
    client.type("wsx");
    const second = await first.restart();
    await client.printed(/Connected again.*You took a set.*Scores: Ada 2/s);
    await second.rejoin(ada);
    assert.equal((await client.exited()).code, 1);
    assert.match(client.stderr, /seat was taken/);
  });

  test("says in one line why it cannot play", async (t) => {
    const server = await serve(t);
    const [{ room }] = await gather(server, { locked: true });
    for (const [args, cause] of [
      [["--room", room], /locked/],
      [["--room", "no spaces"], /room's name/],
      [["--room", "club", "--name", "x".repeat(33)], /32/],
      [["--rules", "poker"], /poker/],
      [["--set", "colour=red"], /colour/],
      [["--variant", "puzzle", "--set", "more_cards=auto"], /more_cards/],
      [["--bot", "11"], /bot/],
      [["--colour"], /colour/],
    ]) {
      assertOneLineFailure(await script([server.url, ...args]), cause);
    }
    await server.stop();
    assertOneLineFailure(await script([server.url]), /No server.*deploy\/run/);
  });
});
