import type { MiddlewareHandler } from "hono";
import type { ProblemCode } from "../../client/types.js";
import { addressSlot } from "../../db/keys.js";
import type { Allowance } from "../../db/tickets.js";
import { nextUtcMidnight, utcDate } from "../../engine/calendar.js";
import type { ApiContext, ApiEnv } from "../env.js";
import { addressCapOf, capOf } from "../settings.js";
import { ProblemError, retryLater } from "./problems.js";

type Limiter = "WRITE_LIMIT" | "VERIFY_LIMIT";

/** As in wrangler.toml. */
export const PERIOD_SECONDS = 60;

/** The caller's address. One IPv6 customer has a whole /64 to take addresses from, so that counts as one. */
export function addressOf({ req }: ApiContext): string {
  const address = req.header("CF-Connecting-IP") ?? "";
  if (!address.includes(":") || address.includes(".")) return address;
  const [head, tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => "0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

/** Counts a request by its address, and refuses it past the minute's limit. */
export async function countRequest(c: ApiContext, limiter: Limiter): Promise<void> {
  // A limiter that fails must not cost a player their win.
  const outcome = await c.env[limiter]?.limit({ key: addressOf(c) }).catch(() => undefined);
  if (outcome?.success === false) throw retryLater("rate-limited", PERIOD_SECONDS);
}

export const rateLimit =
  (limiter: Limiter): MiddlewareHandler<ApiEnv> =>
  async (c, next) => {
    await countRequest(c, limiter);
    await next();
  };

/** What the caller may write today. Where requests are not limited by address, nor is the share of the cap. */
export async function allowanceOf(c: ApiContext, now: number): Promise<Allowance> {
  const { WRITE_LIMIT, SIGNING_SECRET = "" } = c.env;
  const slot = WRITE_LIMIT ? await addressSlot(SIGNING_SECRET, utcDate(now), addressOf(c)) : null;
  return { cap: capOf(c.env), addressCap: addressCapOf(c.env), slot, now };
}

/** The problem for a write that the database turned down. */
export const refusal = (
  outcome: ProblemCode | "capped",
  now: number,
  receipt: string | null = null,
): ProblemError =>
  outcome === "capped"
    ? retryLater("cap-reached", (nextUtcMidnight(now) - now) / 1000, { receipt })
    : new ProblemError(outcome);
