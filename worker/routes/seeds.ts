import { createRoute } from "@hono/zod-openapi";
import { closesAt, isOpen } from "../../engine/calendar.js";
import { dealOfSeed, withDeck } from "../deals.js";
import type { Api } from "../env.js";
import { CACHE, sendTagged, tag } from "../http/caching.js";
import { ProblemError } from "../http/problems.js";
import { addRoute } from "../http/route.js";
import { json, problems, taggedJson } from "../schemas/describe.js";
import { LimitQuery, SeedPath } from "../schemas/inputs.js";
import { Deal, Leaderboard, Solution } from "../schemas/outputs.js";
import { leaderboardOf } from "../wins.js";

const tags = ["Seeds"];
const SEED_PROBLEMS = ["unknown-variant", "unknown-seed", "database-down"] as const;

const deal = createRoute({
  method: "get",
  path: "/v1/seeds/{variant}/{seed}",
  operationId: "seed",
  tags,
  summary: "The deal of any seed",
  description: "A seed that is not on file is `unchecked`. So is a daily's, until its date opens.",
  request: { params: SeedPath },
  responses: { ...taggedJson(Deal, "The seed's deal.", CACHE.untilOpening), ...problems(...SEED_PROBLEMS) },
});

const solution = createRoute({
  method: "get",
  path: "/v1/seeds/{variant}/{seed}/solution",
  operationId: "solution",
  tags,
  summary: "The solver's log",
  request: { params: SeedPath },
  responses: {
    200: json(Solution, "The winning log on file.", CACHE.untilOpening),
    ...problems("daily-open", "no-solution", ...SEED_PROBLEMS),
  },
});

const leaderboard = createRoute({
  method: "get",
  path: "/v1/seeds/{variant}/{seed}/leaderboard",
  operationId: "seedLeaderboard",
  tags,
  summary: "A seed's leaderboard",
  request: { params: SeedPath, query: LimitQuery },
  responses: {
    200: json(Leaderboard, "The wins that arrived while the seed was not an open daily.", CACHE.never),
    ...problems("invalid-query", ...SEED_PROBLEMS),
  },
});

export function addSeedRoutes(api: Api): void {
  addRoute(api, deal, async (c) => {
    const now = Date.now();
    const { variant, seed } = c.req.valid("param");
    const tagged = await tag(withDeck(await dealOfSeed(c.env.DB, variant, seed, now)));
    return sendTagged(c, tagged, CACHE.untilOpening.header(now));
  });

  addRoute(api, solution, async (c) => {
    const now = Date.now();
    const { variant, seed } = c.req.valid("param");
    const { date, solution: moves } = await dealOfSeed(c.env.DB, variant, seed, now);
    if (date !== null && isOpen(date, now)) {
      const closing = new Date(closesAt(date)).toISOString();
      throw new ProblemError(
        "daily-open",
        `This is the daily of ${date}; its solution is held back until ${closing}.`,
      );
    }
    if (moves === null) throw new ProblemError("no-solution");
    return c.json({ moves }, 200, { "Cache-Control": CACHE.untilOpening.header(now) });
  });

  addRoute(api, leaderboard, async (c) => {
    const { variant, seed } = c.req.valid("param");
    return c.json(await leaderboardOf(c.env.DB, variant, seed, c.req.valid("query").limit), 200);
  });
}
