import { createRoute } from "@hono/zod-openapi";
import { listPlayerGames, listPlayerLogs, listPlayerWins } from "../../db/history.js";
import { listPlayerLeagues } from "../../db/leagues/leagues.js";
import { readPlayer } from "../../db/players.js";
import { listWonDailies, listWonDeals } from "../../db/records.js";
import { openedRange } from "../../engine/calendar.js";
import type { Api } from "../env.js";
import { playerOnly } from "../http/auth.js";
import { CACHE } from "../http/caching.js";
import { addRoute } from "../http/route.js";
import { publicLeague } from "../leagues/access.js";
import { bySerial, pageOf, serialPage } from "../paging.js";
import { json, PLAYER_PROBLEMS, problems, SECURITY } from "../schemas/describe.js";
import {
  DataQuery,
  GamesQuery,
  LibraryQuery,
  MonthQuery,
  VariantPath,
  WinsQuery,
} from "../schemas/inputs.js";
import { GamePage, PlayerDataPage, WinPage, WonDailies, WonDeals, WonMonth } from "../schemas/outputs.js";
import { publicGame, publicWin } from "../wins.js";

const common = {
  method: "get" as const,
  tags: ["Players"],
  security: SECURITY.player,
  middleware: playerOnly,
};
const LIST_PROBLEMS = ["invalid-query", ...PLAYER_PROBLEMS] as const;

const wins = createRoute({
  ...common,
  path: "/v1/players/me/wins",
  operationId: "myWins",
  summary: "The player's wins",
  description: "Ranking on many crowded boards is dear, so a page may end before its `limit`. Go by `next`.",
  request: { query: WinsQuery },
  responses: { 200: json(WinPage, "A page of wins.", CACHE.never), ...problems(...LIST_PROBLEMS) },
});

const games = createRoute({
  ...common,
  path: "/v1/players/me/games",
  operationId: "myGames",
  summary: "The player's wins, without ranks",
  request: { query: GamesQuery },
  responses: { 200: json(GamePage, "A long page of wins.", CACHE.never), ...problems(...LIST_PROBLEMS) },
});

const dailies = createRoute({
  ...common,
  path: "/v1/players/me/dailies/{variant}",
  operationId: "myDailies",
  summary: "The dailies won in a month",
  request: { params: VariantPath, query: MonthQuery },
  responses: {
    200: json(WonDailies, "The dates won, earliest first.", CACHE.never),
    ...problems("unknown-variant", ...LIST_PROBLEMS),
  },
});

const month = createRoute({
  ...common,
  path: "/v1/players/me/dailies",
  operationId: "myMonth",
  summary: "The dailies won in a month, in every variant",
  request: { query: MonthQuery },
  responses: {
    200: json(WonMonth, "By date, and then by variant.", CACHE.never),
    ...problems(...LIST_PROBLEMS),
  },
});

const deals = createRoute({
  ...common,
  path: "/v1/players/me/deals/{variant}",
  operationId: "myDeals",
  summary: "The numbered deals won",
  description: "Of the deals that the library lists for the same query.",
  request: { params: VariantPath, query: LibraryQuery },
  responses: {
    200: json(WonDeals, "The deals won, by number.", CACHE.never),
    ...problems("unknown-variant", ...LIST_PROBLEMS),
  },
});

const data = createRoute({
  ...common,
  path: "/v1/players/me/data",
  operationId: "myData",
  summary: "All that is stored about the player",
  description: "Of expired wins only totals and stars are left, which the player's other routes give.",
  request: { query: DataQuery },
  responses: {
    200: json(PlayerDataPage, "The name, the leagues, and a page of wins with their logs.", CACHE.never),
    ...problems(...LIST_PROBLEMS),
  },
});

export function addHistoryRoutes(api: Api): void {
  addRoute(api, wins, async (c) => {
    const query = c.req.valid("query");
    const page = await listPlayerWins(c.env.DB, c.var.player, serialPage(query), Date.now());
    const limit = Math.min(query.limit, page.ranked.length);
    const next = page.found > limit ? String(page.ranked[limit - 1].serial) : null;
    return c.json({ wins: page.ranked.slice(0, limit).map(publicWin), next }, 200);
  });

  addRoute(api, games, async (c) => {
    const query = c.req.valid("query");
    const found = await listPlayerGames(c.env.DB, c.var.player, serialPage(query), Date.now());
    const { rows, next } = pageOf(found, query.limit, bySerial);
    return c.json({ games: rows.map(publicGame), next }, 200);
  });

  addRoute(api, dailies, async (c) => {
    const { variant } = c.req.valid("param");
    const [first, last] = openedRange(c.req.valid("query").month, Date.now());
    const won = await listWonDailies(c.env.DB, { player: c.var.player, variant, first, last });
    return c.json({ dailies: won.map(({ date, onTime, stars }) => ({ date, onTime, stars })) }, 200);
  });

  addRoute(api, month, async (c) => {
    const [first, last] = openedRange(c.req.valid("query").month, Date.now());
    const won = await listWonDailies(c.env.DB, { player: c.var.player, variant: null, first, last });
    return c.json({ dailies: won }, 200);
  });

  addRoute(api, deals, async (c) => {
    const { variant } = c.req.valid("param");
    return c.json({ deals: await listWonDeals(c.env.DB, c.var.player, variant, c.req.valid("query")) }, 200);
  });

  addRoute(api, data, async (c) => {
    const { player } = c.var;
    const query = c.req.valid("query");
    const [{ name }, leagues, found] = await Promise.all([
      readPlayer(c.env.DB, player),
      listPlayerLeagues(c.env.DB, player),
      listPlayerLogs(c.env.DB, player, serialPage(query), Date.now()),
    ]);
    const { rows, next } = pageOf(found, query.limit, bySerial);
    const wins = rows.map((win) => ({ ...publicGame(win), moves: win.moves }));
    return c.json({ name, leagues: leagues.map((league) => publicLeague(league, player)), wins, next }, 200);
  });
}
