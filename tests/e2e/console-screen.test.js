import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { test } from "node:test";
import { DECK, findMatches } from "../support/cards.js";
import { tempDir, whileFrozen } from "../support/process.js";
import { eventually } from "../support/wait.js";
import { hasEvent, ofType } from "./checks.js";
import { serve, suite } from "./fixture.js";
import { ONE_SET, gather, takeMatches } from "./play.js";
import { scoresIn } from "./rows.js";
import { cardsOn, hasCards, openTerminal, sitDown } from "./terminal.js";

suite("tercet on a terminal", () => {
  test("plays by keys and mouse, explains a wrong claim, and ends with the winners", async (t) => {
    const { ada, terminal } = await sitDown(t, { deck: DECK, first_to: 2 });
    await terminal.type("qaw");
    await terminal.shows(/Not a set: two have ovals, one has squiggles/);
    await terminal.type("e");
    await terminal.press("BSpace");
    await terminal.type("QAZ");
    const cards = cardsOn(await terminal.shows(/You took a set/));
    for (const { x, y } of cards.slice(3, 6)) await terminal.click(x + 4, y + 2);
    await terminal.shows(
      /Game over. Bo wins.*came 1st of 2.*took you longest.*It was among.*Replay: http/s,
    );
    // A result ignores Enter at first, since the press may have been meant for the game.
    await eventually(async () => {
      await terminal.press("Enter");
      return ada.states.filter(hasEvent("started")).length === 2;
    });
  });

  test("takes Cyrillic and Greek keys by position, and says why another does nothing", async (t) => {
    const { terminal, untilBoHas } = await sitDown(t, { deck: DECK });
    await terminal.type("йФя");
    await untilBoHas(1);
    await terminal.type("ςσχ");
    await untilBoHas(2);
    await terminal.type("ש");
    await terminal.shows(/Latin, Cyrillic or Greek/);
  });

  test("shows all the settings, though they are longer than the log", async (t) => {
    const { terminal } = await sitDown(t, {});
    await terminal.type(":set\r");
    await terminal.shows(/Settings: rules classic.*programs\strue/s);
    await terminal.type("x");
    await terminal.shows(hasCards(12));
  });

  test("takes a host's sentence in the waiting room as chat, and keeps in view who waits to be let in", async (t) => {
    const server = await serve(t);
    const [ada] = await gather(server, { approval: true });
    const terminal = await openTerminal(t, [`${server.url}/r/${ada.room}`, "--key", ada.token]);
    await terminal.shows(/Press Enter to start/);
    (await server.connect(ada.room)).send({ type: "join", name: "Cy" });
    await terminal.shows(/Cy is waiting/);
    for (const line of ["one", "two", "three", "hello there"]) await terminal.type(`${line}\r`);
    assert.match(await terminal.shows(/<Ada> hello there/), /You are the host.*Cy is waiting/s);
    await terminal.type(":history\r");
    await terminal.shows(/Press any key to go back/);
  });

  for (const [key, what] of [
    ["p", "pause"],
    [".", "hint"],
  ]) {
    test(`warns before a ${what} spoils a solo game, and obeys the second press`, async (t) => {
      const server = await serve(t);
      const [ada] = await gather(server, { hints: true, more_cards: "auto" });
      const eve = await server.join(ada.room, { name: "Eve", watch: true });
      await ada.must({ type: "start" });
      const terminal = await openTerminal(t, [`${server.url}/r/${ada.room}`, "--key", ada.token]);
      await terminal.shows((screen) => cardsOn(screen).length >= 12);
      await terminal.type(key);
      await terminal.shows(RegExp(`A ${what} keeps this game out of the high scores`));
      assert.equal(eve.state.unranked, undefined);
      await terminal.type(key);
      await eve.until(({ unranked }) => unranked === what);
    });
  }

  test("says that it waits for approval, and then shows a long invitation whole", async (t) => {
    const password = "trifle";
    const server = await serve(t, { password });
    const [ada] = await gather(server, { approval: true }, [{ password }]);
    const link = `${server.url}/r/${ada.room}#key=${ada.welcome.invitation}`;
    const terminal = await openTerminal(t, [link, "--name", "Bo"]);
    await terminal.shows(/Waiting for the host/);
    await ada.must({ type: "admit", admit: true });
    await terminal.shows((screen) => screen.replace(/\s/g, "").includes(link));
  });

  test("claims dots with Enter, since their number varies", async (t) => {
    const { ada, terminal } = await sitDown(t, { variant: "dots" });
    const [match] = findMatches(ada.state);
    await terminal.type(match.map((card) => "qazwsxe"[ada.state.table.indexOf(card)]).join(""));
    await terminal.press("Enter");
    await ada.received(hasEvent("set_taken"));
  });

  test("shows the chain under the table, with its keys", async (t) => {
    const { ada, terminal } = await sitDown(t, { variant: "chain", deck: DECK });
    await ada.must({ type: "claim", cards: DECK.slice(0, 3) });
    await terminal.shows((screen) => hasCards(12)(screen) && /^╭ 1 .*╭ 2 .*╭ 3 /m.test(screen));
  });

  test("keeps my picks when a rival takes other cards, and picks nothing while I chat", async (t) => {
    const { ada, terminal, untilBoHas } = await sitDown(t, { deck: DECK });
    await terminal.type("ws/red, edc");
    await terminal.press("Enter", "C-r");
    assert.equal((await ada.received(ofType("chat"))).text, "red, edc");
    await ada.must({ type: "claim", cards: DECK.slice(0, 3) });
    await terminal.shows(/Ada took a set/);
    await terminal.type("x");
    await untilBoHas(1);
    assert.ok(!ada.states.some(hasEvent("wrong_set")));
  });

  test("takes a paste as text to say, and never as moves", async (t) => {
    const { ada, terminal } = await sitDown(t, { deck: DECK });
    await terminal.paste("qaw 0\nwe'd\tsee 李\n");
    await terminal.shows(/Say: qaw 0 we'd see 李/);
    await terminal.press("Enter");
    assert.equal((await ada.received(ofType("chat"))).text, "qaw 0 we'd see 李");
    assert.deepEqual(scoresIn(ada.state), [0, 0]);
  });

  test("edits a line with a shell's keys, and brings back an earlier one", async (t) => {
    const { ada, terminal } = await sitDown(t, {});
    await terminal.type("/no");
    await terminal.press(..."C-u b d Left c Home a End Space x C-w Enter".split(" "));
    await terminal.press("/", "Up", "Home", "DC", "Enter");
    await ada.received(({ text }) => text === "bcd");
    assert.equal(ada.messages.find(ofType("chat")).text, "abcd");
  });

  test("keeps a line of chat on the screen while sets are taken", async (t) => {
    const { ada, terminal } = await sitDown(t, { deck: DECK });
    await ada.must({ type: "chat", text: "good luck" });
    await takeMatches(ada, 3);
    await terminal.shows(/ 3 Ada.*<Ada> good luck\nAda took a set/s);
  });

  test("shows a result, and plays on, while the server is slow to give the replay", async (t) => {
    const server = await serve(t);
    const [ada] = await gather(server, ONE_SET);
    const proxy = createServer((near) =>
      near
        .on("error", () => {})
        .once("data", (request) => {
          if (request.includes("/v1/games/")) return;
          const far = connect(server.port, "127.0.0.1").on("error", () => near.destroy());
          far.write(request);
          near.pipe(far).pipe(near);
        }),
    );
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    t.after(() => proxy.close());
    const terminal = await openTerminal(t, [`127.0.0.1:${proxy.address().port}/r/${ada.room}`]);
    await ada.until(({ players }) => players.length === 2);
    await ada.must({ type: "start" });
    await takeMatches(ada, 1);
    await ada.must({ type: "chat", text: "again?" });
    assert.doesNotMatch(await terminal.shows(/Ada wins.*You scored 0.*again\?/s), /Replay/);
  });

  test("shows the selection clock under settle, and what running out cost", async (t) => {
    const { server, terminal } = await sitDown(t, { rules: "settle" });
    // The clock stays on the screen until the server says that it has run out.
    await whileFrozen(server.pid, async () => {
      await terminal.type("q");
      await terminal.shows(/Finish your pick: \d\.\d s/);
    });
    await terminal.shows(/ran out of time to pick \(-5\)/);
  });

  test("asks for a name, starts a game from the menu, explains it, and comes back", async (t) => {
    const env = { XDG_STATE_HOME: tempDir() };
    const { url } = await serve(t);
    const terminal = await openTerminal(t, [url], env);
    await terminal.shows(/solo.*computer.*tutorial.*room.*join.*Your name/is);
    await terminal.type("Zoë");
    await terminal.press("Enter", "Down", "Right", "Right", "Enter");
    // One deal in thirty has no set, and gets more cards.
    await terminal.shows(
      (screen) => cardsOn(screen).length >= 12 && /Zoë.*\(level 2\)/s.test(screen),
    );
    await terminal.type("?");
    await terminal.shows(/oval, squiggle, diamond.*q w e r t y u/s);
    await terminal.type("x:menu");
    await terminal.press("Enter");
    await terminal.shows(/Carry on.*Play solo/s);
    await terminal.type("q");
    await terminal.shows(/ended with 0, terminal restored/);

    const again = await openTerminal(t, [url], env);
    assert.doesNotMatch(await again.shows(/Zoë.*Carry on.*quits/s), /Your name/);
  });

  test("keeps the name of someone who quits before any game", async (t) => {
    const env = { XDG_STATE_HOME: tempDir() };
    const server = await serve(t);
    const first = await openTerminal(t, [server.url], env);
    await first.shows(/Your name/);
    await first.type("Zoë\rq");
    await first.shows(/ended with 0/);
    const [host] = await gather(server);
    await openTerminal(t, [`${server.url}/r/${host.room}`], env);
    await host.until(({ players }) => players.at(-1).name === "Zoë");
  });

  test("stays in the menu when a room does not exist", async (t) => {
    const server = await serve(t);
    const [{ room }] = await gather(server);
    const terminal = await openTerminal(t, [server.url, "--name", "Bo"]);
    await terminal.shows(/Join a room/);
    await terminal.type("5nowhere\r");
    await terminal.shows(/no such room/);
    await terminal.type("n\r");
    await terminal.shows(/q quits/);
    await terminal.type(`5${room}\r`);
    await terminal.shows(/Waiting for Ada to start/);
  });

  test("shows a lost connection, and plays on after the restart", async (t) => {
    const { server, ada, terminal, untilBoHas } = await sitDown(t, { deck: DECK });
    await server.stop();
    await terminal.shows(/Reconnecting/);
    const restarted = await server.restart();
    await terminal.shows((screen) => /You came back/.test(screen) && hasCards(12)(screen));
    const back = await restarted.rejoin(ada);
    await terminal.type("qaz");
    await untilBoHas(1, back);
  });

  test("gives the terminal back after Ctrl+C, and after being removed", async (t) => {
    for (const [status, end] of [
      [0, ({ terminal }) => terminal.press("C-c")],
      [1, ({ ada }) => ada.must({ type: "remove", player: ada.state.players[1].id })],
    ]) {
      const game = await sitDown(t, {});
      await end(game);
      await game.terminal.shows(RegExp(`ended with ${status}, terminal restored`));
      const flags = ["alternate_on", "mouse_any_flag", "cursor_flag"];
      assert.deepEqual(await Promise.all(flags.map(game.terminal.query)), ["0", "0", "1"]);
    }
  });

  test("is line by line with --plain, even on a terminal", async (t) => {
    const server = await serve(t);
    const [{ room }] = await gather(server);
    const terminal = await openTerminal(t, [server.url, "--room", room, "--plain"]);
    await terminal.shows(/Invite others with/);
    assert.equal(await terminal.query("alternate_on"), "0");
  });
});
