import { type Context, Hono } from "hono";
import { cors } from "hono/cors";
import { parseVariant, VARIANTS } from "../../engine/index.js";
import { absenceOf, NotFound, reportFailure } from "../errors.js";
import { findDeal, SHELVES } from "../find-deal.js";
import { briefly } from "../headers.js";
import { dealTitle } from "../parts/facts.js";
import { type DealName, dealAttributes, parseUrl, paths } from "../paths.js";
import { LANGUAGES, SITE_NAME, TEXTS, type Text } from "../text/index.js";
import type { SiteEnv, Visit } from "../visit.js";
import { embedUrl, parseOptions } from "./options.js";
import { FRAME_SIZE, iframeOf } from "./snippets.js";

const PROBLEMS = {
  400: { title: "Bad Request", code: "invalid-query" },
  404: { title: "Not Found", code: "not-found" },
  500: { title: "Internal Server Error", code: "internal-error" },
  501: { title: "Not Implemented", code: "unsupported-format" },
  503: { title: "Service Unavailable", code: "database-down" },
};

/** Turns the address of one of this site's tables into an iframe. The address is only read, never fetched. */
export const oembed = new Hono<SiteEnv>()
  .use(cors({ allowMethods: ["GET"], exposeHeaders: ["Retry-After"], maxAge: 86_400 }))
  .get("/", async (c) => {
    const { visit } = c.var;
    const { url = "", format, maxwidth, maxheight } = c.req.query();
    if (format && format !== "json") return problem(c, 501, "The only format is json.");
    const page = parseUrl(url);
    if (!page) return problem(c, 400, "url must be the whole address of a page on this site.");
    if ([maxwidth, maxheight].some((limit) => limit && !/^[1-9]\d*$/.test(limit))) {
      return problem(c, 400, "maxwidth and maxheight must be whole numbers of pixels.");
    }

    const size = { width: atMost(FRAME_SIZE.width, maxwidth), height: atMost(FRAME_SIZE.height, maxheight) };
    const { title, src } = await frameFor(visit, page);
    const provider = { provider_name: SITE_NAME, provider_url: `${visit.url.origin}/` };
    c.header("Cache-Control", briefly());
    return c.json({
      version: "1.0",
      type: "rich",
      title,
      ...provider,
      html: iframeOf(src, title, size),
      ...size,
    });
  })
  .onError((error, c) =>
    absenceOf(error)
      ? problem(c, 404, "That address shows no deal of this site.")
      : problem(c, reportFailure(error, c), "The deal cannot be looked up just now."),
  );

const atMost = (size: number, limit?: string): number => Math.min(size, Number(limit || size));

/** In the shape of the API's own errors. */
function problem(c: Context, status: keyof typeof PROBLEMS, detail: string): Response {
  const headers = { "Content-Type": "application/problem+json", "Cache-Control": "no-store" };
  const body = { type: "about:blank", ...PROBLEMS[status], status, detail, illegal: null, unreadable: null };
  return c.body(JSON.stringify(body), status, headers);
}

async function frameFor(visit: Visit, page: URL): Promise<{ title: string; src: string }> {
  if (page.host !== visit.url.host) throw new NotFound("missing");
  const options = parseOptions(page.searchParams);
  if (page.pathname === paths.embed) return { title: SITE_NAME, src: embedUrl(visit.url.origin, options) };
  const text = TEXTS[LANGUAGES.find((lang) => lang === options.attributes.lang) ?? "en"];
  const { title, attributes } = await tableAt(visit, text, segmentsOf(page));
  // The path names the deal; the query may only dress it.
  const { variant: _variant, deal: _deal, seed: _seed, ...dress } = options.attributes;
  return { title, src: embedUrl(visit.url.origin, { ...options, attributes: { ...attributes, ...dress } }) };
}

function segmentsOf(page: URL): string[] {
  try {
    return page.pathname.split("/").filter(Boolean).map(decodeURIComponent);
  } catch {
    throw new NotFound("missing");
  }
}

interface NamedTable {
  title: string;
  attributes: Record<string, string>;
}

async function tableAt({ api }: Visit, text: Text, segments: string[]): Promise<NamedTable> {
  const named = (deal: DealName): NamedTable => ({
    title: dealTitle(text, deal),
    attributes: dealAttributes(deal),
  });
  const [first = "today", second = VARIANTS[0], name] = segments;

  const shelf = SHELVES.find((known) => known === first);
  if (shelf && segments.length === 3) return named(await findDeal(api, shelf, second, name));
  if (first === "wins" && segments.length === 2) return named(await api.win(second));
  if (first !== "today" || segments.length > 2) throw new NotFound("missing");
  const variant = parseVariant(second);
  return { title: `${text.variants[variant]}, ${text.builder.deals.daily}`, attributes: { variant } };
}
