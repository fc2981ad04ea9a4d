import { type Context, Hono } from "hono";
import { etag, RETAINED_304_HEADERS } from "hono/etag";
import { languageDetector } from "hono/language";
import { trimTrailingSlash } from "hono/trailing-slash";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { createClient } from "../client/index.js";
import { parseVariant, RULES, VARIANTS } from "../engine/index.js";
import { parseDifficulty, randomDeal } from "./difficulty.js";
import { oembed } from "./embed/oembed.js";
import { embedPage } from "./embed/page.js";
import { absenceOf, reportFailure, wholeNumber } from "./errors.js";
import { atomFeed } from "./feed.js";
import { findDeal, SHELVES } from "./find-deal.js";
import { feedHeaders, pageHeaders } from "./headers.js";
import { leaguePage, leagueTablePage, myLeaguesPage, ownerPage } from "./leagues/pages.js";
import { keepPrivate } from "./leagues/privacy.js";
import { offered } from "./offered.js";
import { adminPage } from "./pages/admin.js";
import { builderPage } from "./pages/builder.js";
import { calendarPage } from "./pages/calendar.js";
import { dealPage } from "./pages/deal.js";
import { errorPage } from "./pages/error.js";
import { guidePage } from "./pages/guide.js";
import { libraryPage } from "./pages/library.js";
import { mePage } from "./pages/me.js";
import { offlinePage } from "./pages/offline.js";
import { todayPage } from "./pages/today.js";
import { winPage } from "./pages/win.js";
import { type Page, renderPage } from "./parts/layout.js";
import { dealPath, paths } from "./paths.js";
import { LANGUAGES, type Language } from "./text/index.js";
import { unlessFailed } from "./unless-failed.js";
import { type SiteEnv, startVisit } from "./visit.js";
import { warmUp } from "./warm-up.js";

/** Hands a request to the API, in the same process. */
export type CallApi = (request: Request, c: Context) => Response | Promise<Response>;

type Site = Hono<SiteEnv>;

/** Addresses that people reach by shortening a link. */
const SHORTENED = {
  "/today": "/",
  "/daily": paths.calendar(VARIANTS[0]),
  "/deals": paths.library(VARIANTS[0]),
  "/guides": paths.guide(RULES[VARIANTS[0]].game),
};

/**
 * The pages. They know only what the public API tells them, so they cannot give away more than it does.
 * @example createSite((request, c) => api.fetch(request, c.env, c.executionCtx))
 */
export function createSite(callApi: CallApi): Site {
  const site: Site = new Hono();
  site.use(trimTrailingSlash());
  site.use(
    languageDetector({ supportedLanguages: [...LANGUAGES], order: ["querystring", "header"], caches: false }),
  );
  site.use((c, next) => {
    const ask: typeof fetch = async (input, init) => callApi(new Request(input, init), c);
    const url = new URL(c.req.url);
    c.set(
      "visit",
      startVisit(
        url,
        c.get("language") as Language,
        createClient(url.origin, { fetch: ask, timeout: Infinity }),
      ),
    );
    return next();
  });

  addRedirects(site);
  addPages(site);
  addLeaguePages(site);
  site.get(paths.embed, embedPage);
  site.get(
    paths.feed,
    etag({ retainedHeaders: [...RETAINED_304_HEADERS, "access-control-allow-origin"] }),
    async (c) => c.body(await atomFeed(c.var.visit), 200, feedHeaders()),
  );
  site.route(paths.oembed, oembed);
  site.notFound((c) => send(c, errorPage(c.var.visit, "missing"), 404));
  site.onError((error, c) => {
    const absence = absenceOf(error);
    return send(c, errorPage(c.var.visit, absence), absence ? 404 : reportFailure(error, c));
  });
  warmUp(site);
  return site;
}

function addRedirects(site: Site): void {
  for (const [short, full] of Object.entries(SHORTENED)) {
    site.get(short, (c) => c.redirect(c.var.visit.link(full)));
  }
  site.get("/deals/:variant/random", async (c) => {
    const { url, api, link } = c.var.visit;
    const difficulty = parseDifficulty(url);
    const deal = await randomDeal(api, parseVariant(c.req.param("variant")), difficulty);
    return c.redirect(link(dealPath(deal), { difficulty }));
  });
  // The library's form can only send its number as a query.
  site.get("/deals/:variant", async (c, next) => {
    const number = c.req.query("number");
    if (!number) return next();
    const path = paths.numbered(parseVariant(c.req.param("variant")), wholeNumber(number, "unknown-number"));
    return c.redirect(c.var.visit.link(path, { difficulty: parseDifficulty(c.var.visit.url) }));
  });
}

function addPages(site: Site): void {
  site.get("/", (c) => send(c, todayPage(c.var.visit)));
  site.get("/today/:variant", (c) => send(c, todayPage(c.var.visit, c.req.param("variant"))));
  site.get("/daily/:variant", (c) => send(c, calendarPage(c.var.visit, c.req.param("variant"))));
  site.get("/deals/:variant", (c) => send(c, libraryPage(c.var.visit, c.req.param("variant"))));
  for (const shelf of SHELVES) {
    site.get(`/${shelf}/:variant/:name`, async (c) => {
      const { variant, name } = c.req.param();
      return send(c, dealPage(c.var.visit, await findDeal(c.var.visit.api, shelf, variant, name)));
    });
  }
  site.get("/wins/:id", (c) => send(c, winPage(c.var.visit, c.req.param("id"))));
  site.get("/guides/:game", (c) => send(c, guidePage(c.var.visit, c.req.param("game"))));
  site.get(paths.me, (c) => send(c, mePage(c.var.visit)));
  site.get(paths.offline, (c) => send(c, offlinePage(c.var.visit)));
  site.get("/admin", (c) => send(c, adminPage(c.var.visit)));
  site.get(paths.builder, (c) => send(c, builderPage(c.var.visit)));
}

function addLeaguePages(site: Site): void {
  site.use("/leagues/*", keepPrivate);
  site.get(paths.leagues, (c) => send(c, myLeaguesPage(c.var.visit)));
  site.get("/leagues/:id", (c) => send(c, leaguePage(c.var.visit, c.req.param("id"))));
  site.get("/leagues/:id/manage", (c) => send(c, ownerPage(c.var.visit, c.req.param("id"))));
  site.get("/leagues/:id/play/:variant", (c) =>
    send(c, leagueTablePage(c.var.visit, c.req.param("id"), c.req.param("variant"))),
  );
}

async function send(
  c: Context<SiteEnv>,
  made: Page | Promise<Page>,
  status?: ContentfulStatusCode,
): Promise<Response> {
  const { visit } = c.var;
  const [page, settings, variants] = await Promise.all([
    made,
    unlessFailed(visit.api.settings()),
    offered(visit),
  ]);
  const headers = pageHeaders({ isError: status !== undefined, ...page });
  return c.html(renderPage(visit, page, { settings, variants }), status, headers);
}
