import { OpenAPIHono } from "@hono/zod-openapi";
import type { Api, ApiEnv } from "./env.js";
import { adminOnly } from "./http/auth.js";
import { envelope, type Logger } from "./http/envelope.js";
import { answerError, rejectUnrouted } from "./http/errors.js";
import { rateLimit } from "./http/limits.js";
import { Memory } from "./http/memory.js";
import { upkeep } from "./http/upkeep.js";
import { addDailyRoutes } from "./routes/daily.js";
import { addFigureRoutes } from "./routes/figures.js";
import { addHistoryRoutes } from "./routes/history.js";
import { addLeagueRoutes } from "./routes/leagues.js";
import { addLibraryRoutes } from "./routes/library.js";
import { addMemberRoutes } from "./routes/members.js";
import { addModerationRoutes } from "./routes/moderation.js";
import { addOverviewRoutes } from "./routes/overview.js";
import { addPlayerRoutes } from "./routes/players.js";
import { addSeedRoutes } from "./routes/seeds.js";
import { addServiceRoutes } from "./routes/service.js";
import { addStandingsRoutes } from "./routes/standings.js";
import { addWinRoutes } from "./routes/wins.js";

/**
 * Everything under /v1.
 * @example await createApi().request("/v1/daily", {}, env, context);
 */
export function createApi(logger: Logger = console, memory: Memory = new Memory()): Api {
  const api = new OpenAPIHono<ApiEnv>({ strict: false });
  api.use(envelope(logger));
  api.use(upkeep(logger));
  api.onError(answerError);
  const asAdmin = [rateLimit("WRITE_LIMIT"), adminOnly()];

  addDailyRoutes(api, memory);
  addLibraryRoutes(api);
  addSeedRoutes(api);
  addWinRoutes(api);
  addPlayerRoutes(api);
  addHistoryRoutes(api);
  addLeagueRoutes(api);
  addMemberRoutes(api);
  addStandingsRoutes(api);
  addFigureRoutes(api);
  addOverviewRoutes(api, asAdmin);
  addModerationRoutes(api, asAdmin);
  addServiceRoutes(api);
  api.all("*", (c) => rejectUnrouted(api, c));
  return api;
}
