import { createRoute } from "@hono/zod-openapi";
import { parsePeriod, periodOf } from "../../client/periods.js";
import type { Standing } from "../../client/types.js";
import { readStandings, type StoredStanding } from "../../db/leagues/reading.js";
import type { Api, Bindings } from "../env.js";
import { CACHE } from "../http/caching.js";
import { addRoute } from "../http/route.js";
import { requireReadable } from "../leagues/access.js";
import { asText, sendCsv, wantsCsv } from "../leagues/csv.js";
import { feedPage } from "../leagues/feed.js";
import { pageOf, partsOf } from "../paging.js";
import { json, jsonOrCsv, PLAYER_PROBLEMS, problems, SECURITY } from "../schemas/describe.js";
import {
  CSV_ROWS,
  Feed,
  FeedQuery,
  isPeriodKind,
  LeaguePath,
  Standings,
  StandingsQuery,
} from "../schemas/leagues.js";
import { hasExpired } from "../settings.js";
import { todayIn } from "../zones.js";

const common = { method: "get" as const, tags: ["Standings"], security: SECURITY.optionalPlayer };
const READING_PROBLEMS = ["invalid-query", "members-only", "unknown-league", ...PLAYER_PROBLEMS] as const;

const standings = createRoute({
  ...common,
  path: "/v1/leagues/{id}/standings",
  operationId: "standings",
  summary: "A league's standings",
  description:
    "Equal stars share a rank: move counts break no tie, so a program gains nothing over a good player.",
  request: { params: LeaguePath, query: StandingsQuery },
  responses: {
    200: jsonOrCsv(Standings, "A page of standings. In CSV, a `Link` header names the next page."),
    ...problems("unknown-zone", ...READING_PROBLEMS),
  },
});

const feed = createRoute({
  ...common,
  path: "/v1/leagues/{id}/wins",
  operationId: "leagueWins",
  summary: "A league's feed",
  description:
    "Its members' wins of open dailies, oldest first. Following `next` never skips one, and repeats one only if it was deleted and recorded anew.",
  request: { params: LeaguePath, query: FeedQuery },
  responses: { 200: json(Feed, "The wins after the cursor.", CACHE.never), ...problems(...READING_PROBLEMS) },
});

const NO_STANDINGS = { rows: [], own: null, total: 0 };

export function addStandingsRoutes(api: Api): void {
  addRoute(api, standings, async (c) => {
    const now = Date.now();
    const query = c.req.valid("query");
    const isCsv = wantsCsv(c, query.format);
    const { limit = isCsv ? CSV_ROWS : 20, lang } = query;
    const today = todayIn(query.tz, now).date;
    const period = isPeriodKind(query.period) ? periodOf(query.period, today) : query.period;

    const league = await requireReadable(c, c.req.valid("param").id);
    const [stars = Number.MAX_SAFE_INTEGER, afterMember = ""] = partsOf(query.after);
    const page = { league: league.id, period, afterStars: Number(stars), afterMember, limit: limit + 1 };
    const { own, total, ...found } = isGone(c.env, period, now)
      ? NO_STANDINGS
      : await readStandings(c.env.DB, { ...page, reader: league.member });
    const { rows, next } = pageOf(found.rows, limit, (row) => [row.stars, row.member]);
    if (!isCsv)
      return c.json({ period, rows: rows.map(publicRow), total, next, you: own && publicRow(own) }, 200);

    const nextQuery = `period=${period}&format=csv${lang ? `&lang=${lang}` : ""}&after=${next}`;
    if (next) c.header("Link", `<${c.req.path}?${nextQuery}>; rel="next"`);
    const lines = [
      ["rank", "name", "stars", "wins", "member", "sub"],
      ...rows.map((row) => [
        row.rank,
        asText(row.name),
        row.stars,
        row.wins,
        asText(row.member),
        asText(row.sub),
      ]),
    ];
    return sendCsv(
      c,
      `standings-${period}`,
      league.showsSubs ? lines : lines.map((line) => line.slice(0, -1)),
      lang,
    );
  });

  addRoute(api, feed, async (c) => {
    const league = await requireReadable(c, c.req.valid("param").id);
    return c.json(await feedPage(c.env.DB, league, c.req.valid("query"), Date.now()), 200);
  });
}

/** A day's or a week's scores are deleted one by one, and ranks among those that are left would be wrong. */
function isGone(env: Bindings, period: string, now: number): boolean {
  const parsed = parsePeriod(period);
  return parsed !== null && parsed.kind !== "month" && hasExpired(env, parsed.first, now);
}

const publicRow = ({ member, name, stars, wins, rank }: StoredStanding): Standing => ({
  member,
  name,
  stars,
  wins,
  rank,
});
