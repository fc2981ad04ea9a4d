import type { Hono } from "hono";
import type { Client, Deal, Leaderboard, League, WinWithMoves } from "../client/index.js";
import { RULES, VARIANTS } from "../engine/index.js";
import { utcToday } from "./dates.js";
import { atomFeed } from "./feed.js";
import { leaguePage } from "./leagues/pages.js";
import { builderPage } from "./pages/builder.js";
import { calendarPage } from "./pages/calendar.js";
import { dealPage } from "./pages/deal.js";
import { guidePage } from "./pages/guide.js";
import { libraryPage } from "./pages/library.js";
import { todayPage } from "./pages/today.js";
import { winPage } from "./pages/win.js";
import { renderPage } from "./parts/layout.js";
import { LANGUAGES } from "./text/index.js";
import { type SiteEnv, startVisit } from "./visit.js";

const [variant] = VARIANTS;
const NAMES = { variant, seed: 1, number: 1, date: utcToday(), target: 120 };
const DEAL: Deal = { ...NAMES, status: "winnable", par: 90, difficulty: "easy", deck: [] };
const WIN: WinWithMoves = {
  ...NAMES,
  ...{ id: "win", name: "Name", moves: "d", moveCount: 1, score: 1, stars: 3, assisted: false },
  ...{ rank: 1, betterThan: null, recordedAt: "", yours: false, dealDate: null },
};
const BOARD: Leaderboard = { wins: [WIN], total: 1, histogram: [], chart: [], next: null, you: null };
const LEAGUE: League = {
  ...{ id: "league", name: "Name", variants: [variant], members: 1, createdAt: "", member: null },
  ...{ signed: false, joining: true, public: true, owned: false },
};
const DEALS = Array.from({ length: 50 }, () => DEAL);

/** Start-up may do no I/O, so the pages are rehearsed with made-up answers. */
const REHEARSAL: Partial<Client> = {
  variants: async () => ({ variants: [] }),
  dailies: async () => ({ deals: [DEAL] }),
  archive: async () => ({ deals: DEALS }),
  deals: async () => ({ deals: DEALS, total: 1000, next: null }),
  seed: async () => DEAL,
  win: async () => WIN,
  league: async () => LEAGUE,
  leaderboard: async () => BOARD,
};

/**
 * Builds the router and renders each kind of page in each language. Start-up has a second of CPU time for that;
 * the first request would otherwise spend its 10 ms on compiling the pages and loading its language's formats.
 */
export async function warmUp(site: Hono<SiteEnv>): Promise<void> {
  site.router.match("GET", "/");
  for (const lang of LANGUAGES) {
    const visit = startVisit(new URL("http://localhost"), lang, REHEARSAL as Client);
    const pages = [
      todayPage(visit, variant),
      calendarPage(visit, variant),
      libraryPage(visit, variant),
      dealPage(visit, DEAL),
      winPage(visit, WIN.id),
      guidePage(visit, RULES[variant].game),
      builderPage(visit),
      leaguePage(visit, LEAGUE.id),
    ];
    for (const page of await Promise.all(pages)) renderPage(visit, page, null);
    await atomFeed(visit);
  }
}
