import { createRoute } from "@hono/zod-openapi";
import type * as wire from "../../client/types.js";
import { randomHex } from "../../db/keys.js";
import {
  type LeagueChanges as Changes,
  changeLeague,
  createLeague,
  deleteLeagues,
  listPlayerLeagues,
  type SeenLeague,
} from "../../db/leagues/leagues.js";
import { purgeStep } from "../../db/leagues/purge.js";
import { VARIANTS } from "../../engine/index.js";
import { requireAllowed } from "../blocked-words.js";
import type { Api, ApiContext } from "../env.js";
import { optionalPlayer, playerOnly } from "../http/auth.js";
import { CACHE } from "../http/caching.js";
import { allowanceOf, rateLimit, refusal } from "../http/limits.js";
import { ProblemError } from "../http/problems.js";
import { addRoute } from "../http/route.js";
import {
  playerToOwn,
  publicLeague,
  requireFreePlayer,
  requireLeague,
  requireOwned,
} from "../leagues/access.js";
import { BODY_PROBLEMS, body, done, json, PLAYER_PROBLEMS, problems, SECURITY } from "../schemas/describe.js";
import {
  League,
  LeagueChanges,
  LeaguePath,
  Leagues,
  LeagueWithKey,
  NewLeague,
  NewOwner,
} from "../schemas/leagues.js";
import { takesNewLeagues } from "../settings.js";

const tags = ["Leagues"];
const writing = { tags, security: SECURITY.player, middleware: [rateLimit("WRITE_LIMIT"), playerOnly] };
const OWNER_PROBLEMS = [...PLAYER_PROBLEMS, "not-owner", "unknown-league", "rate-limited"] as const;
const NAMING_PROBLEMS = [...BODY_PROBLEMS, "invalid-name", "name-blocked", "invalid-variant"] as const;

const create = createRoute({
  ...writing,
  method: "post",
  path: "/v1/leagues",
  operationId: "createLeague",
  summary: "Make a league",
  description:
    "The Bearer owns it, and must have won a game. They are no member until they join. Their secret is the only way to run the league, so it must be kept safe.",
  request: { body: body(NewLeague) },
  responses: {
    201: json(LeagueWithKey, "The new league.", CACHE.never),
    ...problems(
      ...NAMING_PROBLEMS,
      ...PLAYER_PROBLEMS,
      "leagues-off",
      "win-needed",
      "league-player",
      "too-many-leagues",
      "rate-limited",
      "cap-reached",
    ),
  },
});

const mine = createRoute({
  tags,
  method: "get",
  path: "/v1/players/me/leagues",
  operationId: "myLeagues",
  summary: "The player's leagues",
  security: SECURITY.player,
  middleware: playerOnly,
  responses: {
    200: json(Leagues, "The leagues that the player is in or owns.", CACHE.never),
    ...problems(...PLAYER_PROBLEMS),
  },
});

const show = createRoute({
  tags,
  method: "get",
  path: "/v1/leagues/{id}",
  operationId: "league",
  summary: "A league",
  security: SECURITY.optionalPlayer,
  request: { params: LeaguePath },
  responses: {
    200: json(League, "The league.", CACHE.never),
    ...problems(...PLAYER_PROBLEMS, "unknown-league"),
  },
});

const update = createRoute({
  ...writing,
  method: "patch",
  path: "/v1/leagues/{id}",
  operationId: "updateLeague",
  summary: "Change a league",
  description: "For its owner. What is left out stays as it is.",
  request: { params: LeaguePath, body: body(LeagueChanges) },
  responses: {
    200: json(League, "The changed league.", CACHE.never),
    ...problems(...NAMING_PROBLEMS, ...OWNER_PROBLEMS, "cap-reached"),
  },
});

const replaceKey = createRoute({
  ...writing,
  method: "post",
  path: "/v1/leagues/{id}/key",
  operationId: "replaceKey",
  summary: "Replace a signed league's key",
  description:
    "For its owner. It ends the old key's tokens and the secrets given out for them. The players stay.",
  request: { params: LeaguePath },
  responses: {
    200: json(LeagueWithKey, "The league and its new key.", CACHE.never),
    ...problems(...OWNER_PROBLEMS, "not-found", "cap-reached"),
  },
});

const handOn = createRoute({
  ...writing,
  method: "put",
  path: "/v1/leagues/{id}/owner",
  operationId: "handOnLeague",
  summary: "Hand a league on",
  description: "For its owner, who then is none. The new owner of a signed league should replace its key.",
  request: { params: LeaguePath, body: body(NewOwner) },
  responses: {
    200: json(League, "The league.", CACHE.never),
    ...problems(
      ...BODY_PROBLEMS,
      ...OWNER_PROBLEMS,
      "league-player",
      "too-many-leagues",
      "unknown-member",
      "cap-reached",
    ),
  },
});

const remove = createRoute({
  ...writing,
  method: "delete",
  path: "/v1/leagues/{id}",
  operationId: "deleteLeague",
  summary: "Delete a league",
  description: "For its owner. It vanishes at once. A signed league's players are erased with it.",
  request: { params: LeaguePath },
  responses: { 204: done("It is gone."), ...problems(...OWNER_PROBLEMS) },
});

const newKey = (): string => randomHex(32);

export function addLeagueRoutes(api: Api): void {
  addRoute(api, create, async (c) => {
    const now = Date.now();
    if (!takesNewLeagues(c.env)) throw new ProblemError("leagues-off");
    const { name, variants, signed } = c.req.valid("json");
    const league = {
      id: randomHex(16),
      name: requireAllowed(c.env, name),
      variants: VARIANTS.filter((variant) => variants?.includes(variant) ?? true),
      key: signed ? newKey() : null,
      salt: randomHex(16),
      owner: requireFreePlayer(c.var.player),
    };
    const creation = await createLeague(c.env.DB, league, await allowanceOf(c, now));
    if (creation.outcome !== "saved") throw refusal(creation.outcome, now);
    const created = { ...publicLeague({ ...creation.league, member: null }, league.owner), key: league.key };
    return c.json(created, 201, { Location: `/v1/leagues/${league.id}` });
  });

  addRoute(api, mine, async (c) => {
    const leagues = await listPlayerLeagues(c.env.DB, c.var.player);
    return c.json({ leagues: leagues.map((league) => publicLeague(league, c.var.player)) }, 200);
  });

  addRoute(api, show, async (c) => {
    const reader = await optionalPlayer(c);
    return c.json(publicLeague(await requireLeague(c.env.DB, c.req.valid("param").id, reader), reader), 200);
  });

  addRoute(api, update, async (c) => {
    const league = await requireOwned(c, c.req.valid("param").id);
    const changes = c.req.valid("json");
    if (changes.name !== undefined) requireAllowed(c.env, changes.name);
    if (changes.public === false && league.key === null) {
      throw new ProblemError(
        "invalid-body",
        "Anyone with its id may read an open league. Only a signed one can be private.",
      );
    }
    return c.json(await change(c, league, changes), 200);
  });

  addRoute(api, replaceKey, async (c) => {
    const league = await requireOwned(c, c.req.valid("param").id);
    if (league.key === null) throw new ProblemError("not-found", "An open league has no key.");
    const key = newKey();
    return c.json({ ...(await change(c, league, { key })), key }, 200);
  });

  addRoute(api, handOn, async (c) => {
    const league = await requireOwned(c, c.req.valid("param").id);
    return c.json(
      await change(c, league, { owner: await playerToOwn(c.env.DB, league.id, c.req.valid("json")) }),
      200,
    );
  });

  addRoute(api, remove, async (c) => {
    const { id } = await requireOwned(c, c.req.valid("param").id);
    await deleteLeagues(c.env.DB, [id]);
    c.executionCtx.waitUntil(purgeStep(c.env.DB, await allowanceOf(c, Date.now())));
    return c.body(null, 204);
  });
}

async function change(c: ApiContext, { id, member }: SeenLeague, changes: Changes): Promise<wire.League> {
  const now = Date.now();
  const changing = await changeLeague(c.env.DB, id, c.var.player, changes, await allowanceOf(c, now));
  if (changing.outcome !== "saved") throw refusal(changing.outcome, now);
  return publicLeague({ ...changing.league, member }, c.var.player);
}
