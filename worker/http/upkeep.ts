import type { MiddlewareHandler } from "hono";
import { DatabaseError } from "../../db/query.js";
import { upkeepStep } from "../../db/upkeep.js";
import type { ApiEnv } from "../env.js";
import { capOf, cutoffOf } from "../settings.js";
import { faultOf, isWrite, type Logger } from "./envelope.js";

/** Takes a step of clearing up after each write, and after one that a full database refused, which it may cure. */
export const upkeep =
  (logger: Logger): MiddlewareHandler<ApiEnv> =>
  async (c, next) => {
    await next();
    const fault = faultOf(c);
    if (!isWrite(c) || !(c.res.ok || (fault instanceof DatabaseError && fault.isFull))) return;
    const now = Date.now();
    const step = upkeepStep(c.env.DB, { cap: capOf(c.env), now, cutoff: cutoffOf(c.env, now) });
    c.executionCtx.waitUntil(
      step.catch((error) =>
        logger.error(JSON.stringify({ level: "error", route: "upkeep", cause: error.stack })),
      ),
    );
  };
