import { Stored } from "../ui/storage.js";
import { bestLanguage, LANGUAGES } from "./languages.js";
import { speak } from "./phrases.js";

/** The tag of a language that the person prefers to their browser's. @type {Stored<string>} */
export const chosenLanguage = new Stored("language");

/** @returns {Promise<{tag: string, phrases: Record<string, string>} | null>} null for English */
export async function fetchLanguage() {
  const tag = bestLanguage([String(chosenLanguage.get()), ...navigator.languages]);
  if (tag === "en-GB") return null;
  // Beside this file, or named like its bundle. The bundler leaves a computed address alone, so
  // only those who read a language fetch it.
  const file = await import(import.meta.url.replace(/\w+\.js$/, `${tag}.js`)).catch(() => null);
  return file && { tag, phrases: file.default };
}

/** Has the page speak the reader's language, or English if that cannot be fetched. */
export async function loadLanguage() {
  const language = await fetchLanguage();
  if (!language) return;
  const { tag, phrases } = language;
  speak(LANGUAGES[tag], phrases);
  document.documentElement.lang = tag;
  document.documentElement.dir = LANGUAGES[tag].dir ?? "ltr";
}
