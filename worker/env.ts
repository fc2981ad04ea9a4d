import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Context } from "hono";

/** What wrangler.toml and the Worker's secrets provide. docs/operations.md explains each. */
export interface Bindings {
  DB: D1Database;
  /** Without these two, nothing is limited by address. */
  WRITE_LIMIT?: RateLimit;
  VERIFY_LIMIT?: RateLimit;
  /** Without it, the admin's routes are off. */
  ADMIN_SECRET?: string;
  /** Without it, a win that is put off gets no receipt. */
  SIGNING_SECRET?: string;
  DAILY_WIN_CAP?: number | string;
  ADDRESS_CAP?: number | string;
  DATABASE_LIMIT_MB?: number | string;
  KEEP_WINS_DAYS?: number | string;
  BLOCKED_WORDS?: string | string[];
  NEW_LEAGUES?: boolean | string;
  LEGAL_NOTICE_URL?: string;
  PRIVACY_URL?: string;
}

export interface ApiEnv {
  Bindings: Bindings;
  /** `player` is the caller's id, on the routes that need one. */
  Variables: { player: string };
}

export type Api = OpenAPIHono<ApiEnv>;

export type ApiContext = Context<ApiEnv>;
