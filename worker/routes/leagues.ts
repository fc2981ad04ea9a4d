import { createRoute } from "@hono/zod-openapi";
import type * as wire from "../../client/types.js";
import { randomHex, requestedLeagueId } from "../../db/keys.js";
import {
  type LeagueChanges as Changes,
  changeLeague,
  createLeague,
  deleteLeagues,
  listPlayerLeagues,
  type SeenLeague,
} from "../../db/leagues/leagues.js";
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
  requireNamedAsShown,
  requireOwned,
} from "../leagues/access.js";
import { BODY_PROBLEMS, body, done, json, PLAYER_PROBLEMS, problems, SECURITY } from "../schemas/describe.js";
import { DEFAULT_VARIANTS } from "../schemas/fields.js";
import {
  AsShownQuery,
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
    "The Bearer owns it, and is no member until they join. Their secret is the only way to run the league, so it must be kept safe.",
  request: { body: body(NewLeague) },
  responses: {
    201: json(LeagueWithKey, "The new league.", CACHE.never),
    200: json(LeagueWithKey, "The league that this `requestId` made before.", CACHE.never),
    ...problems(
      ...NAMING_PROBLEMS,
      ...PLAYER_PROBLEMS,
      "leagues-off",
      "player-barred",
      "changed",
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
      "changed",
      "invalid-name",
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
  request: { params: LeaguePath, query: AsShownQuery },
  responses: { 204: done("It is gone."), ...problems("changed", ...OWNER_PROBLEMS) },
});

const newKey = (): string => randomHex(32);

export function addLeagueRoutes(api: Api): void {
  addRoute(api, create, async (c) => {
    const now = Date.now();
    if (!takesNewLeagues(c.env)) throw new ProblemError("leagues-off");
    const { name, variants, signed, requestId } = c.req.valid("json");
    const owner = requireFreePlayer(c.var.player);
    const wanted = {
      id: requestId ? await requestedLeagueId(owner, requestId) : randomHex(16),
      name: requireAllowed(c.env, name),
      variants: VARIANTS.filter((variant) => (variants ?? DEFAULT_VARIANTS).includes(variant)),
      key: signed ? newKey() : null,
      salt: randomHex(16),
      owner,
    };
    const creation = await createLeague(c.env.DB, wanted, await allowanceOf(c, now));
    if (creation.outcome !== "saved") throw refusal(creation.outcome, now);
    const { id, key, salt } = creation.league;
    if (creation.league.owner !== owner) {
      throw new ProblemError(
        "changed",
        "The league that this request made has been deleted or handed on since.",
      );
    }
    const league = { ...publicLeague(await requireLeague(c.env.DB, id, owner), owner), key };
    return salt === wanted.salt
      ? c.json(league, 201, { Location: `/v1/leagues/${id}` })
      : c.json(league, 200);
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
    await requireNamedAsShown(c.env.DB, id, c.req.valid("query").name);
    await deleteLeagues(c.env.DB, [id], Date.now());
    return c.body(null, 204);
  });
}

async function change(
  c: ApiContext,
  { id, member, removed }: SeenLeague,
  changes: Changes,
): Promise<wire.League> {
  const now = Date.now();
  const changing = await changeLeague(c.env.DB, id, c.var.player, changes, await allowanceOf(c, now));
  if (changing.outcome !== "saved") throw refusal(changing.outcome, now);
  return publicLeague({ ...changing.league, member, removed }, c.var.player);
}
