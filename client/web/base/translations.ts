import { bestLanguage, ENGLISH } from "./languages";
import { importOnDemand } from "./on-demand";
import { Stored } from "./storage";

export type LanguageFile = { default: Record<string, string> };

/** The tag of a language that the person prefers to their browser's. */
export const chosenLanguage = new Stored<string>("language");

export function readersLanguage() {
  return bestLanguage([chosenLanguage.get() ?? "", ...navigator.languages]);
}

/** The reader's language and its phrases. If they cannot be fetched, English stands in. */
export function fetchTranslations() {
  return fetchLanguage(readersLanguage()).catch(() => fetchLanguage(ENGLISH));
}

async function fetchLanguage(tag: string) {
  return { tag, phrases: (await importOnDemand<LanguageFile>(tag)).default };
}
