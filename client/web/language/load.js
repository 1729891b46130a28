import { located } from "../ui/base.js";
import { Stored } from "../ui/storage.js";
import { bestLanguage, LANGUAGES } from "./languages.js";
import { speak } from "./phrases.js";

/** The tag of a language that the person prefers to their browser's. @type {Stored<string>} */
export const chosenLanguage = new Stored("language");

/** Has the page speak the reader's language, or English if that cannot be fetched. */
export async function loadLanguage() {
  const tag = bestLanguage([String(chosenLanguage.get()), ...navigator.languages]);
  if (tag === "en-GB") return;
  // The bundler leaves a computed address alone, so only those who read a language fetch it.
  const file = await import(located(`/app/language/${tag}.js`)).catch(() => null);
  if (!file) return;
  speak(LANGUAGES[tag], file.default);
  document.documentElement.lang = tag;
  document.documentElement.dir = LANGUAGES[tag].dir ?? "ltr";
}
