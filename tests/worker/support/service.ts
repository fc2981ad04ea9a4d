import { createExecutionContext, waitOnExecutionContext } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, vi } from "vitest";
import { createApi } from "../../../worker/api.js";
import { Problem } from "../../../worker/schemas/outputs.js";

export const ADMIN = "the admin's secret";

/** A sign-in's secret stands for itself. */
export const secretOf = (player: string | number) =>
  String(player).startsWith("league.") ? player : `secret-of-player-${player}`.padEnd(22, "_");

export function setClock(moment: string | number) {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(moment) });
}

/**
 * The API as a new isolate would have it, on the real D1 and without rate limits. Every answer is held
 * against the route's own description, so each test also checks the OpenAPI document.
 */
export function newService(bindings = {}) {
  const log: string[] = [];
  const api = createApi({ log: (line) => log.push(line), error: (line) => log.push(line) });
  const routes = api.openAPIRegistry.definitions.flatMap((definition) => definition.route ?? []);

  /** `as` is a player; `json` is a body to encode, and `body` one to send as it is. */
  async function call(method: string, path: string, { as, json, body = JSON.stringify(json), headers } = {}) {
    const bearer = as === undefined ? {} : { Authorization: `Bearer ${secretOf(as)}` };
    const init = { method, body, headers: { "Content-Type": "application/json", ...bearer, ...headers } };
    const context = createExecutionContext();
    const allBindings = { DB: env.DB, ADMIN_SECRET: ADMIN, SIGNING_SECRET: "the Worker's own", ...bindings };
    const response = await api.request(path, init, allBindings, context);
    await waitOnExecutionContext(context);
    const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(await response.bytes());
    const answer = {
      status: response.status,
      headers: response.headers,
      body: response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : text || null,
    };
    expectAsDescribed(
      routes.find((route) => matches(route, method, path)),
      answer,
    );
    return answer;
  }

  const asAdmin = { headers: { Authorization: `Bearer ${ADMIN}` } };
  return {
    log,
    routes,
    call,
    get: (path: string, options?) => call("GET", path, options),
    read: async (path: string, options?) => (await call("GET", path, options)).body,
    submit: (as, json) => call("POST", "/v1/wins", { as, json }),
    win: async (as, json) => (await call("POST", "/v1/wins", { as, json })).body,
    rename: (as, name) => call("PATCH", "/v1/players/me", { as, json: { name } }),
    erase: (as) => call("DELETE", "/v1/players/me", { as }),
    admin: (method: string, path: string, json?) => call(method, `/v1/admin/${path}`, { ...asAdmin, json }),
    removeWin: (id: string) => call("DELETE", `/v1/admin/wins/${id}`, asAdmin),
    removeName: (id: string) => call("DELETE", `/v1/admin/wins/${id}/name`, asAdmin),
  };
}

function matches(route, method: string, path: string): boolean {
  const pattern = new RegExp(`^${route.path.replace(/\{\w+\}/g, "[^/]+")}/?$`);
  return route.method === method.toLowerCase() && pattern.test(new URL(path, "http://localhost").pathname);
}

function expectAsDescribed(route, { status, headers, body }) {
  expect(headers.get("Access-Control-Allow-Origin")).toBe("*");
  expect(headers.get("X-Request-Id")).toMatch(/^[\da-f-]{36}$/);
  if (status >= 400) {
    expect(Problem.parse(body)).toEqual({ ...body, status });
    expect(headers.get("Content-Type")).toBe("application/problem+json");
    expect(headers.get("Cache-Control")).toBe("no-store");
    expect(headers.has("Retry-After")).toBe(status === 429 || status === 503);
  }
  if (!route) return;
  const described = route.responses[status];
  expect(described, `${route.path} describes ${status} ${body?.code}`).toBeDefined();
  if (status >= 400) {
    expect(described.description).toContain(`\`${body.code}\``);
    return;
  }
  const [type] = headers.get("Content-Type")?.split(";") ?? [];
  expect(described.content?.[type].schema.parse(body) ?? null).toEqual(body);
  const isCached = described.headers["Cache-Control"].description.startsWith("Public");
  expect(headers.get("Cache-Control")).toMatch(isCached ? /^public, max-age=\d+$/ : /^no-store$/);
}

/** An answer's status and problem code, for short assertions. */
export const outcome = ({ status, body }) => (status >= 400 ? `${status} ${body.code}` : String(status));
