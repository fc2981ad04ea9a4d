import { applyD1Migrations } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, beforeAll, beforeEach, vi } from "vitest";
import { TABLES } from "./database.js";

beforeAll(() => applyD1Migrations(env.DB, env.MIGRATIONS));

// The pool keeps files apart, but not the tests within one.
beforeEach(() => env.DB.batch(TABLES.map((table) => env.DB.prepare(`delete from ${table}`))));

afterEach(() => vi.useRealTimers());
