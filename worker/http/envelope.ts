import type { Context, MiddlewareHandler } from "hono";
import { routePath } from "hono/route";
import type { ApiEnv } from "../env.js";
import { problemOf } from "./errors.js";
import { ProblemError } from "./problems.js";

const PREFLIGHT = {
  "Access-Control-Allow-Methods": "GET, POST, PATCH, DELETE",
  // The wildcard does not cover Authorization.
  "Access-Control-Allow-Headers": "Authorization, Content-Type, If-None-Match, *",
  "Access-Control-Max-Age": "86400",
};

/** What every response has, errors and 304s too: CORS, a request id, and a cache rule. */
export const envelope: MiddlewareHandler<ApiEnv> = async (c, next) => {
  const [requestId, startedAt] = [crypto.randomUUID(), Date.now()];
  if (c.req.method === "OPTIONS") c.res = c.body(null, 204, PREFLIGHT);
  else await next();

  const { headers } = c.res;
  headers.set("Access-Control-Allow-Origin", "*");
  headers.set("Access-Control-Expose-Headers", "ETag, Retry-After, X-Request-Id");
  headers.set("X-Content-Type-Options", "nosniff");
  headers.set("X-Request-Id", requestId);
  if (!headers.has("Cache-Control")) headers.set("Cache-Control", "no-store");
  log(c, requestId, Date.now() - startedAt);
};

/** One line of JSON, with the route's pattern and nothing that the caller chose: no address, secret or name. */
function log(c: Context<ApiEnv>, requestId: string, ms: number): void {
  const { error } = c;
  const isFault = error !== undefined && !(error instanceof ProblemError) && c.res.status >= 500;
  const line = JSON.stringify({
    level: isFault ? "error" : "info",
    requestId,
    method: c.req.method,
    route: routePath(c),
    status: c.res.status,
    code: error ? problemOf(error).code : null,
    cause: isFault ? (error.stack ?? error.message) : null,
    ms,
  });
  if (isFault) console.error(line);
  else console.log(line);
}
