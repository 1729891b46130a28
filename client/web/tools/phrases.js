// In the built page a phrase is a number, and a language is a list. A visitor then fetches each
// phrase once, in their own language, and not also twice in English: in the code, and as a key.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const WEB = fileURLToPath(new URL("..", import.meta.url));

const PHRASE = /(?<=\b(?:t|rich)\(\s*)"(?:[^"\\]|\\.)*"/g;

/** Each module's path, its text with a number for each phrase, and its phrases; and all in order. */
export function numberPhrases() {
  const keys = [];
  const modules = modulesIn(".").map((path) => {
    const phrases = [];
    const text = readFileSync(join(WEB, path), "utf8").replace(PHRASE, (literal) => {
      const key = JSON.parse(literal);
      phrases.push(key);
      return keys.includes(key) ? keys.indexOf(key) : keys.push(key) - 1;
    });
    return { path, text, phrases };
  });
  return { modules, keys };
}

/** A language's module, with holes for the phrases not `wanted`. One that it lacks stays English. */
export function languageModule(keys, translations, wanted = () => true) {
  const texts = keys.map((key) => (wanted(key) ? JSON.stringify(translations[key] ?? key) : ""));
  return `export default [${texts}];`;
}

function modulesIn(folder) {
  const entries = readdirSync(join(WEB, folder), { withFileTypes: true });
  return entries
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return modulesIn(path);
      return /\.tsx?$/.test(path) ? path : [];
    });
}
