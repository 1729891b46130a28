// How quickly the page answers on a slow device, by Chromium's own trace.

/* global document */

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, Site } from "../browser/site.js";
import { CROWDED } from "../browser/tables.js";
import { DECK } from "../support/cards.js";
import { newRoom } from "../support/player.js";
import { fill, repeat } from "./extras.js";
import { interleave } from "./load.js";
import { atMost, median, results, targets, valuesOf } from "./report.js";

const SLOWDOWN = 4;
const FRAME_MS = 1000 / 60;
const LONG_TASK_MS = 50;
const PRESSES = 100;
const KEYS = "qazwsxedcrfvtgbyhnujm";
const PLAYERS = 500;
const CLAIMS_PER_SECOND = 100;
const CLAIM_SECONDS = 10;
const ANIMATED = { ...DESKTOP, reducedMotion: "no-preference" };

async function withSite(measure) {
  const site = new Site();
  await site.start();
  try {
    return await measure(site);
  } finally {
    await site.tidy();
    await site.stop();
  }
}

/** The events of a page's main thread while `act` runs with the CPU slowed, in order. */
async function trace(site, page, act) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
  await site.browser.startTracing(page, { categories });
  await act();
  const { traceEvents } = JSON.parse(await site.browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name }) => name === "Paint");
  return traceEvents
    .filter((event) => event.dur && event.pid === pid && event.tid === tid)
    .sort((a, b) => a.ts - b.ts);
}

/** Picks and unpicks each of 21 cards in turn. */
async function picks(site) {
  const { ada, bob } = await site.duel({ top: CROWDED, more_cards: "auto" }, ANIMATED);
  await ada.showsTable(bob.state.table);
  return presses(site, ada.page, async (nth) =>
    assert.equal((await ada.picked()).length, 1 - (nth % 2)),
  );
}

/** The least that a press can cost: it changes the colour of a box on an empty page. */
async function control(site) {
  const page = await site.browser.newPage(ANIMATED);
  await page.setContent(
    "<style>p { height: 9em } .on { background: gold }</style><p>Something to paint</p>",
  );
  await page.evaluate(() => {
    const box = document.querySelector("p");
    document.onkeydown = () => void box.classList.toggle("on");
  });
  return presses(site, page, () => {});
}

async function presses(site, page, check) {
  const events = await trace(site, page, async () => {
    for (let nth = 0; nth < PRESSES; nth++) {
      await page.keyboard.press(KEYS[(nth >> 1) % KEYS.length]);
      // People do not press in time with the screen, so the presses are spread over a frame.
      await sleep(200 + Math.random() * FRAME_MS);
      await check(nth);
    }
  });
  const keys = events.filter(({ args }) => args?.data?.type === "keydown");
  assert.equal(keys.length, PRESSES);
  const times = keys.map((key) => {
    const paint = events.find(({ name, ts }) => name === "Paint" && ts > key.ts);
    return (paint.ts + paint.dur - key.ts) / 1000;
  });
  return { p50: median(times), p95: times.sort((a, b) => a - b)[Math.floor(PRESSES * 0.95)] };
}

/** Has a class take sets, each at a table of their own, while one tab shows their standings. */
async function standings(site, query) {
  const room = newRoom();
  const create = { deck: DECK, seating: "apart", lag_credit_ms: 0 };
  const teacher = await site.join(room, { name: "Teacher", create, watch: true });
  const pupils = await fill(site.server.url, room, PLAYERS, { partial_standings: true });
  await teacher.must({ type: "start" });
  const { token } = teacher.welcome;
  teacher.drop();
  const { page } = await site.open(`/r/${room}${query}`, { name: "Teacher", token, ...ANIMATED });
  await page.getByText("Someone").first().waitFor();
  let claims = 0;
  const events = await trace(site, page, () =>
    repeat(CLAIMS_PER_SECOND, CLAIM_SECONDS, () => {
      // With the deck in order, each three cards in turn are a set. The last pupil goes first.
      const first = 3 * Math.floor(claims / PLAYERS);
      const claim = { type: "claim", cards: DECK.slice(first, first + 3) };
      pupils.at(-1 - (claims++ % PLAYERS)).send(JSON.stringify(claim));
    }),
  );
  for (const socket of pupils) socket.terminate();
  const tasks = events.filter(({ name }) => name === "RunTask").map(({ dur }) => dur / 1000);
  const paints = events.filter(({ name }) => name === "Paint").length;
  return { longest: tasks.reduce((a, b) => Math.max(a, b)), paints };
}

export async function paint({ rounds }) {
  const screens = [
    { name: "the host's screen", query: "?watch" },
    { name: "the projector", query: "?projector" },
  ];
  const pressed = [
    { name: "a pick", measure: picks },
    { name: "a box on an empty page", measure: control },
  ];
  const [pick, floor] = await interleave(pressed, rounds, ({ measure }) => withSite(measure));
  const rows = await interleave(screens, rounds, ({ query }) =>
    withSite((site) => standings(site, query)),
  );
  return [
    `With the CPU slowed ${SLOWDOWN} times, and no GPU. From a key's event until its pick is ` +
      `painted, over ${PRESSES} presses with 21 cards out. The wait for the next frame is counted; ` +
      "rastering and the display are not.",
    results("", [pick, floor], { p50: "p50, ms", p95: "p95, ms" }),
    `The standings of ${PLAYERS} players, who take ${CLAIMS_PER_SECOND} sets a second.`,
    results("", rows, { longest: "longest task, ms", paints: "paints" }),
    targets(
      atMost("a pick is painted, p95, ms", valuesOf(pick, "p95"), FRAME_MS),
      ...rows.map((row) =>
        atMost(
          `standings on ${row.name}: longest task, ms`,
          valuesOf(row, "longest"),
          LONG_TASK_MS,
        ),
      ),
    ),
  ];
}
