import { setTimeout as sleep } from "node:timers/promises";

/** How long a test waits before it gives up. Generous, since it only delays failures. */
export const PATIENCE_MS = Number(process.env.TEST_PATIENCE_MS ?? 20_000);

/** For a server's time-out that a test waits for, while other clients must be in time for it. */
export const SHORT_TIMEOUT_MS = 5000;

/**
 * Polls `probe` until it gives something truthy, and returns that.
 * `what` (a string, or a function giving one) describes the wait if it fails.
 */
export async function eventually(probe, what = String(probe), timeoutMs = PATIENCE_MS) {
  const deadline = performance.now() + timeoutMs;
  for (let pause = 2; ; pause = Math.min(pause * 2, 50)) {
    const result = await probe();
    if (result) return result;
    if (performance.now() > deadline) {
      throw new Error(`Gave up waiting for ${typeof what === "function" ? what() : what}`);
    }
    await sleep(pause);
  }
}
