/**
 * @typedef {object} Language
 * @property {string} name in the language itself
 * @property {string} locale for `Intl`
 * @property {"rtl"} [dir]
 */

/**
 * By tag. Each but English has its phrases in the file of that name, beside this one.
 * @type {Record<string, Language>}
 */
export const LANGUAGES = {
  "en-GB": { name: "English", locale: "en-GB" },
  ar: { name: "العربية", locale: "ar-u-nu-latn", dir: "rtl" },
  de: { name: "Deutsch", locale: "de" },
  es: { name: "Español", locale: "es" },
  fr: { name: "Français", locale: "fr" },
  "pt-BR": { name: "Português (Brasil)", locale: "pt-BR" },
  "zh-Hans": { name: "简体中文", locale: "zh-Hans" },
};

/**
 * The first of the wanted languages that the page speaks, in whatever region's form.
 * @param {readonly string[]} wanted tags, best first
 */
export function bestLanguage(wanted, tags = Object.keys(LANGUAGES)) {
  const base = (/** @type {string} */ tag) => tag.split("-")[0].toLowerCase();
  const spoken = wanted.map((tag) => tags.find((it) => base(it) === base(tag)));
  return spoken.find(Boolean) ?? "en-GB";
}
