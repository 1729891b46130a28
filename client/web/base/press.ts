// A press that was meant for the screen before does nothing. Every press is checked here before
// any control hears of it: a tap or a click as it comes, and a key as a click on its control.

import { useLayoutEffect, useRef } from "preact/hooks";

/** Longer than a hand takes to stop a press already on its way, and too short to find a set in. */
const GUARD_MS = 500;
/** How far the second tap of a pair may land from the first. */
const SAME_SPOT_PX = 32;
const CONTROLS = "a, button, input, select, summary, dialog";

type Press = {
  control: Element | null;
  at: number;
  /** Absent if it was made with a key. */
  spot?: { x: number; y: number };
  once?: boolean;
};

const timers = new WeakMap<Element, number>();
/** The last press that was let through. */
let last: Press = { control: null, at: -Infinity };
/** The pointer's press whose click is still to come. */
let held: "none" | "meant" | "stale" = "none";

/** Says that something has just changed under the person's hand, so presses within it do nothing for a moment. */
export function guard(element: Element) {
  clearTimeout(timers.get(element));
  element.toggleAttribute("data-guarded", true);
  const release = () => element.removeAttribute("data-guarded");
  timers.set(element, setTimeout(release, GUARD_MS));
}

/**
 * A ref for an element, which is guarded whenever `facts` differ from those last drawn. If it
 * `isNew`, it is guarded when it is first drawn too.
 */
export function useGuard<E extends Element = HTMLDivElement>(facts: unknown, isNew = false) {
  const ref = useRef<E>(null);
  const key = JSON.stringify([facts]);
  const drawn = useRef(isNew ? null : key);
  useLayoutEffect(() => {
    if (ref.current && drawn.current !== key) guard(ref.current);
    drawn.current = key;
  }, [key]);
  return ref;
}

/** Says that the press being handled would do harm if it were doubled. */
export function noRepeat() {
  last.once = true;
}

/** Says that the last press has only now had its effect, so an impatient second may be on its way. */
export function answered() {
  last.at = performance.now();
}

function controlOf(target: EventTarget | null) {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function isGuarded({ target }: Event) {
  return target instanceof Element && target.closest("[data-guarded]") !== null;
}

/** Whether this is the second of two presses, and the first has used up or replaced its control. */
function isEcho({ control, at, spot }: Press) {
  if (at - last.at >= GUARD_MS) return false;
  if (control === last.control) return last.once === true;
  if (!spot || !last.spot) return false;
  const { x, y } = last.spot;
  const near = Math.hypot(spot.x - x, spot.y - y) < SAME_SPOT_PX;
  return near && controlOf(document.elementFromPoint(x, y)) !== last.control;
}

function admit(event: Event, spot?: Press["spot"]) {
  const press = { control: controlOf(event.target), at: performance.now(), spot };
  if (isGuarded(event) || isEcho(press)) return false;
  last = press;
  return true;
}

function swallow(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown(event: PointerEvent) {
  held = admit(event, { x: event.clientX, y: event.clientY }) ? "meant" : "stale";
  if (held === "stale") event.stopImmediatePropagation();
}

function onClick(event: MouseEvent) {
  // Keys and screen readers click without pressing.
  if (event.detail === 0 || held === "none") return admit(event) || swallow(event);
  const stale = held === "stale" || isGuarded(event);
  held = "none";
  if (stale) return swallow(event);
  // Left with the focus, it would take an Enter or a Space that is meant for the game.
  const control = controlOf(event.target);
  if (control instanceof HTMLButtonElement && !control.closest("dialog")) control.blur();
}

/** Where Enter was last pressed, if no other key has been since. */
let entered: Press | null = null;

/** Enter has no place on the screen, so its echo is known by the focus having moved. */
function onKeyDown(event: KeyboardEvent) {
  const press = { control: controlOf(event.target), at: performance.now() };
  if (event.key !== "Enter") entered = null;
  else if (!entered || press.control === entered.control) entered = press;
  else if (event.repeat || press.at - entered.at < GUARD_MS) swallow(event);
  else entered = press;
}

const first = { capture: true };
addEventListener("pointerdown", onPointerDown, first);
addEventListener("pointercancel", () => (held = "none"), first);
addEventListener("mousedown", (event) => held === "stale" && swallow(event), first);
addEventListener("click", onClick, first);
addEventListener("keydown", onKeyDown, first);
