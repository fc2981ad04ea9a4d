import { createRoute, z } from "@hono/zod-openapi";
import { accepts } from "hono/accepts";
import { periodOf } from "../../client/periods.js";
import type { Standing } from "../../client/types.js";
import { readFeed, readStandings, type StoredStanding } from "../../db/leagues/reading.js";
import type { Api, ApiContext } from "../env.js";
import { CACHE } from "../http/caching.js";
import { addRoute } from "../http/route.js";
import { requireReadable } from "../leagues/access.js";
import { standingsCsv } from "../leagues/csv.js";
import { pageOf, partsOf } from "../pages.js";
import { json, PLAYER_PROBLEMS, problems, SECURITY } from "../schemas/describe.js";
import {
  CSV_ROWS,
  Feed,
  FeedQuery,
  isPeriodKind,
  LeaguePath,
  Standings,
  StandingsQuery,
} from "../schemas/leagues.js";
import { todayIn } from "../zones.js";

const common = { method: "get" as const, tags: ["Standings"], security: SECURITY.optionalPlayer };
const READING_PROBLEMS = ["invalid-query", "members-only", "unknown-league", ...PLAYER_PROBLEMS] as const;

const page = json(
  Standings,
  "A page of standings. In CSV, a `Link` header names the next page.",
  CACHE.never,
);

const standings = createRoute({
  ...common,
  path: "/v1/leagues/{id}/standings",
  operationId: "standings",
  summary: "A league's standings",
  description:
    "Equal stars share a rank: move counts break no tie, so a program gains nothing over a good player.",
  request: { params: LeaguePath, query: StandingsQuery },
  responses: {
    200: { ...page, content: { ...page.content, "text/csv": { schema: z.string() } } },
    ...problems("unknown-zone", ...READING_PROBLEMS),
  },
});

const feed = createRoute({
  ...common,
  path: "/v1/leagues/{id}/wins",
  operationId: "leagueWins",
  summary: "A league's feed",
  description:
    "Its members' wins of open dailies, oldest first. Following `next` never skips or repeats one.",
  request: { params: LeaguePath, query: FeedQuery },
  responses: { 200: json(Feed, "The wins after the cursor.", CACHE.never), ...problems(...READING_PROBLEMS) },
});

export function addStandingsRoutes(api: Api): void {
  addRoute(api, standings, async (c) => {
    const query = c.req.valid("query");
    const isCsv = query.format ? query.format === "csv" : prefersCsv(c);
    const { limit = isCsv ? CSV_ROWS : 20 } = query;
    const today = todayIn(query.tz, Date.now()).date;
    const period = isPeriodKind(query.period) ? periodOf(query.period, today) : query.period;

    const league = await requireReadable(c, c.req.valid("param").id);
    const [stars = Number.MAX_SAFE_INTEGER, afterMember = ""] = partsOf(query.after);
    const { own, total, ...found } = await readStandings(c.env.DB, {
      league: league.id,
      period,
      afterStars: Number(stars),
      afterMember,
      limit: limit + 1,
      reader: league.member,
    });
    const { rows, next } = pageOf(found.rows, limit, (row) => [row.stars, row.member]);
    if (!isCsv)
      return c.json({ period, rows: rows.map(publicRow), total, next, you: own && publicRow(own) }, 200);

    if (next) c.header("Link", `<${c.req.path}?period=${period}&format=csv&after=${next}>; rel="next"`);
    return c.body(standingsCsv(rows, { withSubs: league.showsSubs }), 200, {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": `attachment; filename="standings-${period}.csv"`,
    });
  });

  addRoute(api, feed, async (c) => {
    const league = await requireReadable(c, c.req.valid("param").id);
    const { after = "0", limit } = c.req.valid("query");
    const found = await readFeed(c.env.DB, { league: league.id, after: Number(after), limit: limit + 1 });
    const entries = found.slice(0, limit);
    const wins = entries.flatMap(
      ({ win: id, member, name, sub, variant, date, moveCount, stars, assisted, recordedAt }) =>
        member === null
          ? []
          : {
              id,
              member,
              name,
              sub: league.showsSubs ? sub : null,
              variant,
              date,
              moveCount,
              stars,
              assisted,
              recordedAt: recordedAt.toISOString(),
            },
    );
    return c.json({ wins, next: String(entries.at(-1)?.position ?? after), more: found.length > limit }, 200);
  });
}

const prefersCsv = (c: ApiContext): boolean =>
  accepts(c, {
    header: "Accept",
    supports: ["application/json", "text/csv"],
    default: "application/json",
  }) === "text/csv";

const publicRow = ({ member, name, stars, wins, rank }: StoredStanding): Standing => ({
  member,
  name,
  stars,
  wins,
  rank,
});
