// A press that was meant for the screen before does nothing. Every press passes this one gate
// before any control hears of it: a tap or a click as it comes, and a key as a click on its control.

/** Longer than a hand takes to stop a press already on its way, and too short to find a set in. */
const GUARD_MS = 500;
/** How far the second tap of a pair may land from the first. */
const SAME_SPOT_PX = 32;
const CONTROLS = "a, button, input, select, summary, dialog";

/**
 * @typedef {object} Press
 * @property {Element | null} control
 * @property {number} at
 * @property {{x: number, y: number}} [spot] unless it was made with a key
 * @property {boolean} [once]
 */

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();
/** @type {WeakMap<Element, string>} */
const factsOf = new WeakMap();
/** The last press that was let through. @type {Press} */
let last = { control: null, at: -Infinity };
/** The pointer's press whose click is still to come. @type {"none" | "meant" | "stale"} */
let held = "none";

/**
 * Says that something has just changed under the person's hand, so presses within it do nothing
 * for a moment.
 * @param {Element} element
 */
export function guard(element) {
  clearTimeout(timers.get(element));
  element.classList.add("guarded");
  const release = () => element.classList.remove("guarded");
  timers.set(element, setTimeout(release, GUARD_MS));
}

/**
 * Guards an element whenever `facts` differ from the last call's.
 * @param {Element} element
 * @param {unknown} facts
 */
export function guardOnChange(element, facts) {
  const key = JSON.stringify([facts]);
  if ((factsOf.get(element) ?? key) !== key) guard(element);
  factsOf.set(element, key);
}

/** Says that the press being handled would do harm if it were doubled. */
export function noRepeat() {
  last.once = true;
}

/** Says that the last press has only now had its effect, so an impatient second may be on its way. */
export function answered() {
  last.at = performance.now();
}

/** @param {EventTarget | null} target */
function controlOf(target) {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/** @param {Event} event */
function isGuarded({ target }) {
  return target instanceof Element && target.closest(".guarded") !== null;
}

/**
 * Whether this is the second of two presses, and the first has used up or replaced its control.
 * @param {Press} press
 */
function isEcho({ control, at, spot }) {
  if (at - last.at >= GUARD_MS) return false;
  if (control === last.control) return last.once === true;
  if (!spot || !last.spot) return false;
  const { x, y } = last.spot;
  const near = Math.hypot(spot.x - x, spot.y - y) < SAME_SPOT_PX;
  return near && controlOf(document.elementFromPoint(x, y)) !== last.control;
}

/** @param {Event} event @param {Press["spot"]} [spot] */
function admit(event, spot) {
  const press = { control: controlOf(event.target), at: performance.now(), spot };
  if (isGuarded(event) || isEcho(press)) return false;
  last = press;
  return true;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  held = admit(event, { x: event.clientX, y: event.clientY }) ? "meant" : "stale";
  if (held === "stale") event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function onClick(event) {
  // Keys and screen readers click without pressing.
  if (event.detail === 0 || held === "none") return admit(event) || swallow(event);
  const stale = held === "stale" || isGuarded(event);
  held = "none";
  if (stale) return swallow(event);
  // Left with the focus, it would take an Enter or a Space that is meant for the game.
  const control = controlOf(event.target);
  if (control instanceof HTMLButtonElement && !control.closest("dialog")) control.blur();
}

/** Where Enter was last pressed, if no other key has been since. @type {Press | null} */
let entered = null;

/**
 * Enter has no place on the screen, so its echo is known by the focus having moved.
 * @param {KeyboardEvent} event
 */
function onKeyDown(event) {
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
