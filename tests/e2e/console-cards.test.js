import assert from "node:assert/strict";
import { test } from "node:test";
import { DECK, TWENTY_WITHOUT_A_SET, deckStarting } from "../support/cards.js";
import { suite } from "./fixture.js";
import { cardsOn, hasCards, sitDown } from "./terminal.js";

const FULL_TABLE = { deck: deckStarting(TWENTY_WITHOUT_A_SET), more_cards: "auto" };
const BRAILLE = /[\u2801-\u28ff]/;
const NOT_ASCII = /[^\n -~]/;

/** The colours that a terminal has been told to write in, as the numbers of their escapes. */
async function inksOn(terminal) {
  // eslint-disable-next-line no-control-regex -- it looks for the escapes that set a colour
  const escapes = (await terminal.capture("-e")).matchAll(/\x1b\[(?:\d;)*(3[0-7]|38;[\d;]+)m/g);
  return new Set([...escapes].map(([, ink]) => ink));
}

suite("the cards on a terminal", () => {
  test("21 fit 80x24, with whole names beside them", async (t) => {
    const { ada, terminal, untilBoHas } = await sitDown(t, FULL_TABLE);
    for (const name of ["李".repeat(32), "Maximiliana Featherstonehaugh"]) {
      await ada.must({ type: "rename", name });
      await terminal.shows((screen) => {
        const cards = cardsOn(screen);
        const beside = screen.split("\n").map((line) => line.slice(7 * cards[0]?.width));
        const letters = beside.join("").replace(/\d+ ms|\s/g, "");
        return cards.length === 21 && letters.includes(`0${name.replace(" ", "")}0Bo`);
      });
    }
    await terminal.type("qam");
    await untilBoHas(1);
  });

  test("grow and shrink with the window, and keep the picks meanwhile", async (t) => {
    const { terminal, untilBoHas } = await sitDown(t, { deck: DECK });
    await terminal.type("qa");
    let last = { width: 0, rows: [] };
    for (const [columns, rows] of [
      [80, 24],
      [120, 40],
      [200, 60],
    ]) {
      await terminal.resize(columns, rows);
      const screen = await terminal.shows(
        (text) => hasCards(12)(text) && cardsOn(text)[0].width > last.width,
      );
      const cards = cardsOn(screen);
      assert.ok(cards[0].rows.length > last.rows.length, screen);
      for (const card of cards) assert.match(card.rows.join(), BRAILLE);
      [last] = cards;
    }
    await terminal.resize(30, 8);
    await terminal.shows(/80x24/);
    await terminal.resize(80, 24);
    await terminal.shows(hasCards(12));
    await terminal.type("z");
    await untilBoHas(1);
  });

  for (const [face, locale] of [
    ["classic", "C.UTF-8"],
    ["settle", "C.UTF-8"],
    ["classic", "C"],
    ["settle", "C"],
  ]) {
    test(`all 81 ${face} ones differ with NO_COLOR in the ${locale} locale`, async (t) => {
      const env = { NO_COLOR: 1, LC_ALL: locale };
      const { ada, terminal } = await sitDown(t, { deck: DECK }, { flags: ["--face", face], env });
      assert.deepEqual([...(await inksOn(terminal))], []);
      const drawings = new Set();
      for (;;) {
        const { table, cards_left } = ada.state;
        // A screen can be caught half drawn. The count is above the cards, and the chat below.
        await ada.must({ type: "chat", text: `${cards_left} to come` });
        const screen = await terminal.shows(
          (text) =>
            text.includes(` ${cards_left} cards left`) &&
            text.includes(`<Ada> ${cards_left} to come`) &&
            hasCards(table.filter(Boolean).length)(text),
        );
        if (locale === "C") assert.doesNotMatch(screen, NOT_ASCII);
        for (const { rows } of cardsOn(screen)) drawings.add(rows.slice(1).join("\n"));
        if (cards_left === 0) break;
        for (const slot of [0, 3, 6, 9])
          await ada.must({ type: "claim", cards: table.slice(slot, slot + 3) });
      }
      assert.equal(drawings.size, 81);
    });
  }

  for (const variant of ["mega", "quad", "dots"]) {
    test(`those of ${variant} fit 80x24, and differ without colour`, async (t) => {
      const { ada, terminal } = await sitDown(t, { variant }, { env: { NO_COLOR: 1 } });
      const cards = cardsOn(await terminal.shows(hasCards(ada.state.table.length)));
      assert.equal(new Set(cards.map(({ rows }) => rows.slice(1).join())).size, cards.length);
    });
  }

  const threeColours = { deck: deckStarting(["0000", "0100", "0200"]) };
  const direct = ["38;2;255;0;0", "38;2;0;175;0", "38;2;175;95;255"];
  for (const [TERM, expected] of Object.entries({
    xterm: ["31", "32", "35"],
    "xterm-256color": ["38;5;196", "38;5;34", "38;5;135"],
    "xterm-direct": direct,
    "tmux-direct": direct,
  })) {
    test(`are red, green and purple with TERM=${TERM}`, async (t) => {
      const { terminal } = await sitDown(t, threeColours, { env: { TERM } });
      const inks = await inksOn(terminal);
      for (const ink of expected) assert.ok(inks.has(ink), `${ink} among ${[...inks].join(" ")}`);
    });
  }

  test("name their colours on a vt100, which has none", async (t) => {
    const env = { TERM: "vt100", LC_ALL: "C" };
    const { terminal, untilBoHas } = await sitDown(t, threeColours, { env });
    const screen = await terminal.shows(hasCards(12));
    assert.doesNotMatch(screen, NOT_ASCII);
    const bottoms = cardsOn(screen).map(({ rows }) => rows.at(-1));
    assert.match(bottoms.slice(0, 3).join(), /red.*green.*purple/);
    await terminal.type("qaz");
    await untilBoHas(1);
  });
});
