// What is printed on the keyboard's keys. Only some browsers tell, and only over HTTPS. Elsewhere
// the layout is guessed from the language, and any one press that disagrees puts the guess right.

import { signal } from "@preact/signals";
import { t } from "../base/phrases";
import { Stored } from "../base/storage";

const CODES = [
  ...[..."QWERTYUIOPASDFGHJKLZXCVBNM"].map((letter) => `Key${letter}`),
  ...["Semicolon", "Comma", "Period", "Slash"],
];

/** The labels of those keys in the common layouts, and the languages that mostly use each. */
const LAYOUTS = [
  { labels: "QWERTYUIOPASDFGHJKLZXCVBNM;,./" },
  { labels: "AZERTYUIOPQSDFGHJKLWXCVBN,M;:!", languages: /^fr(-FR|-BE)?$|^nl-BE$/ },
  { labels: "QWERTZUIOPASDFGHJKLYXCVBNMÖ,.-", languages: /^(de|cs|sk|hu|sl|hr)\b|-CH$/ },
  { labels: "',.PYFGCRLAOEUIDHTN;QJKXBMSWVZ" },
  { labels: "QWFPGJLUY;ARSTDHNEIZXCVBKMO,./" },
  { labels: "ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬЖБЮ." },
];

/** The keys that type nothing to go by. */
const NAMED: Record<string, string> = {
  Enter: t("key|Enter"),
  Space: t("key|Space"),
  ArrowLeft: "←",
  ArrowUp: "↑",
  ArrowRight: "→",
  ArrowDown: "↓",
};

const stored = new Stored<Record<string, string>>("keys");
/** The labels that are known for certain. */
let known = stored.get() ?? {};
const printed = signal(guess());

export function keyLabel(code: string) {
  return (
    printed.value[code] ?? NAMED[code] ?? code.replace(/^(Key|Digit)/, "").replace("Numpad", "#")
  );
}

function isNews(code: string, key: string) {
  const label = key.toUpperCase();
  // The top row goes by its digits, even where they need Shift.
  return label.length === 1 && known[code] !== label && !/^(Digit|Numpad|Space|$)/.test(code);
}

/** Notes what a key types. */
function learnLabel(code: string, key: string) {
  if (!isNews(code, key)) return;
  // A key that changes its label means that the whole layout was switched.
  known = { ...(!known[code] && known), [code]: key.toUpperCase() };
  stored.set(known);
  const labels = guess();
  if (JSON.stringify(labels) !== JSON.stringify(printed.value)) printed.value = labels;
}

function guess(): Record<string, string> {
  const fit = ({ labels, languages }: (typeof LAYOUTS)[number]) =>
    CODES.filter((code, at) => known[code] === labels[at]).length +
    (languages?.test(navigator.language) ? 0.5 : 0);
  const { labels } = [...LAYOUTS].sort((a, b) => fit(b) - fit(a))[0];
  // In a layout that is not listed, a guess could repeat the label of another key.
  const taken = CODES.map((code) => known[code]);
  const guesses = CODES.map((code, at) => [code, taken.includes(labels[at]) ? "·" : labels[at]]);
  return { ...Object.fromEntries(guesses), ...known };
}

type KeyboardApi = { keyboard?: { getLayoutMap?: () => Promise<Map<string, string>> } };

(navigator as KeyboardApi).keyboard
  ?.getLayoutMap?.()
  .then((labels) => labels.forEach((key, code) => learnLabel(code, key)))
  .catch(() => {});
addEventListener("keydown", ({ code, key, shiftKey, altKey, ctrlKey, metaKey }) => {
  if (shiftKey || altKey || ctrlKey || metaKey || !isNews(code, key)) return;
  // This press may be a pick, which must wait neither for storage nor for every label to be redrawn.
  setTimeout(learnLabel, 0, code, key);
});
