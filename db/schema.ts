// D1 charges a row for each index that a write touches, so every index here is one that a route needs.
// There are no triggers, which D1's remote migrations can cut in two, and no cascades, which would
// empty child tables when a migration rebuilds their parent. A table refers only to ones that are created
// before it, or an export could not be imported again; load.ts sees to it that each name has its deal.
// A table marked "without rowid" is its own primary index, which saves a row for each insert. Drizzle cannot
// say so: a migration that creates or rebuilds one needs the words added by hand.
import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Variant } from "../engine/index.js";
import { DEAL_STATUSES, DIFFICULTIES, type Difficulty } from "./library.js";

/** Counts by key, as one JSON value: a whole histogram costs one row to read and one to change. */
export type Tally = Record<string, number>;

const variant = () => text().$type<Variant>().notNull();
const flag = () => integer({ mode: "boolean" }).notNull();
const moment = (name: string) => integer(name, { mode: "timestamp_ms" });
const tally = (name: string) => text(name, { mode: "json" }).$type<Tally>().notNull();

/** Without rowid. Every seed that something is known about. */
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
    /** Never changes once it is set. */
    target: integer(),
  },
  (table) => [primaryKey({ columns: [table.variant, table.seed] })],
);

/** Without rowid. The numbered library. A number never changes. */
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

/** Without rowid. The daily schedule. A date never changes once it has opened. */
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

export const players = sqliteTable(
  "players",
  {
    /** A hash of the player's secret or, after a signed league's id, of their `sub`. */
    id: text().primaryKey(),
    name: text(),
    /** Whether a league's token gave the name. */
    nameIsFixed: integer("name_is_fixed", { mode: "boolean" }).notNull().default(false),
    /** Null without a name, and for a name that is older than this column. */
    namedAt: moment("named_at"),
  },
  (table) => [index("players_by_naming").on(table.namedAt).where(sql`named_at is not null`)],
);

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
    recordedAt: moment("recorded_at").notNull(),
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
    /** What is left of expired wins: the best grade (see stars.ts) by the date or seed of their board. */
    kept: tally("kept").default({}),
  },
  (table) => [primaryKey({ columns: [table.player, table.variant] })],
);

/** The wins, names, members and players that were removed, as keys.ts names them. They outlive an erasure. */
export const tombstones = sqliteTable("tombstones", { id: text().primaryKey() });

/** How much of each day's cap on writes is used. */
export const usage = sqliteTable("usage", {
  /** UTC days since 1970. */
  day: integer().primaryKey(),
  used: integer().notNull(),
  /** The last write to be let in; see tickets.ts. */
  ticket: text().notNull(),
  wins: integer().notNull().default(0),
  newPlayers: integer("new_players").notNull().default(0),
  /** The rows that were written without a ticket, and charged afterwards; see charges.ts. */
  looseRows: integer("loose_rows").notNull().default(0),
  /** The database's size after the day's first write. */
  bytes: integer(),
});

/** How much of a day's cap each address has used. A row is taken over by the next day that needs it. */
export const shares = sqliteTable("shares", {
  /** See `addressSlot` in keys.ts. */
  slot: integer().primaryKey(),
  day: integer().notNull(),
  used: integer().notNull(),
  /** How many leagues it has made. */
  leagues: integer().notNull(),
});

export const leagues = sqliteTable(
  "leagues",
  {
    serial: integer().primaryKey(),
    id: text().notNull().unique(),
    name: text().notNull(),
    variants: text({ mode: "json" }).$type<Variant[]>().notNull(),
    /** Only a signed league has one. It is kept as it is, since checking a token takes it. */
    key: text(),
    /** Never leaves the Worker, so that nobody can try guesses of a `sub` against a member's id. */
    salt: text().notNull(),
    owner: text(),
    joining: flag(),
    public: flag(),
    members: integer().notNull(),
    /** The last position that its feed has given out. It never falls, so none is given out twice. */
    feedEnd: integer("feed_end").notNull(),
    createdAt: moment("created_at").notNull(),
    /** A deleted league is invisible, and waits for upkeep.ts. */
    deleted: flag(),
    /** How many of its members joined in each month, so that no request has to count them. */
    joins: tally("joins").default({}),
  },
  (table) => [
    index("leagues_by_owner").on(table.owner).where(sql`owner is not null`),
    index("leagues_to_purge").on(table.deleted).where(sql`deleted = 1`),
  ],
);

/** Without rowid. One who has left keeps a row, so that coming back repeats no win in the feed. */
export const members = sqliteTable(
  "members",
  {
    /** A hash of the league and the player. */
    id: text().primaryKey(),
    league: text().notNull(),
    player: text().notNull(),
    sub: text(),
    /** The earliest date that was open when they joined. Like `joinedAt`, it is null once they have left. */
    since: text(),
    joinedAt: moment("joined_at"),
  },
  (table) => [
    index("members_by_player").on(table.player, table.since),
    index("members_by_joining").on(table.league, table.joinedAt),
  ],
);

/** Without rowid. The wins that leagues have counted: their feeds, and all that scores are made from. */
export const entries = sqliteTable(
  "entries",
  {
    league: text().notNull(),
    position: integer().notNull(),
    member: text().notNull(),
    win: text().notNull(),
    date: text().notNull(),
    variant: variant(),
    /** As they were when counted, whatever target the deal gains later. They are 0 while the win is withdrawn. */
    stars: integer().$type<1 | 2 | 3>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.league, table.position] }),
    index("entries_by_member").on(table.member, table.date, table.variant, table.stars),
  ],
);

/** Without rowid. A member's sums for a day, a week or a month in which they have stars. */
export const scores = sqliteTable(
  "scores",
  {
    member: text().notNull(),
    period: text().notNull(),
    league: text().notNull(),
    stars: integer().notNull(),
    wins: integer().notNull(),
  },
  // SQLite ends the index with the member, which orders equals.
  (table) => [
    primaryKey({ columns: [table.member, table.period] }),
    index("scores_by_rank").on(table.league, table.period, table.stars),
  ],
);

/** Without rowid. */
export const standings = sqliteTable("standings", {
  /** The league and the period. */
  id: text().primaryKey(),
  /** How many members have each number of stars. Ranks are read from it. */
  histogram: tally("histogram"),
});

/** Without rowid. Barred players and removed members who had more rows than one request may delete. */
export const leftovers = sqliteTable("leftovers", {
  id: text().primaryKey(),
  kind: text({ enum: ["player", "member"] }).notNull(),
});
