// Which key does what. Keys go by their place on the keyboard, so the table's shape is under the
// hand in any layout. Each has a name, such as "slot3" or "hint", which outlasts its being moved.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useLatest } from "../base/hooks";
import { t } from "../base/phrases";
import { prefer, preferences } from "../base/preferences";

export type MovableCommand = keyof typeof MOVABLE;
type KeyCommand = MovableCommand | "unpick" | "unpickAll" | "enter" | "chat" | "help";

export const TABLE_KEYS = Array.from({ length: 21 }, (_, slot) => `slot${slot}`);
export const CHAIN_KEYS = ["link0", "link1", "link2", "link3"];

const MOVABLE = {
  call: "Space",
  noSet: "Digit0",
  hint: "Period",
  pause: "KeyP",
  restart: "KeyK",
  focus: "KeyO",
};

/** These go by what a key types, wherever it is. */
const FIXED: Record<string, KeyCommand> = {
  "?": "help",
  "/": "chat",
  Backspace: "unpick",
  Escape: "unpickAll",
  Enter: "enter",
};

/** Takes the table's keys, and then the chain's. */
function layout(keys: string): Record<string, string> {
  const codes = [...keys].map((key) => (/\d/.test(key) ? `Digit${key}` : `Key${key}`));
  const cards = [...TABLE_KEYS, ...CHAIN_KEYS].map((name, at) => [name, codes[at]]);
  return { ...Object.fromEntries(cards), ...MOVABLE };
}

const USUAL = {
  upright: layout("QAZWSXEDCRFVTGBYHNUJM1234"),
  sideways: layout("123QWEASDZXCRTYFGHVBN6789"),
};

/** Whether the last table on screen lay on its side. */
const turned = signal(false);

export function keyOrientation() {
  const { orientation } = preferences.value;
  return orientation === "sideways" || (orientation === "auto" && turned.value)
    ? "sideways"
    : "upright";
}

/** Makes the keys follow the table. */
export function turnKeys(sideways: boolean) {
  turned.value = sideways;
}

/** The `KeyboardEvent.code` of a named key. Any other code stands for itself. */
export function keyFor(name: string) {
  const orientation = keyOrientation();
  return preferences.value.ownKeys[orientation]?.[name] ?? USUAL[orientation][name] ?? name;
}

/** Whether a press is of a key that a person may give a use of their own. */
export function isFree({ code, key }: KeyboardEvent) {
  return code !== "" && !(key in FIXED) && (key.length === 1 || code.startsWith("Arrow"));
}

/** Gives a key a new use. Its old use takes the key that this frees, and that use's name is returned. */
export function moveKey(name: string, code: string) {
  const displaced = nameOf(code);
  const own = preferences.value.ownKeys[keyOrientation()];
  setOwnKeys({ ...own, ...(displaced && { [displaced]: keyFor(name) }), [name]: code });
  return displaced === name ? undefined : displaced;
}

export function setOwnKeys(keys: Record<string, string>) {
  prefer({ ownKeys: { ...preferences.value.ownKeys, [keyOrientation()]: keys } });
}

/** What a press asks for, unless that is a card or nothing. */
function commandOf({ code, key }: KeyboardEvent): KeyCommand | null {
  if (key in FIXED) return FIXED[key];
  const name = nameOf(code);
  if (name) return name in MOVABLE ? (name as KeyCommand) : null;
  return code === "Slash" ? "chat" : null;
}

/** Whether a key press is meant for the game, and not for the browser, a field or a dialog. */
function isForGame(event: KeyboardEvent) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return false;
  const typing = event.target instanceof Element && event.target.matches("input, select, textarea");
  return !typing && !document.querySelector("dialog[open]");
}

type Handlers<Use extends string> = Partial<Record<Use, (event: KeyboardEvent) => unknown>>;

/** One listener serves them all: a listener for each card took half a frame on a slow device. */
const listening = new Set<{ current: Handlers<string> }>();

addEventListener("keydown", (event) => {
  if (!isForGame(event)) return;
  const use = commandOf(event) ?? event.code;
  for (const { current } of [...listening]) {
    if (current[use] && current[use](event) !== false) event.preventDefault();
  }
});

/** Runs the handler of each command whose key is pressed. One that returns false declines it. */
export function useCommands(handlers: Handlers<KeyCommand>) {
  const latest = useLatest(handlers);
  useLayoutEffect(() => (listening.add(latest), () => void listening.delete(latest)), []);
}

/** The same for a card's key, which gives way to any command that is on it. */
export function useCardKey(name: string | undefined, handler: () => unknown) {
  useCommands(name ? { [keyFor(name)]: handler } : {});
}

/** What the commands that have movable keys are called. `noun` is the variant's. */
export function commandNames(noun: string): Record<MovableCommand, string> {
  return {
    call: t("Call “Set!”"),
    noSet: t("No {noun}", { noun }),
    hint: t("Hint"),
    pause: t("Pause"),
    restart: t("Restart a solo game"),
    focus: t("Focus mode"),
  };
}

function nameOf(code: string) {
  return Object.keys(USUAL.upright).find((name) => keyFor(name) === code);
}
