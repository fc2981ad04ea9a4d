// Pieces of a route's description, from which both its validation and the OpenAPI document are made.
import { type RouteConfig, z } from "@hono/zod-openapi";
import type { ProblemCode } from "../../client/types.js";
import { CACHE } from "../http/caching.js";
import { PROBLEMS } from "../http/problems.js";
import { Problem } from "./outputs.js";

type CacheRule = { words: string };

const header = (description: string) => ({ description, schema: { type: "string" as const } });

export const json = <Schema extends z.ZodType>(schema: Schema, description: string, cache: CacheRule) => ({
  description,
  headers: { "Cache-Control": header(cache.words) },
  content: { "application/json": { schema } },
});

export function jsonOrCsv<Schema extends z.ZodType>(schema: Schema, description: string) {
  const found = json(schema, description, CACHE.never);
  return { ...found, content: { ...found.content, "text/csv": { schema: z.string() } } };
}

export const done = (description: string) => ({
  description,
  headers: { "Cache-Control": header(CACHE.never.words) },
});

export const body = <Schema extends z.ZodType>(schema: Schema) => ({
  required: true,
  content: { "application/json": { schema } },
});

export function taggedJson<Schema extends z.ZodType>(schema: Schema, description: string, cache: CacheRule) {
  const found = json(schema, description, cache);
  const headers = { ...found.headers, ETag: header("For If-None-Match.") };
  return {
    200: { ...found, headers },
    304: { description: "It is as If-None-Match has it.", headers },
  };
}

export const PLAYER_PROBLEMS = ["unauthorized", "database-down"] as const;

export const ADMIN_PROBLEMS = ["unauthorized", "not-found", "rate-limited", "database-down"] as const;

export const BODY_PROBLEMS = ["invalid-json", "invalid-body", "body-too-slow", "body-too-large"] as const;

/** The responses for these codes. Handlers throw them, so they add nothing to a route's return type. */
export function problems(...codes: ProblemCode[]): object {
  const responses: RouteConfig["responses"] = {};
  for (const status of new Set(codes.map((code) => PROBLEMS[code][0]))) {
    responses[status] = {
      description: codes
        .filter((code) => PROBLEMS[code][0] === status)
        .map((code) => `\`${code}\``)
        .join(", "),
      headers:
        status === 429 || status === 503 ? { "Retry-After": header("The seconds to wait.") } : undefined,
      content: { "application/problem+json": { schema: Problem } },
    };
  }
  return responses;
}

export const SECURITY: Record<"player" | "optionalPlayer" | "admin", RouteConfig["security"]> = {
  player: [{ player: [] }],
  optionalPlayer: [{ player: [] }, {}],
  admin: [{ admin: [] }],
};
