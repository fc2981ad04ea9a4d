// Who may see and do what in a league.
import type { League, NewOwner } from "../../client/types.js";
import { leagueOfPlayer, playerId } from "../../db/keys.js";
import { findLeague, type SeenLeague, type StoredLeague } from "../../db/leagues/leagues.js";
import { findMember } from "../../db/leagues/leaving.js";
import { findNamed } from "../../db/moderation.js";
import type { ApiContext } from "../env.js";
import { optionalPlayer } from "../http/auth.js";
import { ProblemError } from "../http/problems.js";
import { isSignedSecret } from "./secrets.js";

/** Names each field, so that the key, the salt and the owner can never slip into a response. */
export function leagueFacts(league: StoredLeague): Omit<League, "member" | "owned" | "removed"> {
  const { id, name, variants, members, joining } = league;
  return {
    id,
    name,
    variants,
    signed: league.key !== null,
    members,
    joining,
    public: league.public,
    createdAt: league.createdAt.toISOString(),
  };
}

const owns = (player: string | null, { owner }: StoredLeague): boolean => player !== null && player === owner;

export const publicLeague = (league: SeenLeague, reader: string | null): League => ({
  ...leagueFacts(league),
  member: league.member,
  owned: owns(reader, league),
  removed: league.removed,
});

export async function requireLeague(d1: D1Database, id: string, reader: string | null): Promise<SeenLeague> {
  const league = await findLeague(d1, id, reader);
  if (!league) throw new ProblemError("unknown-league");
  return league;
}

export async function requireOwned(c: ApiContext, id: string): Promise<SeenLeague> {
  const league = await requireLeague(c.env.DB, id, c.var.player);
  if (!owns(c.var.player, league)) throw new ProblemError("not-owner");
  return league;
}

/** A league whose members, standings and feed the caller may read. Only its owner may see a `sub`. */
export async function requireReadable(
  c: ApiContext,
  id: string,
): Promise<SeenLeague & { showsSubs: boolean }> {
  const reader = await optionalPlayer(c);
  const league = await requireLeague(c.env.DB, id, reader);
  const isOwner = owns(reader, league);
  if (!league.public && !isOwner && league.member === null) throw new ProblemError("members-only");
  return { ...league, showsSubs: isOwner && league.key !== null };
}

/** A signed league's owner can act as any of its players, so those must have no say anywhere else. */
export function requireFreePlayer(player: string): string {
  if (leagueOfPlayer(player) !== null) throw new ProblemError("league-player");
  return player;
}

/** Refuses to act on a player or a league whose name is not the one that was shown, if one was. */
export async function requireNamedAsShown(
  d1: D1Database,
  id: string,
  shown: string | undefined,
): Promise<void> {
  if (shown === undefined) return;
  const [present] = await findNamed(d1, [id]);
  if ((present?.name ?? "") !== shown) throw new ProblemError("changed");
}

export async function playerToOwn(d1: D1Database, league: string, owner: NewOwner): Promise<string> {
  if ("secret" in owner) {
    if (isSignedSecret(owner.secret)) throw new ProblemError("league-player");
    return playerId(owner.secret);
  }
  const member = await findMember(d1, league, owner.member);
  if (!member?.since) throw new ProblemError("unknown-member");
  await requireNamedAsShown(d1, member.player, owner.name);
  return requireFreePlayer(member.player);
}
