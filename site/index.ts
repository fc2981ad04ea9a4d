import { Hono } from "hono";
import { languageDetector } from "hono/language";
import { trimTrailingSlash } from "hono/trailing-slash";
import { VARIANTS } from "../engine/index.js";
import { rememberDeals } from "./current-deals.js";
import { oembed } from "./embed/oembed.js";
import { embedPage } from "./embed/page.js";
import { SHELVES } from "./find-deal.js";
import { NotFound } from "./missing.js";
import { builderPage } from "./pages/builder.js";
import { calendarPage } from "./pages/calendar.js";
import { dealPage } from "./pages/deal.js";
import { errorPage } from "./pages/error.js";
import { guidePage } from "./pages/guide.js";
import { libraryPage } from "./pages/library.js";
import { todayPage } from "./pages/today.js";
import { winPage } from "./pages/win.js";
import { paths } from "./paths.js";
import { LANGUAGES } from "./text/index.js";
import { type CallApi, type SiteEnv, startVisit } from "./visit.js";

const [FIRST_VARIANT] = VARIANTS;

/** Addresses that people reach by shortening a link. */
const SHORTENED = {
  "/today": "/",
  "/daily": paths.calendar(FIRST_VARIANT),
  "/deals": paths.library(FIRST_VARIANT),
  "/guides": paths.guide("spider"),
};

/**
 * The pages. They know only what the public API tells them, so they cannot give away more than it does.
 * @example createSite((request, c) => api.fetch(request, c.env, c.executionCtx))
 */
export function createSite(callApi: CallApi): Hono<SiteEnv> {
  const site = new Hono<SiteEnv>();
  const dealsOn = rememberDeals();
  site.use(
    trimTrailingSlash(),
    languageDetector({ supportedLanguages: [...LANGUAGES], order: ["querystring", "header"], caches: false }),
    (c, next) => {
      c.set("visit", startVisit(c, callApi));
      return next();
    },
  );

  site.get("/", (c) => todayPage(c, FIRST_VARIANT, dealsOn));
  site.get("/today/:variant", (c) => todayPage(c, c.req.param("variant"), dealsOn));
  site.get("/daily/:variant", (c) => calendarPage(c, c.req.param("variant")));
  site.get("/deals/:variant", (c) => libraryPage(c, c.req.param("variant")));
  for (const shelf of SHELVES) {
    site.get(`/${shelf}/:variant/:name`, (c) =>
      dealPage(c, shelf, c.req.param("variant"), c.req.param("name")),
    );
  }
  site.get("/wins/:id", (c) => winPage(c, c.req.param("id")));
  site.get("/guides/:game", (c) => guidePage(c, c.req.param("game")));
  site.get(paths.builder, builderPage);
  site.get(paths.embed, embedPage);
  site.route(paths.oembed, oembed);
  for (const [short, full] of Object.entries(SHORTENED)) {
    site.get(short, (c) => c.redirect(c.var.visit.link(full)));
  }

  site.notFound((c) => errorPage(new NotFound("missing"), c));
  site.onError(errorPage);
  // The first match builds the router, which is better done at start-up than in a request.
  site.router.match("GET", "/");
  return site;
}
