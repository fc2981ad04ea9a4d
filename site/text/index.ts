import { TRANSLATIONS } from "#translations";
import * as en from "../../locales/en.js";
import { withFallback } from "../../locales/translation.js";
import { type Text, withFormats } from "./formats.js";

export { SITE_NAME } from "./name.js";
export type { Text };

/** The name of a file in locales/, such as `de`. */
export type Language = string;

export const LANGUAGES: Language[] = Object.keys(TRANSLATIONS);

const byLanguage = <Value>(valueIn: (lang: Language) => Value): Record<Language, Value> =>
  Object.fromEntries(LANGUAGES.map((lang) => [lang, valueIn(lang)]));

export const TEXTS = byLanguage((lang) => withFormats(withFallback(en.site, TRANSLATIONS[lang].site)));

/** The letters on the Ace, Jack, Queen and King, as the table has them. */
export const CARD_LETTERS = byLanguage(
  (lang) => withFallback(en.board, TRANSLATIONS[lang].board).cardLetters,
);
