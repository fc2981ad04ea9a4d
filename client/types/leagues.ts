import type { Variant } from "./deals.js";
import type { Stars } from "./wins.js";

/** A private competition on the dailies. */
export interface League {
  id: string;
  name: string;
  variants: Variant[];
  /** Whether it admits only those whom its owner's site vouches for. */
  signed: boolean;
  /** How many members it has. */
  members: number;
  /** Whether it takes new members. */
  joining: boolean;
  /** Whether anyone with the id may read its standings, members and feed. An open league always is. */
  public: boolean;
  createdAt: string;
  /** The Bearer's id as a member; null if they are none. */
  member: string | null;
  /** Whether the Bearer owns it. */
  owned: boolean;
  /** Whether its owner has removed the Bearer, who then cannot join. */
  removed: boolean;
}

export interface LeagueWithKey extends League {
  /** Signs a signed league's tokens, and is shown only this once. Null for an open league. */
  key: string | null;
}

export interface Leagues {
  leagues: League[];
}

export interface NewLeague {
  /** 1 to 48 characters. */
  name: string;
  /** By default, Spider's three and Päckchen. They cannot be changed later. */
  variants?: readonly Variant[] | null;
  signed?: boolean | null;
  /** Any text of up to 128 characters. The same player sending it again gets the same league, not a second one. */
  requestId?: string | null;
}

/** What is left out stays as it is. */
export interface LeagueChanges {
  name?: string;
  joining?: boolean;
  public?: boolean;
}

/**
 * A member of an open league by their id, or anyone by their secret. With the `name` that was shown ("" for none),
 * a member who has another by now is refused as `changed`.
 */
export type NewOwner = { member: string; name?: string } | { secret: string };

/** The id differs from league to league. */
export interface Member {
  id: string;
  name: string | null;
}

export interface ListedMember extends Member {
  joinedAt: string;
  /** The token's `sub`. Null for all but the owner of a signed league. */
  sub: string | null;
}

/** Earliest to join first. */
export interface MemberPage {
  members: ListedMember[];
  total: number;
  /** The next page's `after`; null on the last page. */
  next: string | null;
}

export interface SignIn {
  /** Serves as a Bearer secret until the league's key is replaced. Never keep it as a device's own. */
  player: string;
  member: Member;
}

export interface Standing {
  /** The member's id. */
  member: string;
  name: string | null;
  stars: number;
  /** How many of the period's dailies they have won. */
  wins: number;
  /** One plus the number of members with more stars. */
  rank: number;
}

export interface Standings {
  /** As in "2026-12-25", "2026-W52" or "2026-12". */
  period: string;
  /** The members who have stars, most first. */
  rows: Standing[];
  /** How many members have stars. */
  total: number;
  /** The next page's `after`; null on the last page. */
  next: string | null;
  /** The Bearer's row, even with no stars yet. Null if they are no member. */
  you: Standing | null;
}

/** A month of a league, for its owner. Those who have left are not counted. */
export interface Figures {
  /** As in "2026-12". */
  month: string;
  /** Each date that has opened and has not expired, earliest first: how many members won a daily, and their stars. */
  days: { date: string; winners: number; stars: number }[];
  /** How many members won any of the month's dailies. */
  activeMembers: number;
  /** How many members joined in the month, by UTC. */
  newMembers: number;
  /** Of all members in the month. */
  stars: number;
}

export interface LeagueWin {
  /** The Win's id. */
  id: string;
  /** The member's id. */
  member: string;
  name: string | null;
  /** The token's `sub`. Null for all but the owner of a signed league. */
  sub: string | null;
  variant: Variant;
  date: string;
  moveCount: number;
  /** As the league counted them. */
  stars: Stars;
  assisted: boolean;
  recordedAt: string;
}

/** A league's wins, in the order in which it counted them. */
export interface Feed {
  wins: LeagueWin[];
  /** The `after` that goes on from here, now or later. It is never null, since a feed has no last page. */
  next: string;
  /** Whether more is there already. */
  more: boolean;
}
