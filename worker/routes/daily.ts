import { createRoute } from "@hono/zod-openapi";
import { listDailies } from "../../db/deals.js";
import { hasOpened, nextUtcMidnight, openDates, openedRange, opensAt } from "../../engine/calendar.js";
import type { Variant } from "../../engine/index.js";
import { BoundedCache } from "../bounded-cache.js";
import { dealOfDate, withDeck } from "../deals.js";
import type { Api } from "../env.js";
import { CACHE, sendTagged, type Tagged, tag } from "../http/caching.js";
import { ProblemError } from "../http/problems.js";
import { addRoute } from "../http/route.js";
import { json, problems, taggedJson } from "../schemas/describe.js";
import { DatePath, LimitQuery, MonthQuery, VariantPath, ZoneQuery } from "../schemas/inputs.js";
import { Archive, Deal, Leaderboard } from "../schemas/outputs.js";
import { leaderboardOf } from "../wins.js";
import { todayIn } from "../zones.js";

const tags = ["Dailies"];
const DATE_PROBLEMS = ["unknown-variant", "unknown-date", "not-open", "database-down"] as const;

/** Two months of every variant, at under 1 KB a deal. */
const CACHED_DAILIES = 256;

const today = createRoute({
  method: "get",
  path: "/v1/daily/{variant}",
  operationId: "today",
  tags,
  summary: "Today's deal",
  description: "A date has the same deal everywhere; the zone only says which date is today.",
  request: { params: VariantPath, query: ZoneQuery },
  responses: {
    ...taggedJson(Deal, "Today's deal.", CACHE.untilMidnight),
    ...problems("unknown-zone", "unknown-variant", "database-down"),
  },
});

const archive = createRoute({
  method: "get",
  path: "/v1/daily/{variant}/archive",
  operationId: "archive",
  tags,
  summary: "A month's dailies",
  request: { params: VariantPath, query: MonthQuery },
  responses: {
    ...taggedJson(Archive, "The dailies that have opened, without decks.", CACHE.untilOpening),
    ...problems("invalid-query", "unknown-variant", "database-down"),
  },
});

const dated = createRoute({
  method: "get",
  path: "/v1/daily/{variant}/{date}",
  operationId: "daily",
  tags,
  summary: "A date's deal",
  description: "A date opens when it begins in UTC+14, and closes at 00:00 UTC two days after it.",
  request: { params: DatePath },
  responses: { ...taggedJson(Deal, "The date's deal.", CACHE.fixed), ...problems(...DATE_PROBLEMS) },
});

const leaderboard = createRoute({
  method: "get",
  path: "/v1/daily/{variant}/{date}/leaderboard",
  operationId: "dailyLeaderboard",
  tags,
  summary: "A date's leaderboard",
  request: { params: DatePath, query: LimitQuery },
  responses: {
    200: json(Leaderboard, "The wins that arrived while the date was open.", CACHE.never),
    ...problems("invalid-query", ...DATE_PROBLEMS),
  },
});

export function addDailyRoutes(api: Api): void {
  // An opened date's deal never changes, so these need no expiry.
  const cache = new BoundedCache<Tagged>(CACHED_DAILIES);

  async function dailyOf(d1: D1Database, variant: Variant, date: string, now: number): Promise<Tagged> {
    if (!hasOpened(date, now)) {
      throw new ProblemError("not-open", `${date} opens at ${new Date(opensAt(date)).toISOString()}.`);
    }
    const key = `${variant} ${date}`;
    const cached = cache.get(key);
    if (cached) return cached;
    const deal = await dealOfDate(d1, variant, date, now);
    if (!deal) throw new ProblemError("unknown-date", `There was no ${variant} daily on ${date}.`);
    return cache.set(key, await tag(withDeck(deal)));
  }

  addRoute(api, today, async (c) => {
    const now = Date.now();
    const { date, endsAt } = todayIn(c.req.valid("query").tz, now);
    const deal = await dailyOf(c.env.DB, c.req.valid("param").variant, date, now);
    return sendTagged(c, deal, CACHE.untilMidnight.header(endsAt));
  });

  addRoute(api, archive, async (c) => {
    const now = Date.now();
    const { variant } = c.req.valid("param");
    const { month } = c.req.valid("query");
    const [first, last] = openedRange(month, now);
    // An open date that the schedule lacks gets its deal now, or a cached archive would miss it.
    const open = openDates(now).filter((date) => first <= date && date <= last);
    await Promise.all(open.map((date) => dailyOf(c.env.DB, variant, date, now)));
    const deals = await listDailies(c.env.DB, variant, first, last);
    // "This month" may be another one after midnight.
    const cacheControl = CACHE.untilOpening.header(now, month ? undefined : nextUtcMidnight(now));
    return sendTagged(c, await tag({ deals }), cacheControl);
  });

  addRoute(api, dated, async (c) => {
    const { variant, date } = c.req.valid("param");
    return sendTagged(c, await dailyOf(c.env.DB, variant, date, Date.now()), CACHE.fixed.header());
  });

  addRoute(api, leaderboard, async (c) => {
    const { variant, date } = c.req.valid("param");
    await dailyOf(c.env.DB, variant, date, Date.now());
    return c.json(await leaderboardOf(c.env.DB, variant, date, c.req.valid("query").limit), 200);
  });
}
