// What happens, and is held by no state: an event, a refusal, a line of chat.

import { useLayoutEffect } from "preact/hooks";
import { useLatest } from "../base/hooks";

type Listener<Args extends unknown[]> = (...args: Args) => unknown;

export class Listeners<Args extends unknown[]> {
  readonly #all = new Set<Listener<Args>>();

  /** Returns what removes it again. */
  readonly add = (listener: Listener<Args>) => {
    this.#all.add(listener);
    return () => void this.#all.delete(listener);
  };

  call(...args: Args) {
    for (const listener of [...this.#all]) listener(...args);
  }
}

/** Listens for as long as the component lasts, as in `useHeard(room.onEvent, …)`. */
export function useHeard<Args extends unknown[]>(
  add: Listeners<Args>["add"],
  hear: Listener<Args>,
) {
  const latest = useLatest(hear);
  useLayoutEffect(() => add((...args) => latest.current(...args)), [add]);
}
