// Keeps what the page shows up to date.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useRefreshed } from "../base/hooks";

/** The servers measure themselves this often. */
const REFRESH_MS = 10_000;
/** Counting rows or finding evidence is done every five minutes. */
export const SELDOM = 30;

/** A change in either has everything on show fetched again. */
const ticks = signal(0);
export const actionsDone = signal(0);
export const refresh = () => ticks.value++;
setInterval(refresh, REFRESH_MS);
document.addEventListener("visibilitychange", () => document.hidden || refresh());

/** The requests on show whose latest try failed. */
export const failures = signal<{ error: Error }[]>([]);

/** The `cause` changes when the operator does something, such as a search. */
export type Polled<T> = { answer: T; cause: string; at: number };

/**
 * The latest answer, which stays on show until the next comes, also when `inputs` change. A request
 * that is work for the server is repeated only every so many ticks, unless it has failed.
 */
export function usePolled<T>(fetch: () => Promise<T>, inputs: unknown[], every = 1) {
  const cause = JSON.stringify([actionsDone.value, inputs]);
  const { value, error, reload } = useRefreshed(
    async (): Promise<Polled<T>> => ({ answer: await fetch(), cause, at: Date.now() }),
    cause,
  );
  useLayoutEffect(() => {
    if (error || (value && ticks.value % every === 0)) reload();
  }, [ticks.value]);
  useLayoutEffect(() => {
    if (!error) return;
    const failure = { error };
    failures.value = [...failures.peek(), failure];
    return () => (failures.value = failures.peek().filter((other) => other !== failure));
  }, [error]);
  return value;
}
