import type { Variant } from "./deals.js";
import type { League } from "./leagues.js";
import type { Stars, WonGame } from "./wins.js";

/** One player's totals and streaks in one variant. */
export interface PlayerRecord {
  wins: number;
  /** How many dates' dailies were won while they were open. */
  dailiesWon: number;
  /** Days in a row, up to yesterday or later. */
  currentStreak: number;
  longestStreak: number;
  /** The latest date whose daily was won while it was open. */
  lastDaily: string | null;
}

/** A secret that has won nothing yet is a player with no name and totals of zero. */
export interface Player {
  name: string | null;
  /** Whether the name comes from a league's token, so that the player cannot choose another. */
  nameIsFixed: boolean;
  /** The signed league through which alone this player exists. */
  league: string | null;
  /** The date, in the zone asked for, from which current streaks are counted. */
  today: string;
  /** In all variants. */
  wins: number;
  /** Days in a row with any daily won while it was open, up to yesterday or later. */
  currentStreak: number;
  longestStreak: number;
  /** The latest date on which they won any daily while it was open. */
  lastDaily: string | null;
  variants: Record<Variant, PlayerRecord>;
  /** The dailies that they have won, of those that are open now. */
  openDailies: { variant: Variant; date: string; stars: Stars }[];
}

/** The dailies of one month that a player has won, earliest first. */
export interface WonDailies {
  /** `onTime` is false for a daily won only while it was not open, which adds nothing to a streak. */
  dailies: { date: string; onTime: boolean; stars: Stars }[];
}

/** The same for every variant, by date and then by variant. */
export interface WonMonth {
  dailies: { variant: Variant; date: string; onTime: boolean; stars: Stars }[];
}

/** The deals on one page of the library that a player has won, each with its best win's figures. */
export interface WonDeals {
  deals: { number: number; stars: Stars; moveCount: number; target: number | null }[];
}

/** A player's wins without ranks, newest first. */
export interface GamePage {
  games: WonGame[];
  /** The next page's `after`; null on the last page. */
  next: string | null;
}

/** What the service holds about a player. */
export interface PlayerData {
  name: string | null;
  leagues: League[];
  /** Newest first. */
  wins: (WonGame & { moves: string })[];
}

export interface PlayerDataPage extends PlayerData {
  /** The `after` of the next page of wins; null on the last page. */
  next: string | null;
}
