import { createRoute } from "@hono/zod-openapi";
import { closesAt, isOpen } from "../../engine/calendar.js";
import { leaderboardOf } from "../boards.js";
import { dealOfSeed, withDeck } from "../deals.js";
import type { Api } from "../env.js";
import { readerOf } from "../http/auth.js";
import { CACHE, sendTagged, tag } from "../http/caching.js";
import { ProblemError } from "../http/problems.js";
import { addRoute } from "../http/route.js";
import { json, problems, SECURITY, taggedJson } from "../schemas/describe.js";
import { BoardQuery, SeedPath } from "../schemas/inputs.js";
import { Deal, Leaderboard, Solution } from "../schemas/outputs.js";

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
    ...taggedJson(Solution, "The winning log on file.", CACHE.untilOpening),
    ...problems("daily-open", "no-solution", ...SEED_PROBLEMS),
  },
});

const leaderboard = createRoute({
  method: "get",
  path: "/v1/seeds/{variant}/{seed}/leaderboard",
  operationId: "seedLeaderboard",
  tags,
  summary: "A seed's open board",
  security: SECURITY.optionalPlayer,
  request: { params: SeedPath, query: BoardQuery },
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
    return sendTagged(c.req.raw, tagged, CACHE.untilOpening.header(now));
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
    return sendTagged(c.req.raw, await tag({ moves }), CACHE.untilOpening.header(now));
  });

  addRoute(api, leaderboard, async (c) => {
    const { variant, seed } = c.req.valid("param");
    const [deal, reader] = await Promise.all([dealOfSeed(c.env.DB, variant, seed, Date.now()), readerOf(c)]);
    return c.json(await leaderboardOf(c.env.DB, deal, seed, { ...c.req.valid("query"), reader }), 200);
  });
}
