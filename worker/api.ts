import { OpenAPIHono } from "@hono/zod-openapi";
import type { Api, ApiEnv } from "./env.js";
import { envelope, type Logger } from "./http/envelope.js";
import { answerError, rejectUnrouted } from "./http/errors.js";
import { addDailyRoutes } from "./routes/daily.js";
import { addHealthRoute } from "./routes/health.js";
import { addLibraryRoutes } from "./routes/library.js";
import { addModerationRoutes } from "./routes/moderation.js";
import { addPlayerRoutes } from "./routes/players.js";
import { addSeedRoutes } from "./routes/seeds.js";
import { addWinRoutes } from "./routes/wins.js";

/**
 * Everything under /v1, with a cache of dailies of its own.
 * @example await createApi().request("/v1/daily/spider-2", {}, env);
 */
export function createApi(logger: Logger = console): Api {
  const api = new OpenAPIHono<ApiEnv>({ strict: false });
  api.use(envelope(logger));
  api.onError(answerError);

  addDailyRoutes(api);
  addLibraryRoutes(api);
  addSeedRoutes(api);
  addWinRoutes(api);
  addPlayerRoutes(api);
  addModerationRoutes(api);
  addHealthRoute(api);
  api.all("*", (c) => rejectUnrouted(api, c));
  return api;
}
