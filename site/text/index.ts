import { board as boardDe } from "../../locales/board.de.js";
import { board as boardEn } from "../../locales/board.en.js";
import { site as de } from "../../locales/site.de.js";
import { site as en } from "../../locales/site.en.js";
import { withFallback } from "../../locales/translation.js";
import { type Text, withFormats } from "./formats.js";

export type { Text };

/** The site's languages. The pages, the menu of languages and the build all follow this list. */
export const TRANSLATIONS = { en, de };

export type Language = keyof typeof TRANSLATIONS;

export const LANGUAGES = Object.keys(TRANSLATIONS) as Language[];

export const TEXTS = Object.fromEntries(
  LANGUAGES.map((lang) => [lang, withFormats(withFallback(en, TRANSLATIONS[lang]))]),
) as Record<Language, Text>;

/** The letters on the Ace, Jack, Queen and King, as the table has them. */
export const CARD_LETTERS: Record<Language, string> = { en: boardEn.cardLetters, de: boardDe.cardLetters };

export const SITE_NAME = "Daily Solitaire";
