// The build writes this module from the files in this folder, so that a new language is one file.
import type { BoardText, SiteText } from "./en.js";
import type { Translation } from "./translation.js";

/** What the site's server needs of each language, English first. */
export const TRANSLATIONS: Record<string, { site: Translation<SiteText>; board: Translation<BoardText> }>;
