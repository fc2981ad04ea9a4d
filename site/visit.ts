import type { Client } from "../client/index.js";
import { linksFrom } from "./paths.js";
import type { Reader } from "./reader.js";
import { type Language, TEXTS } from "./text/index.js";

/** What every page needs to know about the request that it answers. */
export interface Visit extends Reader {
  url: URL;
  lang: Language;
  api: Client;
}

export type SiteEnv = { Variables: { visit: Visit } };

export const startVisit = (url: URL, lang: Language, api: Client): Visit => ({
  url,
  lang,
  api,
  text: TEXTS[lang],
  link: linksFrom(url, lang),
});
