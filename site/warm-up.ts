import type { Hono } from "hono";
import { rememberDeals } from "./current-deals.js";
import { builderPage } from "./pages/builder.js";
import { guidePage } from "./pages/guide.js";
import { todayPage } from "./pages/today.js";
import { renderPage } from "./parts/layout.js";
import { LANGUAGES } from "./text/index.js";
import { type SiteEnv, startVisit } from "./visit.js";

const offline = (): Promise<never> => Promise.reject(new Error("No request can be made at start-up."));

/**
 * Builds the router and renders the pages that can do without the API. Start-up has a second of CPU time for
 * that; the first request would otherwise spend its 10 ms on compiling the code that all pages share.
 */
export async function warmUp(site: Hono<SiteEnv>): Promise<void> {
  site.router.match("GET", "/");
  for (const lang of LANGUAGES) {
    const visit = startVisit(new URL("http://localhost"), lang, offline);
    const pages = [
      todayPage(visit, "spider-1", rememberDeals()),
      guidePage(visit, "spider"),
      builderPage(visit),
    ];
    for (const page of await Promise.all(pages)) renderPage(visit, page);
  }
}
