import { createRoute } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import { barPlayers } from "../../db/expulsions.js";
import { deleteLeagues, setOwner } from "../../db/leagues/leagues.js";
import { findNamed, removeNames } from "../../db/moderation.js";
import { removeWins } from "../../db/remove-wins.js";
import { quote } from "../../engine/errors.js";
import type { Api } from "../env.js";
import { CACHE } from "../http/caching.js";
import { ProblemError } from "../http/problems.js";
import { addRoute } from "../http/route.js";
import { playerToOwn, requireLeague } from "../leagues/access.js";
import { Removals, Removed } from "../schemas/admin.js";
import { ADMIN_PROBLEMS, BODY_PROBLEMS, body, done, json, problems, SECURITY } from "../schemas/describe.js";
import { WinPath } from "../schemas/inputs.js";
import { LeaguePath, NewOwner } from "../schemas/leagues.js";
import { requireWin } from "../wins.js";

const common = { tags: ["Moderation"], security: SECURITY.admin };

const byWin = {
  ...common,
  method: "delete" as const,
  request: { params: WinPath },
  responses: { 204: done("It is gone."), ...problems("unknown-win", ...ADMIN_PROBLEMS) },
};

const win = createRoute({
  ...byWin,
  path: "/v1/admin/wins/{id}",
  operationId: "removeWin",
  summary: "Remove a win",
  description: "Takes it out of ranks, totals, streaks and leagues. Its player cannot record that log again.",
});

const name = createRoute({
  ...byWin,
  path: "/v1/admin/wins/{id}/name",
  operationId: "removeName",
  summary: "Remove the name of a win's player",
  description: "The wins stay. The player can choose another name, but never one like this again.",
});

const many = createRoute({
  ...common,
  method: "post",
  path: "/v1/admin/removals",
  operationId: "remove",
  summary: "Remove many at once",
  description:
    "Removes wins, names and leagues, and bars players. What is gone already is passed over, so it is safe to repeat.",
  request: { body: body(Removals) },
  responses: {
    200: json(Removed, "How many of each were there to remove.", CACHE.never),
    ...problems(...BODY_PROBLEMS, "changed", ...ADMIN_PROBLEMS),
  },
});

const owner = createRoute({
  ...common,
  method: "put",
  path: "/v1/admin/leagues/{id}/owner",
  operationId: "setOwner",
  summary: "Give a league a new owner",
  request: { params: LeaguePath, body: body(NewOwner) },
  responses: {
    204: done("The league is theirs."),
    ...problems(
      ...BODY_PROBLEMS,
      "invalid-name",
      "changed",
      "league-player",
      "unknown-league",
      "unknown-member",
      ...ADMIN_PROBLEMS,
    ),
  },
});

export function addModerationRoutes(api: Api, middleware: MiddlewareHandler[]): void {
  addRoute(api, { ...win, middleware }, async (c) => {
    const now = Date.now();
    const { id } = await requireWin(c.env, c.req.valid("param").id, now);
    await removeWins(c.env.DB, [id], { forGood: true, now });
    return c.body(null, 204);
  });

  addRoute(api, { ...name, middleware }, async (c) => {
    const now = Date.now();
    const { player, name } = await requireWin(c.env, c.req.valid("param").id, now);
    if (player !== null && name !== null) await removeNames(c.env.DB, [{ id: player, name }], now);
    return c.body(null, 204);
  });

  addRoute(api, { ...many, middleware }, async (c) => {
    const [{ DB }, now] = [c.env, Date.now()];
    const { wins = [], names = [], leagues = [], players = [], shown = [] } = c.req.valid("json");
    const present = await findNamed(DB, [...names, ...shown.map(({ id }) => id)]);
    const changed = present.find(({ id, name }) =>
      shown.some((each) => each.id === id && each.name !== name),
    );
    if (changed)
      throw new ProblemError("changed", `A name is now ${quote(changed.name)}. Nothing was removed.`);

    // A name that was shown is banned even if its player has taken it off meanwhile.
    const named = names.flatMap((id) => {
      const name = [...present, ...shown].find((each) => each.id === id)?.name;
      return name ? [{ id, name }] : [];
    });
    const removed = {
      wins: wins.length && (await removeWins(DB, wins, { forGood: true, now })),
      names: named.length && (await removeNames(DB, named, now)),
      leagues: leagues.length && (await deleteLeagues(DB, leagues, now)),
      players: players.length && (await barPlayers(DB, players, now)),
    };
    return c.json(removed, 200);
  });

  addRoute(api, { ...owner, middleware }, async (c) => {
    const { id } = await requireLeague(c.env.DB, c.req.valid("param").id, null);
    await setOwner(c.env.DB, { id, owner: await playerToOwn(c.env.DB, id, c.req.valid("json")) }, Date.now());
    return c.body(null, 204);
  });
}
