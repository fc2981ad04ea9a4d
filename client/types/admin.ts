import type { League } from "./leagues.js";
import type { DatabaseSize } from "./service.js";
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
  database: DatabaseSize;
  /** `KEEP_WINS_DAYS`; null if wins are kept for good. */
  keepWinsDays: number | null;
  /** For how many coming dates in a row every variant on offer has a daily. */
  dailiesLeft: number;
  /** Whether the rows of a deleted league, a barred player or a removed member are still being cleared away. */
  purging: boolean;
  /** How many entries `BLOCKED_WORDS` has. */
  blockedWords: number;
  newLeagues: boolean;
}

export interface AdminName {
  /** The player's id, which is no secret and serves only in the admin's routes. */
  player: string;
  /** The signed league through which alone the player exists. Its players' ids differ only in their second half. */
  league: string | null;
  name: string;
  namedAt: string;
}

export interface AdminWin extends WonGame {
  /** Null for a win that was sent without a secret. */
  player: string | null;
  /** The signed league through which alone the player exists. */
  league: string | null;
  name: string | null;
}

export interface AdminWinWithMoves extends AdminWin {
  /** The canonical log, even while its daily is open. */
  moves: string;
}

export interface AdminLeague extends Omit<League, "member" | "owned" | "removed"> {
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

/** What one stretch of a search has found, newest first. */
export interface Found {
  /** A name from release 1.0 has no `namedAt`. */
  names: (Omit<AdminName, "namedAt"> & { namedAt: string | null })[];
  wins: AdminWin[];
  leagues: AdminLeague[];
  /** The `after` that searches further back; null once everything has been searched. */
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
  /** Players' and leagues' ids with the names that were shown. If one has another by now, all is refused as `changed`. */
  shown?: readonly { id: string; name: string | null }[];
}

/** How many of each were there to remove. */
export type Removed = Record<"wins" | "names" | "leagues" | "players", number>;
