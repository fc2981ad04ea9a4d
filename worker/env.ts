import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Allowance } from "../db/tickets.js";

/** What wrangler.toml and the Worker's secrets provide. */
export interface Bindings {
  DB: D1Database;
  /** Without these two, nothing is rate limited. */
  WRITE_LIMIT?: RateLimit;
  VERIFY_LIMIT?: RateLimit;
  /** Without it, the moderation routes are off. */
  ADMIN_SECRET?: string;
  /** How many wins and renamings a day may have. */
  DAILY_WIN_CAP?: number | string;
}

export interface ApiEnv {
  Bindings: Bindings;
  /** `player` is the hash of the caller's secret, on the routes that need one. */
  Variables: { player: string };
}

export type Api = OpenAPIHono<ApiEnv>;

/** Fits the free plan; docs/operations.md has the sum. */
const DEFAULT_CAP = 6000;

export function allowanceOf({ DAILY_WIN_CAP }: Bindings, now: number): Allowance {
  const setting = String(DAILY_WIN_CAP);
  return { cap: /^\d+$/.test(setting) ? Number(setting) : DEFAULT_CAP, now };
}
