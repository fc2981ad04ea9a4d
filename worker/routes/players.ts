import { createRoute } from "@hono/zod-openapi";
import type * as wire from "../../client/types.js";
import { erasePlayer, readPlayer, renamePlayer } from "../../db/players.js";
import { listWonDailies } from "../../db/records.js";
import { listPlayerWins } from "../../db/wins.js";
import { openedRange } from "../../engine/calendar.js";
import { VARIANTS } from "../../engine/index.js";
import { type Api, allowanceOf } from "../env.js";
import { playerOnly } from "../http/auth.js";
import { CACHE } from "../http/caching.js";
import { capReached, rateLimit } from "../http/limits.js";
import { ProblemError } from "../http/problems.js";
import { addRoute } from "../http/route.js";
import { BODY_PROBLEMS, body, done, json, problems, SECURITY } from "../schemas/describe.js";
import { MonthQuery, Renaming, VariantPath, WinsQuery, ZoneQuery } from "../schemas/inputs.js";
import { Player, WinPage, WonDailies } from "../schemas/outputs.js";
import { streaksOf } from "../streaks.js";
import { publicWin } from "../wins.js";
import { todayIn } from "../zones.js";

const common = { tags: ["Players"], security: SECURITY.player, middleware: playerOnly };
const PLAYER_PROBLEMS = ["unauthorized", "database-down"] as const;

const show = createRoute({
  ...common,
  method: "get",
  path: "/v1/players/me",
  operationId: "me",
  summary: "Totals and streaks",
  description: "There is no signing up: a secret that has won nothing is a player with totals of zero.",
  request: { query: ZoneQuery },
  responses: {
    200: json(Player, "The player.", CACHE.never),
    ...problems("unknown-zone", ...PLAYER_PROBLEMS),
  },
});

const rename = createRoute({
  ...common,
  method: "patch",
  path: "/v1/players/me",
  operationId: "rename",
  summary: "Rename",
  description: "A name has 1 to 24 characters in any script, and shows on all of the player's wins.",
  middleware: [rateLimit("WRITE_LIMIT"), playerOnly],
  request: { query: ZoneQuery, body: body(Renaming) },
  responses: {
    200: json(Player, "The renamed player.", CACHE.never),
    ...problems(
      ...BODY_PROBLEMS,
      "invalid-name",
      "unknown-zone",
      "name-removed",
      "rate-limited",
      "cap-reached",
      ...PLAYER_PROBLEMS,
    ),
  },
});

const erase = createRoute({
  ...common,
  method: "delete",
  path: "/v1/players/me",
  operationId: "erase",
  summary: "Erase the player",
  description: "Erases the name, the streaks and every win. It cannot be undone.",
  middleware: [rateLimit("WRITE_LIMIT"), playerOnly],
  responses: { 204: done("The player is erased."), ...problems("rate-limited", ...PLAYER_PROBLEMS) },
});

const wins = createRoute({
  ...common,
  method: "get",
  path: "/v1/players/me/wins",
  operationId: "myWins",
  summary: "The player's wins",
  request: { query: WinsQuery },
  responses: {
    200: json(WinPage, "A page of wins.", CACHE.never),
    ...problems("invalid-query", ...PLAYER_PROBLEMS),
  },
});

const dailies = createRoute({
  ...common,
  method: "get",
  path: "/v1/players/me/dailies/{variant}",
  operationId: "myDailies",
  summary: "The dailies won in a month",
  request: { params: VariantPath, query: MonthQuery },
  responses: {
    200: json(WonDailies, "The dates won, earliest first.", CACHE.never),
    ...problems("invalid-query", "unknown-variant", ...PLAYER_PROBLEMS),
  },
});

export function addPlayerRoutes(api: Api): void {
  addRoute(api, show, async (c) => {
    const { player } = c.var;
    const today = todayIn(c.req.valid("query").tz, Date.now());
    return c.json(await describePlayer(c.env.DB, player, today.date), 200);
  });

  addRoute(api, rename, async (c) => {
    const now = Date.now();
    const { player } = c.var;
    const today = todayIn(c.req.valid("query").tz, now);
    const outcome = await renamePlayer(c.env.DB, player, c.req.valid("json").name, allowanceOf(c.env, now));
    if (outcome === "removed") throw new ProblemError("name-removed");
    if (outcome === "capped") throw capReached(now);
    return c.json(await describePlayer(c.env.DB, player, today.date), 200);
  });

  addRoute(api, erase, async (c) => {
    await erasePlayer(c.env.DB, c.var.player);
    return c.body(null, 204);
  });

  addRoute(api, wins, async (c) => {
    const { after, limit } = c.req.valid("query");
    const before = after === undefined ? undefined : Number(after);
    const found = await listPlayerWins(c.env.DB, c.var.player, { before, limit: limit + 1 });
    const next = found.length > limit ? String(found[limit - 1].serial) : null;
    return c.json({ wins: found.slice(0, limit).map(publicWin), next }, 200);
  });

  addRoute(api, dailies, async (c) => {
    const { variant } = c.req.valid("param");
    const range = openedRange(c.req.valid("query").month, Date.now());
    return c.json({ dailies: await listWonDailies(c.env.DB, c.var.player, variant, ...range) }, 200);
  });
}

async function describePlayer(d1: D1Database, id: string, today: string): Promise<wire.Player> {
  const { name, records } = await readPlayer(d1, id);
  const entries = VARIANTS.map((variant) => {
    const { wins = 0, winsByDate = {} } = records.find((record) => record.variant === variant) ?? {};
    return [variant, { wins, ...streaksOf(Object.keys(winsByDate), today) }];
  });
  const wins = records.reduce((sum, record) => sum + record.wins, 0);
  return { name, today, wins, variants: Object.fromEntries(entries) };
}
