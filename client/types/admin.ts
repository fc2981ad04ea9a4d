import type { League } from "./leagues.js";
import type { WonGame } from "./wins.js";

/** What one UTC day brought. Erasing and removing take nothing off. */
export interface DayFigures {
  date: string;
  wins: number;
  newPlayers: number;
  /** How much of the cap it used, in wins. */
  used: number;
}

export interface Overview {
  /** The last 30 days, today first. */
  days: DayFigures[];
  /** `DAILY_WIN_CAP`. */
  cap: number;
  database: { bytes: number; limitBytes: number };
  /** For how many coming dates in a row every variant has a daily. */
  dailiesLeft: number;
  /** Whether a deleted league's rows are still being cleared away. */
  purging: boolean;
  /** How many entries `BLOCKED_WORDS` has. */
  blockedWords: number;
  newLeagues: boolean;
}

export interface AdminName {
  /** The player's id, which is no secret and serves only in the admin's routes. */
  player: string;
  name: string;
  namedAt: string;
}

export interface AdminWin extends WonGame {
  /** Null for a win that was sent without a secret. */
  player: string | null;
  name: string | null;
}

export interface AdminLeague extends Omit<League, "member" | "owned"> {
  /** The owner's player id; null if they have erased themselves. */
  owner: string | null;
  ownerName: string | null;
}

/** Newest first. */
export interface AdminPage<Item> {
  items: Item[];
  /** The next page's `after`; null on the last page. */
  next: string | null;
}

/** Up to 100 ids in each list. One that is gone already is passed over. */
export interface Removals {
  /** Wins' ids. */
  wins?: readonly string[];
  /** The ids of players who lose their names. */
  names?: readonly string[];
  /** Leagues' ids. */
  leagues?: readonly string[];
  /** The ids of players to bar: all that they have is erased, and their secret can store nothing again. */
  players?: readonly string[];
}

/** How many of each were there to remove. */
export type Removed = Record<keyof Removals, number>;
