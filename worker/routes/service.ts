import { createRoute } from "@hono/zod-openapi";
import type { DatabaseSize } from "../../client/types.js";
import { readLibraries } from "../../db/deals.js";
import { dayOf } from "../../db/tickets.js";
import { readUsage } from "../../db/usage.js";
import { databaseSizeOf, RATE_DAYS } from "../database-size.js";
import { dailiesLeftIn } from "../deals.js";
import type { Api } from "../env.js";
import { CACHE, sendTagged, tag } from "../http/caching.js";
import { addRoute } from "../http/route.js";
import { json, problems, taggedJson } from "../schemas/describe.js";
import { Health, Settings } from "../schemas/outputs.js";
import { capOf, publicSettings } from "../settings.js";

const WARNING_DAYS = 90;
const WARNING_SHARE_OF_CAP = 0.8;

const health = createRoute({
  method: "get",
  path: "/v1/health",
  operationId: "health",
  tags: ["Service"],
  summary: "The service's state",
  description: `Warns when under ${WARNING_DAYS} days of dailies are left, when the database is nearly full, and when most of the day's cap on wins is used.`,
  responses: { 200: json(Health, "The database answers.", CACHE.never), ...problems("database-down") },
});

const settings = createRoute({
  method: "get",
  path: "/v1/settings",
  operationId: "settings",
  tags: ["Service"],
  summary: "What the operator has set",
  responses: taggedJson(Settings, "What a page needs to know of the settings.", CACHE.settings),
});

export function addServiceRoutes(api: Api): void {
  addRoute(api, settings, async (c) =>
    sendTagged(c.req.raw, await tag(publicSettings(c.env)), CACHE.settings.header()),
  );

  addRoute(api, health, async (c) => {
    const [cap, now] = [capOf(c.env), Date.now()];
    const [libraries, usage] = await Promise.all([
      readLibraries(c.env.DB),
      readUsage(c.env.DB, now, RATE_DAYS),
    ]);
    const dailiesLeft = dailiesLeftIn(libraries, now);
    const used = usage.find(({ day }) => day === dayOf(now))?.used ?? 0;
    const storage = await databaseSizeOf(c.env, usage, now);

    const warnings: string[] = [];
    if (dailiesLeft < WARNING_DAYS)
      warnings.push(`Days of dailies left: ${dailiesLeft}. Extend the library and load it.`);
    if (storage.nearlyFull) warnings.push(storageWarning(storage));
    if (used >= cap * WARNING_SHARE_OF_CAP) warnings.push(`Used of today's cap: ${used} of ${cap}.`);
    const status = warnings.length > 0 ? "warning" : "ok";
    return c.json({ status, database: "ok", dailiesLeft, storage, warnings } as const, 200);
  });
}

function storageWarning({ bytes, limitBytes, daysLeft }: DatabaseSize): string {
  const outlook = daysLeft === null ? "It is not growing." : `Days left at the present rate: ${daysLeft}.`;
  return `The database is ${Math.floor((100 * bytes) / limitBytes)}% full. ${outlook} KEEP_WINS_DAYS makes room.`;
}
