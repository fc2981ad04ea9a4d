import type { Client, VariantInfo } from "../client/index.js";
import { linksFrom } from "./paths.js";
import type { Reader } from "./reader.js";
import { type Language, TEXTS } from "./text/index.js";
import { unlessFailed } from "./unless-failed.js";

/** What every page needs to know about the request that it answers. */
export interface Visit extends Reader {
  url: URL;
  lang: Language;
  api: Client;
  /** What the database holds of each variant, or undefined if it cannot be asked. A request asks once. */
  libraries(): Promise<VariantInfo[] | undefined>;
}

export type SiteEnv = { Variables: { visit: Visit } };

export function startVisit(url: URL, lang: Language, api: Client): Visit {
  let asked: ReturnType<Visit["libraries"]> | undefined;
  const libraries: Visit["libraries"] = () => {
    asked ??= unlessFailed(api.variants({ variants: "all" }).then(({ variants }) => variants));
    return asked;
  };
  return { url, lang, api, libraries, text: TEXTS[lang], link: linksFrom(url, lang) };
}
