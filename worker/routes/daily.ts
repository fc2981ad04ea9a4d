import { createRoute } from "@hono/zod-openapi";
import {
  addDays,
  DAY,
  hasOpened,
  latestOpened,
  nextUtcMidnight,
  openDates,
  openedRange,
  opensAt,
  utcDate,
} from "../../engine/calendar.js";
import type { Variant } from "../../engine/index.js";
import { leaderboardOf } from "../boards.js";
import { dailiesBetween, dealOfDate, onOffer, withDeck } from "../deals.js";
import type { Api } from "../env.js";
import { readerOf } from "../http/auth.js";
import { CACHE, sendTagged, type Tagged, tag } from "../http/caching.js";
import type { Memory } from "../http/memory.js";
import { ProblemError } from "../http/problems.js";
import { addRoute } from "../http/route.js";
import { json, problems, SECURITY, taggedJson } from "../schemas/describe.js";
import { DEFAULT_VARIANTS } from "../schemas/fields.js";
import { BoardQuery, DatePath, FromQuery, MonthQuery, VariantPath, ZoneQuery } from "../schemas/inputs.js";
import { Archive, Deal, Leaderboard } from "../schemas/outputs.js";
import { todayIn } from "../zones.js";

const tags = ["Dailies"];
const DATE_PROBLEMS = ["unknown-variant", "unknown-date", "not-open", "database-down"] as const;

const DAYS_BACK = 14;

const recent = createRoute({
  method: "get",
  path: "/v1/daily",
  operationId: "dailies",
  tags,
  summary: "The latest dailies",
  description: `From a date up to the latest that has opened. It goes back ${DAYS_BACK} days at most.`,
  request: { query: FromQuery },
  responses: {
    ...taggedJson(Archive, "The dailies, without decks.", CACHE.untilOpening),
    ...problems("invalid-query", "database-down"),
  },
});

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
    ...problems("unknown-zone", "unknown-variant", "unknown-date", "database-down"),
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
  summary: "A date's open board",
  security: SECURITY.optionalPlayer,
  request: { params: DatePath, query: BoardQuery },
  responses: {
    200: json(Leaderboard, "The wins that arrived while the date was open.", CACHE.never),
    ...problems("invalid-query", ...DATE_PROBLEMS),
  },
});

export function addDailyRoutes(api: Api, memory: Memory): void {
  /** Kept as the answer of the date's own route, so that today's deal costs no query in a new zone. */
  async function dailyOf(d1: D1Database, variant: Variant, date: string, now: number): Promise<Tagged> {
    if (!hasOpened(date, now)) {
      throw new ProblemError("not-open", `${date} opens at ${new Date(opensAt(date)).toISOString()}.`);
    }
    const path = `/v1/daily/${variant}/${date}`;
    const known = memory.recall(path, now);
    if (known) return known;
    const deal = await dealOfDate(d1, variant, date, now);
    if (!deal) throw new ProblemError("unknown-date", `This service has no ${variant} daily for ${date}.`);
    return memory.keep(path, await tag(withDeck(deal)), now + DAY);
  }

  addRoute(api, recent, async (c) => {
    const now = Date.now();
    const { from = openDates(now)[0], variants = DEFAULT_VARIANTS } = c.req.valid("query");
    const [, first] = [from, addDays(utcDate(now), -DAYS_BACK)].sort();
    const deals = await dailiesBetween(
      c.env.DB,
      await onOffer(c.env.DB, variants),
      [first, latestOpened(now)],
      now,
    );
    return sendTagged(c.req.raw, await tag({ deals }), CACHE.untilOpening.header(now, nextUtcMidnight(now)));
  });

  addRoute(api, today, async (c) => {
    const now = Date.now();
    const { date, endsAt } = todayIn(c.req.valid("query").tz, now);
    const deal = await dailyOf(c.env.DB, c.req.valid("param").variant, date, now);
    return sendTagged(c.req.raw, deal, CACHE.untilMidnight.header(endsAt));
  });

  addRoute(api, archive, async (c) => {
    const now = Date.now();
    const { variant } = c.req.valid("param");
    const { month } = c.req.valid("query");
    const deals = await dailiesBetween(c.env.DB, [variant], openedRange(month, now), now);
    // "This month" may be another one after midnight.
    const cacheControl = CACHE.untilOpening.header(now, month ? undefined : nextUtcMidnight(now));
    return sendTagged(c.req.raw, await tag({ deals }), cacheControl);
  });

  addRoute(api, dated, async (c) => {
    const { variant, date } = c.req.valid("param");
    return sendTagged(c.req.raw, await dailyOf(c.env.DB, variant, date, Date.now()), CACHE.fixed.header());
  });

  addRoute(api, leaderboard, async (c) => {
    const { variant, date } = c.req.valid("param");
    const [daily, reader] = await Promise.all([dailyOf(c.env.DB, variant, date, Date.now()), readerOf(c)]);
    return c.json(
      await leaderboardOf(c.env.DB, JSON.parse(daily.json), date, { ...c.req.valid("query"), reader }),
      200,
    );
  });
}
