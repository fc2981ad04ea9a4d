import type { Context, MiddlewareHandler } from "hono";
import { routePath } from "hono/route";
import type { ApiEnv } from "../env.js";
import { METHODS, problemOf } from "./errors.js";
import { ProblemError } from "./problems.js";

export type Logger = Record<"log" | "error", (line: string) => void>;

const WRITING_METHODS = new Set(["POST", "PUT", "PATCH", "DELETE"]);

export const COMMON_HEADERS: Readonly<Record<string, string>> = {
  "Access-Control-Allow-Origin": "*",
  "Access-Control-Expose-Headers": "ETag, Link, Retry-After, X-Request-Id",
  "X-Content-Type-Options": "nosniff",
};

const PREFLIGHT = {
  "Access-Control-Allow-Methods": METHODS.join(", "),
  // The wildcard does not cover Authorization.
  "Access-Control-Allow-Headers": "Authorization, Content-Type, If-None-Match, *",
  "Access-Control-Max-Age": "86400",
};

/** What every response has, errors and 304s too: CORS, a request id, and a cache rule. */
export const envelope =
  (logger: Logger): MiddlewareHandler<ApiEnv> =>
  async (c, next) => {
    const startedAt = Date.now();
    if (c.req.method === "OPTIONS") c.res = c.body(null, 204, PREFLIGHT);
    else await next();

    const requestId = crypto.randomUUID();
    const { headers } = c.res;
    for (const name in COMMON_HEADERS) headers.set(name, COMMON_HEADERS[name]);
    headers.set("X-Request-Id", requestId);
    if (!headers.has("Cache-Control")) headers.set("Cache-Control", "no-store");
    if (c.error || isWrite(c)) log(logger, c, requestId, Date.now() - startedAt);
  };

/** A read that succeeds is not worth a line: writing it would be the largest part of a warm daily's work. */
export const isWrite = ({ req }: Context): boolean =>
  WRITING_METHODS.has(req.method) && req.path !== "/v1/verify";

/** What went wrong on the service's side, if anything did. */
export function faultOf({ error, res }: Context): Error | undefined {
  if (error instanceof ProblemError) return error.extras.fault;
  return res.status >= 500 ? error : undefined;
}

/** One line of JSON, with the route's pattern and nothing that the caller chose: no address, secret or name. */
function log(logger: Logger, c: Context<ApiEnv>, requestId: string, ms: number): void {
  const { error } = c;
  const fault = faultOf(c);
  const line = JSON.stringify({
    level: fault ? "error" : "info",
    requestId,
    method: c.req.method,
    route: routePath(c),
    status: c.res.status,
    code: error ? problemOf(error).code : null,
    cause: fault ? (fault.stack ?? fault.message) : null,
    ms,
  });
  if (fault) logger.error(line);
  else logger.log(line);
}
