import type { MiddlewareHandler } from "hono";
import { nextUtcMidnight } from "../../engine/calendar.js";
import type { ApiEnv } from "../env.js";
import { type ProblemError, retryLater } from "./problems.js";

/** As in wrangler.toml. */
const PERIOD_SECONDS = 60;

/** Counts requests by address. Only Cloudflare's counter sees the address. */
export const rateLimit =
  (binding: "WRITE_LIMIT" | "VERIFY_LIMIT"): MiddlewareHandler<ApiEnv> =>
  async (c, next) => {
    const key = networkOf(c.req.header("CF-Connecting-IP") ?? "");
    // A limiter that fails must not cost a player their win.
    const outcome = await c.env[binding]?.limit({ key }).catch(() => undefined);
    if (outcome?.success === false) throw retryLater("rate-limited", PERIOD_SECONDS);
    await next();
  };

/** One IPv6 customer has a whole /64 to take addresses from, so that counts as one address. */
function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head, tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => "0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

export const capReached = (now: number): ProblemError =>
  retryLater("cap-reached", (nextUtcMidnight(now) - now) / 1000);
