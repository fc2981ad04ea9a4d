import type { Hono } from "hono";
import type { Client } from "../client/index.js";
import { offered } from "./offered.js";
import { todayPage } from "./pages/today.js";
import { renderPage } from "./parts/layout.js";
import { LANGUAGES } from "./text/index.js";
import { type SiteEnv, startVisit } from "./visit.js";

/** Start-up may do no I/O. */
const REHEARSAL: Partial<Client> = { variants: async () => ({ variants: [] }) };

/**
 * Builds the router and renders the front page, which compiles the code that every page runs. A first request has
 * only 10 ms of CPU time for that. Start-up has a hard limit too, so no other page is rehearsed.
 */
export async function warmUp(site: Hono<SiteEnv>): Promise<void> {
  site.router.match("GET", "/");
  const visit = startVisit(new URL("http://localhost"), LANGUAGES[0], REHEARSAL as Client);
  renderPage(visit, await todayPage(visit), { variants: await offered(visit) });
}
