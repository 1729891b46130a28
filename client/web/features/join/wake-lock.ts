import { useLifetime } from "../../base/hooks";
import type { Room } from "../../model/room";

/** A phone that is left lying between games may sleep after this long. */
const IDLE_MS = 600_000;

/**
 * Keeps a phone from dimming while its owner waits for a game or stares at the table. WebKit grants
 * a first lock only soon after a gesture, so it is asked for on the way in, and again at each
 * gesture until it is held. Plain HTTP has no wake lock.
 */
export function useWakeLock(room: Room) {
  const hasEnded = room.joining.refusal.value !== null;
  useLifetime((signal) => hasEnded || keepAwake(room, signal), [room, hasEnded]);
}

function keepAwake(room: Room, signal: AbortSignal) {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  let idleTimer = 0;

  const request = () => {
    const forget = () => void (lock === asked && (lock = undefined));
    const asked = navigator.wakeLock?.request().then(
      (held) => (held.addEventListener("release", forget), held),
      () => (forget(), null),
    );
    return asked;
  };
  const release = () => {
    clearTimeout(idleTimer);
    void lock?.then((held) => held?.release());
    lock = undefined;
  };
  const need = () => {
    if (document.hidden) return release();
    lock ??= request();
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => (room.isEntered && room.isRoundOn ? need() : release()), IDLE_MS);
  };

  for (const sign of ["pointerup", "keydown", "visibilitychange"]) {
    document.addEventListener(sign, need, { signal });
  }
  signal.addEventListener("abort", room.onEvent(need));
  signal.addEventListener("abort", release);
  need();
}
