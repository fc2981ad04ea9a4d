import { createRoute } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import type * as wire from "../../client/types.js";
import { findDaily, readLibraries } from "../../db/deals.js";
import { findDeleted } from "../../db/leagues/purge.js";
import { listLeagues, listNames, listWins } from "../../db/moderation.js";
import { dayOf, readUsage } from "../../db/tickets.js";
import type { StoredGame } from "../../db/wins.js";
import { DAY, hasOpened, utcDate } from "../../engine/calendar.js";
import { blockedWordsOf } from "../blocked-words.js";
import { boardPage } from "../boards.js";
import { dailiesLeftIn, dealOfSeed } from "../deals.js";
import type { Api, Bindings } from "../env.js";
import { CACHE } from "../http/caching.js";
import { ProblemError } from "../http/problems.js";
import { addRoute } from "../http/route.js";
import { leagueFacts } from "../leagues/access.js";
import { bySerial, pageOf, partsOf, serialPage } from "../pages.js";
import {
  AdminLeagues,
  AdminNames,
  AdminWins,
  AdminWinsQuery,
  NamesQuery,
  Overview,
} from "../schemas/admin.js";
import { ADMIN_PROBLEMS, json, problems, SECURITY } from "../schemas/describe.js";
import { WinsQuery } from "../schemas/inputs.js";
import { capOf, databaseLimitOf, takesNewLeagues } from "../settings.js";
import { publicGame } from "../wins.js";

const DAYS = 30;

const common = { method: "get" as const, tags: ["Moderation"], security: SECURITY.admin };
const LIST_PROBLEMS = ["invalid-query", ...ADMIN_PROBLEMS] as const;

const overview = createRoute({
  ...common,
  path: "/v1/admin/overview",
  operationId: "overview",
  summary: "The service's figures",
  responses: { 200: json(Overview, "The figures.", CACHE.never), ...problems(...ADMIN_PROBLEMS) },
});

const names = createRoute({
  ...common,
  path: "/v1/admin/names",
  operationId: "adminNames",
  summary: "The newest names",
  request: { query: NamesQuery },
  responses: { 200: json(AdminNames, "A page of names.", CACHE.never), ...problems(...LIST_PROBLEMS) },
});

const wins = createRoute({
  ...common,
  path: "/v1/admin/wins",
  operationId: "adminWins",
  summary: "The newest wins, or one board's",
  description: "The newest include those without a name or a player. A board's come shortest first.",
  request: { query: AdminWinsQuery },
  responses: {
    200: json(AdminWins, "A page of wins.", CACHE.never),
    ...problems("unknown-date", ...LIST_PROBLEMS),
  },
});

const leagues = createRoute({
  ...common,
  path: "/v1/admin/leagues",
  operationId: "adminLeagues",
  summary: "The newest leagues",
  description: "Until deleted leagues are purged, a page may be shorter than its `limit`. Go by `next`.",
  request: { query: WinsQuery },
  responses: { 200: json(AdminLeagues, "A page of leagues.", CACHE.never), ...problems(...LIST_PROBLEMS) },
});

export function addOverviewRoutes(api: Api, middleware: MiddlewareHandler[]): void {
  addRoute(api, { ...overview, middleware }, async (c) => c.json(await overviewOf(c.env, Date.now()), 200));

  addRoute(api, { ...names, middleware }, async (c) => {
    const { after, limit } = c.req.valid("query");
    const [before, row] = partsOf(after).map(Number);
    const found = await listNames(c.env.DB, { before, row, limit: limit + 1 });
    const { rows, next } = pageOf(found, limit, (last) => [last.namedAt, last.row]);
    const items = rows.map(({ player, name, namedAt }) => ({
      player,
      name,
      namedAt: new Date(namedAt).toISOString(),
    }));
    return c.json({ items, next }, 200);
  });

  addRoute(api, { ...wins, middleware }, async (c) => {
    const now = Date.now();
    const { DB } = c.env;
    const { variant, date, seed = 0, ...page } = c.req.valid("query");
    if (!variant)
      return c.json(adminWins(pageOf(await listWins(DB, serialPage(page), now), page.limit, bySerial)), 200);
    const deal = date
      ? hasOpened(date, now) && (await findDaily(DB, variant, date))
      : await dealOfSeed(DB, variant, seed, now);
    if (!deal) throw new ProblemError("unknown-date", `No ${variant} daily has opened on ${date}.`);
    return c.json(adminWins(await boardPage(DB, deal, date ?? seed, { ...page, reader: null })), 200);
  });

  addRoute(api, { ...leagues, middleware }, async (c) => {
    const query = c.req.valid("query");
    const found = await listLeagues(c.env.DB, serialPage(query));
    const { rows, next } = pageOf(found, query.limit, ({ league }) => bySerial(league));
    const items = rows
      .filter(({ league }) => !league.deleted)
      .map(({ league, ownerName }) => ({ ...leagueFacts(league), owner: league.owner, ownerName }));
    return c.json({ items, next }, 200);
  });
}

const adminWins = (page: {
  rows: (StoredGame & { name: string | null })[];
  next: string | null;
}): wire.AdminPage<wire.AdminWin> => ({
  items: page.rows.map((win) => ({ ...publicGame(win), player: win.player, name: win.name })),
  next: page.next,
});

async function overviewOf(env: Bindings, now: number): Promise<wire.Overview> {
  const [usage, libraries, deleted] = await Promise.all([
    readUsage(env.DB, now, DAYS),
    readLibraries(env.DB),
    findDeleted(env.DB),
  ]);
  const days = Array.from({ length: DAYS }, (_, back) => {
    const {
      wins = 0,
      newPlayers = 0,
      used = 0,
    } = usage.rows.find(({ day }) => day === dayOf(now) - back) ?? {};
    return { date: utcDate(now - back * DAY), wins, newPlayers, used };
  });
  return {
    days,
    cap: capOf(env),
    database: { bytes: usage.bytes, limitBytes: databaseLimitOf(env) },
    dailiesLeft: dailiesLeftIn(Object.values(libraries), now),
    purging: deleted !== undefined,
    blockedWords: blockedWordsOf(env).length,
    newLeagues: takesNewLeagues(env),
  };
}
