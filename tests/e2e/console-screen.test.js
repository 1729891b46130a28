import assert from "node:assert/strict";
import { test } from "node:test";
import { DECK, TWENTY_WITHOUT_A_SET, deckStarting } from "../support/cards.js";
import { begin, gather, hasEvent, ofType, serve, suite } from "./fixture.js";
import { openTerminal } from "./terminal.js";

const KEYS = "qazwsxedcrfvtgbyhnujm";
const CARD = { width: 9, height: 5, top: 1 };
const FULL_TABLE = { deck: deckStarting(TWENTY_WITHOUT_A_SET), more_cards: "auto" };

const cornerOf = (slot) => [Math.floor(slot / 3) * CARD.width, CARD.top + (slot % 3) * CARD.height];

/** The rows of the screen that show a slot. */
function cellOf(screen, slot) {
  const [x, y] = cornerOf(slot);
  return screen
    .split("\n")
    .slice(y, y + CARD.height)
    .map((row) => row.slice(x, x + CARD.width));
}

/** Whether so many cards are drawn whole, each with its key. */
const hasCards = (count) => (screen) =>
  [...KEYS.slice(0, count)].every((key, slot) => {
    const rows = cellOf(screen, slot);
    return rows[0]?.includes(` ${key} `) && rows.every((row) => row.trim().length === CARD.width);
  });

/** A game between Ada, on a socket, and Bo, on a terminal. */
async function sitDown(t, settings, { flags = [], env } = {}) {
  const server = await serve(t);
  const [ada] = await begin(server, settings);
  const terminal = await openTerminal(
    t,
    [`${server.url}/r/${ada.room}`, "--name", "Bo", ...flags],
    env,
  );
  await terminal.shows(hasCards(ada.state.table.length));
  await ada.until(({ players }) => players.length === 2);
  return { server, ada, terminal };
}

const untilBoHas = (ada, score) => ada.until(({ players }) => players[1].score === score);

suite("tercet on a terminal", () => {
  test("fits 21 cards and the scores in 80x24, and survives resizing", async (t) => {
    const { ada, terminal } = await sitDown(t, FULL_TABLE);
    await ada.must({ type: "rename", name: "李".repeat(32) });
    await terminal.shows(
      (screen) =>
        hasCards(21)(screen) && / 0 李.* 0 Bo\b/s.test(screen) && /60 cards left/.test(screen),
    );
    await terminal.resize(30, 8);
    await terminal.shows(/80x24/);
    await terminal.resize(132, 50);
    await terminal.shows(hasCards(21));
    await terminal.type("qam");
    await untilBoHas(ada, 1);
  });

  for (const [face, locale] of [
    ["classic", "C.UTF-8"],
    ["settle", "C.UTF-8"],
    ["classic", "C"],
    ["settle", "C"],
  ]) {
    test(`draws all 81 ${face} cards differently with NO_COLOR in the ${locale} locale`, async (t) => {
      const env = { NO_COLOR: 1, LC_ALL: locale };
      const { ada, terminal } = await sitDown(t, { deck: DECK }, { flags: ["--face", face], env });
      // eslint-disable-next-line no-control-regex -- it looks for the escapes that set a colour
      assert.doesNotMatch(await terminal.capture("-e"), /\x1b\[(\d+;)*[349][0-8]/);
      const drawings = new Set();
      for (;;) {
        const { table, cards_left } = ada.state;
        const screen = await terminal.shows((text) => text.includes(` ${cards_left} cards left`));
        if (locale === "C") assert.doesNotMatch(screen, /[^\n -~]/);
        table.forEach(
          (card, slot) => card && drawings.add(cellOf(screen, slot).slice(1).join("\n")),
        );
        if (cards_left === 0) break;
        for (const slot of [0, 3, 6, 9])
          await ada.must({ type: "claim", cards: table.slice(slot, slot + 3) });
      }
      assert.equal(drawings.size, 81);
    });
  }

  test("plays by keys and mouse, explains a wrong claim, and ends with the winners", async (t) => {
    const { ada, terminal } = await sitDown(t, { deck: DECK, first_to: 2 });
    await terminal.type("qaw");
    await terminal.shows(/Not a set: two have ovals, one has squiggles/);
    await terminal.type("e");
    await terminal.press("BSpace");
    await terminal.type("QAZ");
    await terminal.shows(/You took a set/);
    for (const [x, y] of [3, 4, 5].map(cornerOf)) await terminal.click(x + 4, y + 2);
    await terminal.shows(/Game over. Bo wins.*Replay: http/s);
    await terminal.press("Enter");
    await ada.until(() => ada.states.filter(hasEvent("started")).length === 2);
  });

  test("keeps my picks when a rival takes other cards, and picks nothing while I chat", async (t) => {
    const { ada, terminal } = await sitDown(t, { deck: DECK });
    await terminal.type("ws/red, edc");
    await terminal.press("Enter", "C-r");
    assert.equal((await ada.received(ofType("chat"))).text, "red, edc");
    await ada.must({ type: "claim", cards: DECK.slice(0, 3) });
    await terminal.shows(/Ada took a set/);
    await terminal.type("x");
    await untilBoHas(ada, 1);
    assert.ok(!ada.states.some(hasEvent("wrong_set")));
  });

  test("shows the selection clock under settle, and what running out cost", async (t) => {
    const { terminal } = await sitDown(t, { rules: "settle" });
    await terminal.type("q");
    await terminal.shows(/Finish your pick: \d\.\d s/);
    await terminal.shows(/ran out of time to pick \(-5\)/);
  });

  test("starts a game from the menu, and explains the rules and keys", async (t) => {
    const terminal = await openTerminal(t, [(await serve(t)).url]);
    await terminal.shows(/solo.*computer.*tutorial.*room.*join/is);
    await terminal.press("Down", "Right", "Right", "Enter");
    await terminal.shows((screen) => hasCards(12)(screen) && screen.includes("Computer (level 2)"));
    await terminal.type("?");
    await terminal.shows(/circle, square, triangle.*q w e r t y u/s);
    await terminal.type("x");
    await terminal.shows(hasCards(12));
  });

  test("shows a lost connection, and plays on after the restart", async (t) => {
    const { server, ada, terminal } = await sitDown(t, { deck: DECK });
    await server.stop();
    await terminal.shows(/Reconnecting/);
    const back = await (await server.restart()).rejoin(ada);
    await terminal.shows((screen) => /Connected again/.test(screen) && hasCards(12)(screen));
    await terminal.type("qaz");
    await untilBoHas(back, 1);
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
