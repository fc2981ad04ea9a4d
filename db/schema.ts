// D1 charges a row for each index that a write touches, so every index here is one that a route needs.
// There are no triggers, which D1's remote migrations can cut in two, and no cascades, which would
// empty child tables when a migration rebuilds their parent. A table refers only to ones that are created
// before it, or an export could not be imported again; load.ts sees to it that each name has its deal.
import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Variant } from "../engine/index.js";
import { DEAL_STATUSES, DIFFICULTIES, type Difficulty } from "./library.js";

/** Counts by key, as one JSON value: a whole histogram costs one row to read and one to change. */
export type Tally = Record<string, number>;

const variant = () => text().$type<Variant>().notNull();
const flag = () => integer({ mode: "boolean" }).notNull();
const tally = (name: string) => text(name, { mode: "json" }).$type<Tally>().notNull();

/** Every seed that something is known about. */
export const deals = sqliteTable(
  "deals",
  {
    variant: variant(),
    seed: integer().notNull(),
    status: text({ enum: DEAL_STATUSES }).notNull(),
    par: integer(),
    difficulty: text({ enum: DIFFICULTIES }),
    /** Made up for a date that the schedule lacked, so it is no part of the solver's record. */
    improvised: flag().default(false),
    solution: text(),
  },
  (table) => [primaryKey({ columns: [table.variant, table.seed] })],
);

/** The numbered library. A number never changes. */
export const numbers = sqliteTable(
  "numbers",
  {
    variant: variant(),
    number: integer().notNull(),
    seed: integer().notNull(),
    /** A copy of the deal's, so that a page of one difficulty reads no other rows. */
    difficulty: text({ enum: DIFFICULTIES }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.variant, table.number] }),
    uniqueIndex("numbers_by_seed").on(table.variant, table.seed),
    index("numbers_by_difficulty").on(table.variant, table.difficulty, table.number),
  ],
);

/** The daily schedule. A date never changes once it has opened. */
export const dailies = sqliteTable(
  "dailies",
  { variant: variant(), date: text().notNull(), seed: integer().notNull() },
  (table) => [
    primaryKey({ columns: [table.variant, table.date] }),
    uniqueIndex("dailies_by_seed").on(table.variant, table.seed),
  ],
);

/** What the three tables above hold, counted at the end of each load so that no request has to. */
export const libraries = sqliteTable("libraries", {
  variant: variant().primaryKey(),
  numbered: text({ mode: "json" }).$type<Partial<Record<Difficulty, number>>>().notNull(),
  /** The unbroken stretches of dates that have a daily, earliest first. */
  schedule: text({ mode: "json" }).$type<{ first: string; last: string }[]>().notNull(),
  won: integer().notNull(),
  unwinnable: integer().notNull(),
  tried: integer().notNull(),
});

export const players = sqliteTable("players", {
  /** A hash of the player's secret. */
  id: text().primaryKey(),
  name: text(),
});

export const wins = sqliteTable(
  "wins",
  {
    /** The order of arrival. */
    serial: integer().primaryKey(),
    /** A hash of what makes a win a repeat. */
    id: text().notNull().unique(),
    player: text().references(() => players.id),
    variant: variant(),
    seed: integer().notNull(),
    date: text(),
    /** The leaderboard that it belongs to: its date's, or else its seed's. */
    board: text().notNull(),
    moveCount: integer("move_count").notNull(),
    score: integer(),
    assisted: flag(),
    /** Whether this is the win that stands for its player on the board. */
    best: flag(),
    recordedAt: integer("recorded_at", { mode: "timestamp_ms" }).notNull(),
    moves: text().notNull(),
  },
  // SQLite ends each index with the serial, which breaks ties and orders pages.
  (table) => [
    index("wins_by_rank").on(table.board, table.moveCount).where(sql`best = 1`),
    index("wins_by_player").on(table.player).where(sql`player is not null`),
    index("wins_by_player_and_board")
      .on(table.player, table.board, table.assisted, table.moveCount)
      .where(sql`player is not null`),
  ],
);

export const boards = sqliteTable("boards", {
  id: text().primaryKey(),
  /** How many players' best has each move count. Ranks are read from it. */
  histogram: tally("histogram"),
});

/** A player's totals in one variant. */
export const records = sqliteTable(
  "records",
  {
    player: text()
      .notNull()
      .references(() => players.id),
    variant: variant(),
    wins: integer().notNull(),
    /** Wins by daily's date. Streaks are read from it, so the order in which they came is of no account. */
    winsByDate: tally("wins_by_date"),
  },
  (table) => [primaryKey({ columns: [table.player, table.variant] })],
);

/** Hashes of the wins and names that an operator has removed. They outlive an erased player. */
export const tombstones = sqliteTable("tombstones", { id: text().primaryKey() });

/** How much of each day's cap on writes is used. */
export const usage = sqliteTable("usage", {
  /** UTC days since 1970. */
  day: integer().primaryKey(),
  used: integer().notNull(),
  /** The last write to be let in; see tickets.ts. */
  ticket: text().notNull(),
});
