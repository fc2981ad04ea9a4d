import type * as en from "./leagues.en.js";
import type { Translation } from "./translation.js";

export const leagues: Translation<typeof en.leagues> = {};
