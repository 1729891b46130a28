// Usage: BIN_DIR=… node tests/bench/paint.js
// How long a key press takes to show, in Chromium, on the largest table. Prints Markdown.

import { cpus } from "node:os";
import { DESKTOP, Site } from "../browser/site.js";
import { CROWDED } from "../browser/tables.js";
import { atMost, figure, median, table, targets } from "./report.js";

const PRESSES = 200;
const FRAME_MS = 1000 / 60;

/** Runs in the page. A task queued in a frame's callback runs once that frame has been painted. */
function watchPresses() {
  const { addEventListener, document, requestAnimationFrame } = globalThis;
  const picks = () => document.querySelectorAll('.slot[aria-pressed="true"]').length;
  let before = picks();
  // Added last, this runs when the page has done with the key.
  addEventListener("keydown", ({ timeStamp }) => {
    const handled = performance.now() - timeStamp;
    globalThis.press = new Promise((resolve) =>
      requestAnimationFrame(() => {
        const frameBegan = performance.now();
        const shown = picks() !== before;
        before = picks();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => {
          const now = performance.now();
          resolve({ shown, handled, work: handled + now - frameBegan, total: now - timeStamp });
        };
        port2.postMessage(null);
      }),
    );
  });
}

const site = new Site();
await site.start();
try {
  const options = { ...DESKTOP, reducedMotion: "no-preference" };
  const { ada, bob } = await site.duel({ top: CROWDED, more_cards: "auto" }, options);
  await ada.showsTable(bob.state.table);
  await ada.page.evaluate(watchPresses);
  const presses = [];
  for (let nth = 0; nth < PRESSES; nth++) {
    // People do not press in time with the screen, so the presses are spread over a frame.
    await ada.page.waitForTimeout(120 + Math.random() * FRAME_MS);
    await ada.page.keyboard.press("QAZWSXEDCRFVTGBYHNUJM"[(nth >> 1) % 21].toLowerCase());
    presses.push(await ada.page.evaluate(() => globalThis.press));
  }
  const sorted = (field) => presses.map((press) => press[field]).sort((a, b) => a - b);
  const p95 = (field) => sorted(field)[Math.floor(PRESSES * 0.95)];
  const rows = Object.entries({
    handled: "handling the key",
    work: "that, and painting",
    total: "those, and the wait for the frame",
  }).map(([field, name]) => [name, ...[median(sorted(field)), p95(field)].map(figure)]);
  const late = presses.filter(({ shown }) => !shown).length;
  const report = [
    `Chromium ${site.browser.version()}, headless, with no GPU, on ${cpus()[0].model}. ` +
      `${PRESSES} presses, with 21 cards out. Compositing and the display are not counted.`,
    table(["", "p50, ms", "p95, ms"], rows),
    targets(
      atMost("handling and painting, p95, ms", [p95("work")], FRAME_MS),
      atMost("presses not shown in the next frame", [late], 0),
    ),
  ];
  console.log(report.join("\n\n"));
} finally {
  await site.stop();
}
