// A language that exists only for tests, so that they need not read a real one.

import { english, parse } from "../../client/web/language/pattern.js";
import { findPhrases, sources } from "../support/phrases.js";

/** Neither a person nor Playwright sees it. */
export const MARK = "\u200b";

/**
 * Options for a browser whose language is "xx", which the page then offers if it is served from
 * its sources.
 * @param {Record<string, string> | null} phrases null for a file that cannot be fetched
 */
export function speaking(phrases, { locale = "en-GB", dir } = {}) {
  const language = JSON.stringify({ name: "Stand-in", locale, dir });
  const modules = {
    "language/languages.js": `${sources()["language/languages.js"]}LANGUAGES.xx = ${language};`,
    "language/xx.js": phrases && `export default ${JSON.stringify(phrases)};`,
  };
  const prepare = async (context) => {
    for (const [path, body] of Object.entries(modules)) {
      await context.route(`**/app/${path}`, (route) =>
        body ? route.fulfill({ contentType: "text/javascript", body }) : route.abort(),
      );
    }
  };
  return { locale: "xx", prepare };
}

/** Every phrase in English, with the mark after each of its words. */
export function markedEnglish() {
  const keys = [...findPhrases(sources()).phrases.keys()];
  return Object.fromEntries(keys.map((key) => [key, marked(parse(english(key)))]));
}

function marked(pattern) {
  const parts = pattern.map((part) => {
    if (typeof part === "string") return part.replace(/[a-z]+/gi, `$&${MARK}`);
    if (!part.kind) return `{${part.name}}${part.name === "noun" ? MARK : ""}`;
    const branches = Object.entries(part.branches).map(([label, it]) => `${label} {${marked(it)}}`);
    return `{${part.name}, ${part.kind}, ${branches.join(" ")}}`;
  });
  return parts.join("");
}
