import { type Client, createClient } from "../client/index.js";
import { type Query, withQuery } from "./paths.js";
import { type Language, TEXTS, type Text } from "./text/index.js";

/** What every page needs to know about the request that it answers. */
export interface Visit {
  url: URL;
  lang: Language;
  text: Text;
  api: Client;
  /** A link that keeps a language chosen by the visitor. With no cookies, the address has to carry it. */
  link(path: string, query?: Query): string;
}

export type SiteEnv = { Variables: { visit: Visit } };

export function startVisit(url: URL, lang: Language, callApi: typeof fetch): Visit {
  const chosen = url.searchParams.has("lang") ? lang : undefined;
  return {
    url,
    lang,
    text: TEXTS[lang],
    api: createClient(url.origin, { fetch: callApi }),
    link: (path, query) => withQuery(path, { ...query, lang: chosen }),
  };
}
