import type { Context } from "hono";
import { type Client, createClient } from "../client/index.js";
import { type Query, withQuery } from "./paths.js";
import { type Language, TEXTS, type Text } from "./text/index.js";

/** Hands a request to the API, in the same process. */
export type CallApi = (request: Request, c: Context) => Response | Promise<Response>;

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

export function startVisit(c: Context, callApi: CallApi): Visit {
  const url = new URL(c.req.url);
  const lang = c.get("language") as Language;
  const chosen = url.searchParams.has("lang") ? lang : undefined;
  return {
    url,
    lang,
    text: TEXTS[lang],
    api: createClient(url.origin, { fetch: async (input, init) => callApi(new Request(input, init), c) }),
    link: (path, query) => withQuery(path, { ...query, lang: chosen }),
  };
}
