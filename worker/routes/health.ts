import { createRoute } from "@hono/zod-openapi";
import { type LibrarySummary, readLibraries } from "../../db/deals.js";
import { ticketsUsed } from "../../db/tickets.js";
import { addDays, daysBetween, latestOpened } from "../../engine/calendar.js";
import { type Api, allowanceOf } from "../env.js";
import { CACHE } from "../http/caching.js";
import { addRoute } from "../http/route.js";
import { json, problems } from "../schemas/describe.js";
import { Health } from "../schemas/outputs.js";

const WARNING_DAYS = 90;
const WARNING_SHARE_OF_CAP = 0.8;

const health = createRoute({
  method: "get",
  path: "/v1/health",
  operationId: "health",
  tags: ["Service"],
  summary: "The service's state",
  description: `Warns when under ${WARNING_DAYS} days of dailies are left, and when most of the day's cap on wins is used.`,
  responses: { 200: json(Health, "The database answers.", CACHE.never), ...problems("database-down") },
});

export function addHealthRoute(api: Api): void {
  addRoute(api, health, async (c) => {
    const { cap, now } = allowanceOf(c.env, Date.now());
    const [libraries, used] = await Promise.all([readLibraries(c.env.DB), ticketsUsed(c.env.DB, now)]);
    const dailiesLeft = Math.min(...Object.values(libraries).map((library) => daysLeft(library, now)));

    const warnings: string[] = [];
    if (dailiesLeft < WARNING_DAYS)
      warnings.push(`Days of dailies left: ${dailiesLeft}. Extend the library and load it.`);
    if (used >= cap * WARNING_SHARE_OF_CAP)
      warnings.push(`Wins and renamings today: ${used}, with a cap of ${cap}.`);
    const status = warnings.length > 0 ? "warning" : "ok";
    return c.json({ status, database: "ok", dailiesLeft, warnings } as const, 200);
  });
}

function daysLeft({ schedule }: LibrarySummary, now: number): number {
  const next = addDays(latestOpened(now), 1);
  const stretch = schedule.find(({ first, last }) => first <= next && next <= last);
  return stretch ? daysBetween(next, stretch.last) + 1 : 0;
}
