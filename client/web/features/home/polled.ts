import { useInterval } from "../../base/hooks";

const REFRESH_MS = 10_000;

/** Repeats a request while the tab is in view. */
export function usePolled<R extends { reload: () => void }>(request: R) {
  useInterval(REFRESH_MS, () => document.hidden || request.reload());
  return request;
}
