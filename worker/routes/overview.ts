import { createRoute } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import type * as wire from "../../client/types.js";
import { findDaily, readLibraries } from "../../db/deals.js";
import { leagueOfPlayer } from "../../db/keys.js";
import type { StoredLeague } from "../../db/leagues/leagues.js";
import { listLeagues, listNames, listWins } from "../../db/moderation.js";
import { findByIds, findByName, type SearchPlace, STRETCH } from "../../db/search.js";
import { dayOf } from "../../db/tickets.js";
import { isPurging } from "../../db/upkeep.js";
import { readUsage } from "../../db/usage.js";
import type { StoredGame } from "../../db/wins.js";
import { DAY, hasOpened, utcDate } from "../../engine/calendar.js";
import { blockedWordsOf } from "../blocked-words.js";
import { boardPage } from "../boards.js";
import { databaseSizeOf } from "../database-size.js";
import { dailiesLeftIn, dealOfSeed } from "../deals.js";
import type { Api, Bindings } from "../env.js";
import { CACHE } from "../http/caching.js";
import { ProblemError } from "../http/problems.js";
import { addRoute } from "../http/route.js";
import { leagueFacts } from "../leagues/access.js";
import { bySerial, pageOf, partsOf, serialPage } from "../paging.js";
import {
  AdminLeagues,
  AdminNames,
  AdminWins,
  AdminWinsQuery,
  AdminWinWithMoves,
  Found,
  NamesQuery,
  Overview,
  SearchQuery,
} from "../schemas/admin.js";
import { ADMIN_PROBLEMS, json, problems, SECURITY } from "../schemas/describe.js";
import { WinPath, WinsQuery } from "../schemas/inputs.js";
import { capOf, keepWinsDaysOf, takesNewLeagues } from "../settings.js";
import { publicGame, requireWin } from "../wins.js";

const DAYS = 30;

/** A win's, a league's or a player's. */
const IDS = /[\da-f]{32}(?:\/[\da-f]{32})?/g;
const MOST_IDS = 10;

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

const win = createRoute({
  ...common,
  path: "/v1/admin/wins/{id}",
  operationId: "adminWin",
  summary: "A win and its log, even of an open daily",
  request: { params: WinPath },
  responses: {
    200: json(AdminWinWithMoves, "The win.", CACHE.never),
    ...problems("unknown-win", ...ADMIN_PROBLEMS),
  },
});

const search = createRoute({
  ...common,
  path: "/v1/admin/search",
  operationId: "adminSearch",
  summary: "Find a name, a league or a link",
  description: `A search by name looks at ${STRETCH} players and as many leagues, newest first. Go on while there is a \`next\`.`,
  request: { query: SearchQuery },
  responses: { 200: json(Found, "What was found.", CACHE.never), ...problems(...LIST_PROBLEMS) },
});

export function addOverviewRoutes(api: Api, middleware: MiddlewareHandler[]): void {
  addRoute(api, { ...overview, middleware }, async (c) => c.json(await overviewOf(c.env, Date.now()), 200));

  addRoute(api, { ...names, middleware }, async (c) => {
    const { after, limit } = c.req.valid("query");
    const [before, row] = partsOf(after).map(Number);
    const found = await listNames(c.env.DB, { before, row, limit: limit + 1 });
    const { rows, next } = pageOf(found, limit, (last) => [last.namedAt, last.row]);
    const items = rows.map((row) => ({ ...ofPlayer(row), namedAt: new Date(row.namedAt).toISOString() }));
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
    return c.json({ items: adminLeagues(rows), next }, 200);
  });

  addRoute(api, { ...win, middleware }, async (c) => {
    const found = await requireWin(c.env, c.req.valid("param").id, Date.now());
    return c.json({ ...adminWin(found), moves: found.moves }, 200);
  });

  addRoute(api, { ...search, middleware }, async (c) => {
    const { q, after } = c.req.valid("query");
    const ids = q.toLowerCase().match(IDS)?.slice(0, MOST_IDS);
    const from = after === undefined ? undefined : (partsOf(after).map(Number) as SearchPlace);
    const found = await (ids ? findByIds(c.env.DB, ids, Date.now()) : findByName(c.env.DB, q, from));
    const page = {
      names: found.names.map((row) => ({ ...ofPlayer(row), namedAt: row.namedAt?.toISOString() ?? null })),
      wins: found.wins.map(adminWin),
      leagues: adminLeagues(found.leagues),
      next: found.next?.join(".") ?? null,
    };
    return c.json(page, 200);
  });
}

const ofPlayer = ({ player, name }: { player: string; name: string }) => ({
  player,
  league: leagueOfPlayer(player),
  name,
});

type NamedGame = StoredGame & { name: string | null };

const adminWin = (win: NamedGame): wire.AdminWin => ({
  ...publicGame(win),
  player: win.player,
  league: win.player && leagueOfPlayer(win.player),
  name: win.name,
});

const adminWins = ({
  rows,
  next,
}: {
  rows: NamedGame[];
  next: string | null;
}): wire.AdminPage<wire.AdminWin> => ({
  items: rows.map(adminWin),
  next,
});

const adminLeagues = (rows: { league: StoredLeague; ownerName: string | null }[]): wire.AdminLeague[] =>
  rows
    .filter(({ league }) => !league.deleted)
    .map(({ league, ownerName }) => ({ ...leagueFacts(league), owner: league.owner, ownerName }));

async function overviewOf(env: Bindings, now: number): Promise<wire.Overview> {
  const [usage, libraries, purging] = await Promise.all([
    readUsage(env.DB, now, DAYS),
    readLibraries(env.DB),
    isPurging(env.DB, now),
  ]);
  const days = Array.from({ length: DAYS }, (_, back) => {
    const { wins = 0, newPlayers = 0, used = 0 } = usage.find(({ day }) => day === dayOf(now) - back) ?? {};
    return { date: utcDate(now - back * DAY), wins, newPlayers, used };
  });
  return {
    days,
    cap: capOf(env),
    database: await databaseSizeOf(env, usage, now),
    keepWinsDays: keepWinsDaysOf(env),
    dailiesLeft: dailiesLeftIn(libraries, now),
    purging,
    blockedWords: blockedWordsOf(env).length,
    newLeagues: takesNewLeagues(env),
  };
}
