import { de } from "./de.js";
import { en, type Text } from "./en.js";

export type { Text };

export const LANGUAGES = ["en", "de"] as const;
export type Language = (typeof LANGUAGES)[number];

export const TEXTS: Record<Language, Text> = { en, de };

export const SITE_NAME = "Daily Solitaire";
