// Says a phrase in the reader's language. Its English is its key, and must be a literal at the
// call, so that the tests can hold every language against the source. In the players' page
// the build puts a number in its place: see tools/phrases.js.

import type { VNode } from "preact";
import { english, parse, type Pattern, type Placeholder } from "./pattern";

type Plain = string | number | boolean;

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const NOT_ARABIC = /[^\s\u0600-\u06ff]/;

/** The reader's, for `Intl`. */
export let locale = "en-GB";
let translations: Record<string, string> = {};
/** Finds text that may not run the way that the sentence around it does. */
let contrary = RIGHT_TO_LEFT;
let formats = formatsOf(locale);
const patterns = new Map<string, Pattern>();

/** Sets the language. Modules keep phrases in constants, so this comes before they run. */
export function speak(language: { locale: string; dir?: string }, phrases: typeof translations) {
  locale = language.locale;
  translations = phrases;
  contrary = language.dir === "rtl" ? NOT_ARABIC : RIGHT_TO_LEFT;
  formats = formatsOf(locale);
  patterns.clear();
}

/** Takes the phrases of a script that is about to run. */
export function addPhrases(phrases: typeof translations) {
  translations = { ...phrases, ...translations };
}

/** A key is such as "{name} took {count, plural, one {# set} other {# sets}}". */
export function t(key: string, values: Record<string, Plain> = {}) {
  return render(patternOf(key), values).join("");
}

/** A phrase with elements in it. */
export function rich(key: string, values: Record<string, Plain | VNode>) {
  return render(patternOf(key), values);
}

/** Such as "Ada, Bob and Cy". */
export function list(items: string[]) {
  return formats.list.format(items.map(isolated));
}

/** Joins sentences, leaving out what is empty. */
export function sentences(...parts: (string | false | null | undefined)[]) {
  // Full-width punctuation has its own space.
  return parts
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");
}

/** Such as "Classic · 3 players", leaving out what is empty. */
export function dotted(parts: (string | false | 0 | null | undefined)[]) {
  return parts.filter(Boolean).join(" · ");
}

/** Keeps text that runs one way from disturbing a sentence that runs the other. */
function isolated(text: string) {
  return contrary.test(text) ? `\u2068${text}\u2069` : text;
}

function formatsOf(locale: string) {
  return {
    list: new Intl.ListFormat(locale),
    // A rating is 1500, not 1,500.
    number: new Intl.NumberFormat(locale, { useGrouping: "min2" }),
    plural: new Intl.PluralRules(locale),
    selectordinal: new Intl.PluralRules(locale, { type: "ordinal" }),
  };
}

function patternOf(key: string) {
  let pattern = patterns.get(key);
  if (!pattern) patterns.set(key, (pattern = parse(english(translations[key] ?? key))));
  return pattern;
}

function render(pattern: Pattern, values: Record<string, Plain | VNode>): (string | VNode)[] {
  return pattern.flatMap((part) => {
    if (typeof part === "string") return part;
    const value = values[part.name];
    if (part.branches) return render(branchOf(part, value), values);
    if (typeof value === "number") return formats.number.format(value);
    return typeof value === "object" ? value : isolated(String(value));
  });
}

function branchOf({ kind, branches = {} }: Placeholder, value: unknown) {
  if (kind !== "plural" && kind !== "selectordinal") return branches[`${value}`] ?? branches.other;
  return branches[`=${value}`] ?? branches[formats[kind].select(Number(value))] ?? branches.other;
}
