// What a component listens to, waits for or fetches. Each stops when the component goes.
// They use layout effects, because Preact cleans up after any other kind only at the next paint.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "./format";

/** A ref to the value of the latest render, for callbacks that outlast a render. */
export function useLatest<T>(value: T) {
  const ref = useRef(value);
  ref.current = value;
  return ref;
}

/** Runs `start` with a signal, which is aborted when `inputs` change or the component goes. */
export function useLifetime(start: (signal: AbortSignal) => unknown, inputs: unknown[]) {
  useLayoutEffect(() => {
    const life = new AbortController();
    start(life.signal);
    return () => life.abort();
  }, inputs);
}

/** Listens to an event of the window. */
export function useListener<K extends keyof WindowEventMap>(
  type: K,
  listener: (event: WindowEventMap[K]) => unknown,
) {
  const latest = useLatest(listener);
  useLifetime((signal) => addEventListener(type, (it) => latest.current(it), { signal }), [type]);
}

/** Calls `tick` at intervals, unless `ms` is null. */
export function useInterval(ms: number | null, tick: () => unknown) {
  const latest = useLatest(tick);
  useLayoutEffect(() => {
    if (ms === null) return;
    const timer = setInterval(() => latest.current(), ms);
    return () => clearInterval(timer);
  }, [ms]);
}

/** Calls `ring` once, `ms` after it was last changed, unless it is null. */
export function useTimeout(ms: number | null, ring: () => unknown) {
  const latest = useLatest(ring);
  useLayoutEffect(() => {
    if (ms === null) return;
    const timer = setTimeout(() => latest.current(), ms);
    return () => clearTimeout(timer);
  }, [ms]);
}

/** `performance.now()`, with the component drawn again every `ms`, unless that is null. */
export function useNow(ms: number | null) {
  const [, setTicks] = useState(0);
  useInterval(ms, () => setTicks((ticks) => ticks + 1));
  return performance.now();
}

/** Whether something, such as a dialog, is open. */
export function useToggle(initially = false) {
  const [isOpen, setOpen] = useState(initially);
  return { isOpen, open: () => setOpen(true), close: () => setOpen(false) };
}

type Fetch<T> = (signal: AbortSignal) => Promise<T>;

/**
 * Fetches a value, and again when `inputs` change. `reload` or a change of `facts` fetches again
 * too, and keeps the value until the next one comes. An answer that comes late is dropped.
 */
export function useRequest<T>(fetch: Fetch<T>, inputs: unknown[] = [], facts?: unknown) {
  const [outcome, setOutcome] = useState<{ key: string; value?: T; error?: Error }>();
  const [reloads, setReloads] = useState(0);
  const key = JSON.stringify(inputs);
  useLifetime(
    (signal) =>
      fetch(signal).then(
        (value) => signal.aborted || setOutcome({ key, value }),
        (error: Error) =>
          signal.aborted || setOutcome((last) => ({ ...(last?.key === key && last), key, error })),
      ),
    [key, reloads, JSON.stringify(facts)],
  );
  const { value, error } = outcome?.key === key ? outcome : {};
  return { value, error, reload: () => setReloads((count) => count + 1) };
}

/** A value that the page cannot do without: undefined until it comes. A failure replaces the page. */
export function useNeeded<T>(fetch: Fetch<T>, inputs: unknown[] = []) {
  const { value, error } = useRequest(fetch, inputs);
  if (error) throw error;
  return value;
}

/** Whether a media query matches. */
export function useMedia(query: string) {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useLifetime(
    (signal) =>
      matchMedia(query).addEventListener("change", (it) => setMatches(it.matches), { signal }),
    [query],
  );
  return matches;
}

/** Fetches a value, and again whenever `facts` change. The last value stays until the next comes. */
export function useRefreshed<T>(fetch: Fetch<T>, facts: unknown) {
  return useRequest(fetch, [], facts);
}

/** Runs one action at a time, so that a second press does nothing, and keeps why the last one failed. */
export function useAttempt(initialFailure = "") {
  const [failure, setFailure] = useState(initialFailure);
  const isBusy = useRef(false);
  const attempt = async (action: () => Promise<unknown>) => {
    if (isBusy.current) return;
    isBusy.current = true;
    setFailure("");
    await action().catch((error) => setFailure(messageOf(error)));
    isBusy.current = false;
  };
  return { attempt, failure };
}
