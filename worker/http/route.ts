import type { RouteConfig, RouteHandler, z } from "@hono/zod-openapi";
import type { Context, Handler, MiddlewareHandler } from "hono";
import type { ProblemCode } from "../../client/types.js";
import type { Api, ApiEnv } from "../env.js";
import { readJson } from "./body.js";
import { ProblemError } from "./problems.js";

type Part = "param" | "query" | "json";

/** Where a value came from and what it is called decide the code; the schema's message gives the detail. */
const FIELD_CODES: Record<Part, Record<string, ProblemCode | undefined>> = {
  param: { variant: "unknown-variant", seed: "unknown-seed", number: "unknown-number", date: "unknown-date" },
  query: { tz: "unknown-zone" },
  json: {
    variant: "invalid-variant",
    seed: "invalid-seed",
    moves: "unreadable-log",
    name: "invalid-name",
    variants: "invalid-variant",
    token: "invalid-token",
  },
};

const OTHER_FIELDS: Record<Part, ProblemCode> = {
  param: "not-found",
  query: "invalid-query",
  json: "invalid-body",
};

/**
 * Describes a route and serves it, with requests checked by the schemas of that description. The library's
 * own `api.openapi()` would refuse a body without a JSON content type, and adds an async step for each schema.
 * @example addRoute(api, verify, (c) => c.json(replay(c.req.valid("json")), 200));
 */
export function addRoute<Route extends RouteConfig>(
  api: Api,
  route: Route,
  handler: RouteHandler<Route, ApiEnv>,
): void {
  const { middleware = [], ...description }: RouteConfig = route;
  api.openAPIRegistry.registerPath(description);

  const { params, query, body } = description.request ?? {};
  const content = body?.content["application/json"] as { schema: z.ZodType } | undefined;
  const validated: Handler = async (c, next) => {
    if (params) validate(c, "param", params, c.req.param());
    if (query) validate(c, "query", query, c.req.query());
    if (content) validate(c, "json", content.schema, await readJson(c.req.raw));
    return (handler as Handler)(c, next);
  };
  const steps: MiddlewareHandler[] = [middleware, validated].flat();
  for (const step of steps) api.on(route.method, route.path.replaceAll(/\{(\w+)\}/g, ":$1"), step);
}

function validate(c: Context, part: Part, schema: z.ZodType, value: unknown): void {
  const result = schema.safeParse(value);
  if (!result.success) {
    const [{ path, message }] = result.error.issues;
    throw new ProblemError(FIELD_CODES[part][String(path[0])] ?? OTHER_FIELDS[part], message);
  }
  c.req.addValidatedData(part, result.data as object);
}
