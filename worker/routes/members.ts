import { createRoute } from "@hono/zod-openapi";
import { removeMember } from "../../db/expulsions.js";
import { signedPlayerId } from "../../db/keys.js";
import { joinLeague } from "../../db/leagues/joining.js";
import { findMember, leaveLeague } from "../../db/leagues/leaving.js";
import { listMembers } from "../../db/leagues/reading.js";
import { unlessBlocked } from "../blocked-words.js";
import type { Api } from "../env.js";
import { playerOnly } from "../http/auth.js";
import { CACHE } from "../http/caching.js";
import { allowanceOf, rateLimit, refusal } from "../http/limits.js";
import { ProblemError } from "../http/problems.js";
import { addRoute } from "../http/route.js";
import {
  requireFreePlayer,
  requireLeague,
  requireNamedAsShown,
  requireOwned,
  requireReadable,
} from "../leagues/access.js";
import { signedSecret } from "../leagues/secrets.js";
import { accountOf } from "../leagues/tokens.js";
import { pageOf, partsOf } from "../paging.js";
import { BODY_PROBLEMS, body, done, json, PLAYER_PROBLEMS, problems, SECURITY } from "../schemas/describe.js";
import {
  AsShownQuery,
  LeaguePath,
  Member,
  MemberPage,
  MemberPath,
  MembersQuery,
  SignIn,
  Token,
} from "../schemas/leagues.js";

const tags = ["Members"];
const writing = { tags, security: SECURITY.player, middleware: [rateLimit("WRITE_LIMIT"), playerOnly] };
const LEAGUE_PROBLEMS = [...PLAYER_PROBLEMS, "unknown-league"] as const;
const JOINING_PROBLEMS = ["joining-closed", "player-barred", "rate-limited", "cap-reached"] as const;

const list = createRoute({
  tags,
  method: "get",
  path: "/v1/leagues/{id}/members",
  operationId: "members",
  summary: "A league's members",
  security: SECURITY.optionalPlayer,
  request: { params: LeaguePath, query: MembersQuery },
  responses: {
    200: json(MemberPage, "A page of members.", CACHE.never),
    ...problems("invalid-query", "members-only", ...LEAGUE_PROBLEMS),
  },
});

const join = createRoute({
  ...writing,
  method: "put",
  path: "/v1/leagues/{id}/members/me",
  operationId: "joinLeague",
  summary: "Join an open league",
  description: "The player's wins of dailies that are still open count at once. It is safe to repeat.",
  request: { params: LeaguePath },
  responses: {
    200: json(Member, "The member.", CACHE.never),
    ...problems(
      "sign-in-needed",
      "league-player",
      "member-removed",
      "too-many-leagues",
      ...JOINING_PROBLEMS,
      ...LEAGUE_PROBLEMS,
    ),
  },
});

const signIn = createRoute({
  tags,
  method: "post",
  path: "/v1/leagues/{id}/sign-in",
  operationId: "signIn",
  summary: "Sign in to a signed league",
  description:
    "A league and a `sub` are always the same player, who joins with their first sign-in. The token's `name` becomes theirs, cut to 24 characters.",
  middleware: rateLimit("WRITE_LIMIT"),
  request: { params: LeaguePath, body: body(Token) },
  responses: {
    200: json(SignIn, "The player's secret, and the member.", CACHE.never),
    ...problems(
      ...BODY_PROBLEMS,
      "invalid-token",
      "token-expired",
      "account-removed",
      "unknown-league",
      "database-down",
      ...JOINING_PROBLEMS,
    ),
  },
});

const leave = createRoute({
  tags,
  method: "delete",
  path: "/v1/leagues/{id}/members/me",
  operationId: "leaveLeague",
  summary: "Leave a league",
  description: "The member's stars go with them. It is never refused.",
  security: SECURITY.player,
  middleware: playerOnly,
  request: { params: LeaguePath },
  responses: { 204: done("The player is no member."), ...problems(...LEAGUE_PROBLEMS) },
});

const remove = createRoute({
  ...writing,
  method: "delete",
  path: "/v1/leagues/{id}/members/{member}",
  operationId: "removeMember",
  summary: "Remove a member",
  description:
    "For the owner. That secret or `sub` cannot join again. In an open league a new secret can, unless joining is closed.",
  request: { params: MemberPath, query: AsShownQuery },
  responses: {
    204: done("The member is gone."),
    ...problems("not-owner", "unknown-member", "changed", "rate-limited", ...LEAGUE_PROBLEMS),
  },
});

export function addMemberRoutes(api: Api): void {
  addRoute(api, list, async (c) => {
    const { id, members: total, showsSubs } = await requireReadable(c, c.req.valid("param").id);
    const { after, limit } = c.req.valid("query");
    const [moment = -1, afterMember = ""] = partsOf(after);
    const found = await listMembers(c.env.DB, {
      league: id,
      afterMoment: Number(moment),
      afterMember,
      limit: limit + 1,
    });
    const { rows, next } = pageOf(found, limit, (member) => [member.joinedAt, member.id]);
    const members = rows.map(({ id, name, joinedAt, sub }) => ({
      id,
      name,
      joinedAt: new Date(joinedAt).toISOString(),
      sub: showsSubs ? sub : null,
    }));
    return c.json({ members, total, next }, 200);
  });

  addRoute(api, join, async (c) => {
    const now = Date.now();
    const league = await requireLeague(c.env.DB, c.req.valid("param").id, null);
    if (league.key !== null) throw new ProblemError("sign-in-needed");
    const applicant = { league: league.id, player: requireFreePlayer(c.var.player), sub: null, name: null };
    const joining = await joinLeague(c.env.DB, applicant, await allowanceOf(c, now));
    if (joining.outcome !== "member") throw refusal(joining.outcome, now);
    return c.json(joining.member, 200);
  });

  addRoute(api, signIn, async (c) => {
    const now = Date.now();
    const league = await requireLeague(c.env.DB, c.req.valid("param").id, null);
    if (league.key === null)
      throw new ProblemError("invalid-token", "This league is an open one, and takes no tokens.");
    const { sub, name } = await accountOf(c.req.valid("json").token, league.key, now);
    const player = await signedPlayerId(league, sub);
    const applicant = { league: league.id, player, sub, name: unlessBlocked(c.env, name) };
    const joining = await joinLeague(c.env.DB, applicant, await allowanceOf(c, now));
    if (joining.outcome === "member-removed") throw new ProblemError("account-removed");
    if (joining.outcome !== "member") throw refusal(joining.outcome, now);
    return c.json({ player: await signedSecret(league, player), member: joining.member }, 200);
  });

  addRoute(api, leave, async (c) => {
    const { id, member } = await requireLeague(c.env.DB, c.req.valid("param").id, c.var.player);
    if (member !== null) await leaveLeague(c.env.DB, id, c.var.player, Date.now());
    return c.body(null, 204);
  });

  addRoute(api, remove, async (c) => {
    const { id, member } = c.req.valid("param");
    await requireOwned(c, id);
    const found = await findMember(c.env.DB, id, member);
    if (!found) throw new ProblemError("unknown-member");
    await requireNamedAsShown(c.env.DB, found.player, c.req.valid("query").name);
    await removeMember(c.env.DB, id, member, Date.now());
    return c.body(null, 204);
  });
}
