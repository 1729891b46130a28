// Usage: BIN_DIR=… node tests/bench/paint.js
// How long a key press takes to be painted, by Chromium's own trace. Prints Markdown.

import assert from "node:assert/strict";
import { cpus } from "node:os";
import { DESKTOP, Site } from "../browser/site.js";
import { CROWDED } from "../browser/tables.js";
import { atMost, figure, median, table, targets } from "./report.js";

const PRESSES = 200;
const FRAME_MS = 1000 / 60;
const KEYS = "qazwsxedcrfvtgbyhnujm";

/** Picks and unpicks each of 21 cards in turn, and returns the trace's events in order. */
async function trace(site) {
  const options = { ...DESKTOP, reducedMotion: "no-preference" };
  const { ada, bob } = await site.duel({ top: CROWDED, more_cards: "auto" }, options);
  await ada.showsTable(bob.state.table);
  await site.browser.startTracing(ada.page, { categories: ["devtools.timeline"] });
  for (let nth = 0; nth < PRESSES; nth++) {
    await ada.page.keyboard.press(KEYS[(nth >> 1) % KEYS.length]);
    // People do not press in time with the screen, so the presses are spread over a frame.
    await ada.page.waitForTimeout(120 + Math.random() * FRAME_MS);
    assert.equal((await ada.picked()).length, 1 - (nth % 2));
  }
  const { traceEvents } = JSON.parse(await site.browser.stopTracing());
  return traceEvents.filter(({ dur }) => dur).sort((a, b) => a.ts - b.ts);
}

function timesOf(events) {
  const keys = events.filter(({ args }) => args?.data?.type === "keydown");
  assert.equal(keys.length, PRESSES);
  return keys.map((key) => {
    const paint = events.find(({ name, ts }) => name === "Paint" && ts > key.ts);
    return { handled: key.dur / 1000, painted: (paint.ts + paint.dur - key.ts) / 1000 };
  });
}

const site = new Site();
await site.start();
try {
  const presses = timesOf(await trace(site));
  const sorted = (field) => presses.map((press) => press[field]).sort((a, b) => a - b);
  const p95 = (field) => sorted(field)[Math.floor(PRESSES * 0.95)];
  const row = (field) => [
    field,
    ...[median(sorted(field)), p95(field), sorted(field).at(-1)].map(figure),
  ];
  const report = [
    `Chromium ${site.browser.version()}, headless, with no GPU, on ${cpus()[0].model}. ` +
      `${PRESSES} presses, with 21 cards out. The wait for the next frame is counted; ` +
      "rastering and the display are not.",
    table(
      ["from the key's event until", "p50, ms", "p95, ms", "most, ms"],
      ["handled", "painted"].map(row),
    ),
    targets(atMost("painted, p95, ms", [p95("painted")], FRAME_MS)),
  ];
  console.log(report.join("\n\n"));
} finally {
  await site.stop();
}
