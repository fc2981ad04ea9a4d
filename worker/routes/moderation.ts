import { createRoute } from "@hono/zod-openapi";
import { removeName, removeWin } from "../../db/moderation.js";
import type { Api } from "../env.js";
import { adminOnly } from "../http/auth.js";
import { rateLimit } from "../http/limits.js";
import { addRoute } from "../http/route.js";
import { done, problems, SECURITY } from "../schemas/describe.js";
import { WinPath } from "../schemas/inputs.js";
import { requireWin } from "../wins.js";

const common = {
  method: "delete" as const,
  tags: ["Moderation"],
  security: SECURITY.admin,
  middleware: [rateLimit("WRITE_LIMIT"), adminOnly],
  request: { params: WinPath },
  responses: {
    204: done("It is gone."),
    ...problems("unauthorized", "not-found", "unknown-win", "rate-limited", "database-down"),
  },
};

const win = createRoute({
  ...common,
  path: "/v1/admin/wins/{id}",
  operationId: "removeWin",
  summary: "Remove a win",
  description: "Takes it out of ranks, totals and streaks. Its player cannot record that log again.",
});

const name = createRoute({
  ...common,
  path: "/v1/admin/wins/{id}/name",
  operationId: "removeName",
  summary: "Remove the name of a win's player",
  description: "The wins stay. The player can choose another name, but never this one again.",
});

export function addModerationRoutes(api: Api): void {
  addRoute(api, win, async (c) => {
    await removeWin(c.env.DB, await requireWin(c.env.DB, c.req.valid("param").id));
    return c.body(null, 204);
  });

  addRoute(api, name, async (c) => {
    const { player, name } = await requireWin(c.env.DB, c.req.valid("param").id);
    if (player !== null && name !== null) await removeName(c.env.DB, player, name);
    return c.body(null, 204);
  });
}
