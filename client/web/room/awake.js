/** @import { Session } from "./session.js" */

/**
 * Keeps a phone from dimming while its owner stares at the table. Plain HTTP has no wake lock.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function keepAwake(session, signal) {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;
  const update = () => {
    if (session.state.phase === "playing" && !document.hidden && !signal.aborted) {
      lock ??= navigator.wakeLock?.request().catch(() => null);
    } else {
      void lock?.then((held) => held?.release());
      lock = undefined;
    }
  };
  session.observe(update);
  document.addEventListener("visibilitychange", update, { signal });
  signal.addEventListener("abort", update);
}
