// Says a phrase in the reader's language. Its English is its key, and must be a literal at the
// call, so that the tests can hold every language against the source.

import { english, parse } from "./pattern.js";

/** @import { Pattern, Placeholder } from "./pattern.js" */

const ENGLISH = "en-GB";
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const NOT_ARABIC = /[^\s\u0600-\u06ff]/;

/** The reader's, for `Intl`. */
export let locale = ENGLISH;
/** @type {Record<string, string>} */
let translations = {};
/** Finds text that may not run the way that the sentence around it does. */
let contrary = RIGHT_TO_LEFT;
let formats = formatsOf(locale);
/** @type {Map<string, Pattern>} */
const patterns = new Map();

/**
 * Sets the language. Modules keep phrases in constants, so this comes before they are loaded.
 * @param {{locale: string, dir?: string}} language
 * @param {Record<string, string>} phrases by their English
 */
export function speak(language, phrases) {
  locale = language.locale;
  translations = phrases;
  contrary = language.dir === "rtl" ? NOT_ARABIC : RIGHT_TO_LEFT;
  formats = formatsOf(locale);
  patterns.clear();
}

/**
 * @param {string} key such as "{name} took {count, plural, one {# set} other {# sets}}"
 * @param {Record<string, string | number | boolean>} [values]
 */
export function t(key, values = {}) {
  return render(patternOf(key), values).join("");
}

/**
 * A phrase with elements in it.
 * @param {string} key
 * @param {Record<string, string | number | boolean | Node>} values
 */
export function rich(key, values) {
  return render(patternOf(key), values);
}

/** @param {string[]} items @returns {string} such as "Ada, Bob and Cy" */
export function list(items) {
  return formats.list.format(items.map(isolated));
}

/** Joins sentences, leaving out what is empty. @param {(string | false | undefined)[]} parts */
export function sentences(...parts) {
  // Full-width punctuation has its own space.
  return parts
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");
}

/** Keeps text that runs one way from disturbing a sentence that runs the other. @param {string} text */
function isolated(text) {
  return contrary.test(text) ? `\u2068${text}\u2069` : text;
}

/** @param {string} locale */
function formatsOf(locale) {
  return {
    list: new Intl.ListFormat(locale),
    // A rating is 1500, not 1,500.
    number: new Intl.NumberFormat(locale, { useGrouping: "min2" }),
    plural: new Intl.PluralRules(locale),
    selectordinal: new Intl.PluralRules(locale, { type: "ordinal" }),
  };
}

/** @param {string} key */
function patternOf(key) {
  let pattern = patterns.get(key);
  if (!pattern) patterns.set(key, (pattern = parse(translations[key] ?? english(key))));
  return pattern;
}

/**
 * @param {Pattern} pattern
 * @param {Record<string, string | number | boolean | Node>} values
 * @returns {(string | Node)[]}
 */
function render(pattern, values) {
  return pattern.flatMap((part) => {
    if (typeof part === "string") return part;
    const value = values[part.name];
    if (part.branches) return render(branchOf(part, value), values);
    if (typeof value === "number") return formats.number.format(value);
    return typeof value === "object" ? value : isolated(String(value));
  });
}

/** @param {Placeholder} placeholder @param {unknown} value */
function branchOf({ kind, branches = {} }, value) {
  if (kind !== "plural" && kind !== "selectordinal") return branches[`${value}`] ?? branches.other;
  return branches[`=${value}`] ?? branches[formats[kind].select(Number(value))] ?? branches.other;
}
