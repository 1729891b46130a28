// Keeps a phone from dimming while its owner waits for a game or stares at the table.

import { every } from "../ui/navigation.js";

/** @import { Session } from "./session.js" */

/** A phone that is left lying between games may sleep after this long. */
const IDLE_MS = 600_000;
const CHECK_MS = 30_000;

/**
 * WebKit grants a first lock only soon after a gesture, so it is asked for on the way in, and
 * again at each gesture until it is held. Plain HTTP has no wake lock.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function keepAwake(session, signal) {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;
  let neededAt = performance.now();

  const update = () => {
    if (performance.now() - neededAt < IDLE_MS && !document.hidden && !signal.aborted) {
      lock ??= request();
    } else {
      void lock?.then((held) => held?.release());
      lock = undefined;
    }
  };
  const request = () => {
    const forget = () => void (lock === asked && (lock = undefined));
    const asked = navigator.wakeLock?.request().then(
      (held) => (held.addEventListener("release", forget), held),
      () => (forget(), null),
    );
    return asked;
  };
  const need = () => {
    neededAt = performance.now();
    update();
  };

  for (const sign of ["pointerup", "keydown", "visibilitychange"]) {
    document.addEventListener(sign, need, { signal });
  }
  session.happened.on(need, signal);
  session.seated.on(() => {
    every(CHECK_MS, () => (session.state.phase === "playing" ? need() : update()), signal);
  }, signal);
  signal.addEventListener("abort", update);
  update();
}
