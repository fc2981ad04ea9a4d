import { eq, type SQL, sql } from "drizzle-orm";
import { latestOpened } from "../engine/calendar.js";
import type { Variant } from "../engine/index.js";
import { compileBatch, type Slots } from "./batch.js";
import { shortestWin } from "./boards.js";
import { Counts } from "./histograms.js";
import { type Database, query } from "./query.js";
import { boards, players, type Tally, wins } from "./schema.js";

export interface StoredGame {
  serial: number;
  id: string;
  player: string | null;
  variant: Variant;
  seed: number;
  number: number | null;
  dealDate: string | null;
  date: string | null;
  moveCount: number;
  target: number | null;
  score: number | null;
  assisted: boolean;
  recordedAt: Date;
}

/** The name, the rank and the comparison are as of now. */
export interface StoredWin extends StoredGame {
  name: string | null;
  rank: number | null;
  betterThan: number | null;
}

type UnrankedWin = Omit<StoredWin, "rank" | "betterThan"> & { ownBest: number | null };

/** A page of wins, newest first, from below the serial `before`. */
export interface SerialPage {
  before?: number;
  limit: number;
}

const { serial, id, player, variant, seed, date, moveCount, score, assisted, recordedAt } = wins;
export const OWN_FIELDS = { serial, id, player, variant, seed, date, moveCount, score, assisted, recordedAt };

/** A win's fields with its deal's. `opened` is the latest opened date: a later daily must look like any seed. */
export function gameFields(opened: string | SQL) {
  const ofDeal = sql`variant = wins.variant and seed = wins.seed`;
  return {
    ...OWN_FIELDS,
    number: sql<number | null>`(select number from numbers where ${ofDeal})`.as("number"),
    dealDate: sql<string | null>`(select date from dailies where ${ofDeal} and dailies.date <= ${opened})`.as(
      "deal_date",
    ),
    target: sql<number | null>`(select target from deals where ${ofDeal}
      and not exists (select 1 from dailies where ${ofDeal} and dailies.date > ${opened}))`.as("target"),
  };
}

export const unrankedFields = (db: Database, opened: SQL) => ({
  ...gameFields(opened),
  name: players.name,
  ownBest: sql<number | null>`${shortestWin(db, "moveCount", wins)}`.as("own_best"),
});

/** Selects one win with its board's histogram. */
export const selectWin = (db: Database, winId: SQL, opened: SQL) =>
  db
    .select({ ...unrankedFields(db, opened), histogram: boards.histogram })
    .from(wins)
    .leftJoin(players, eq(players.id, wins.player))
    .leftJoin(boards, eq(boards.id, wins.board))
    .where(eq(wins.id, winId));

/** Only other players count towards a rank, so a player's own shorter win is left out. */
export function ranked({ ownBest, ...win }: UnrankedWin, counts: Counts): StoredWin {
  if (win.assisted || ownBest === null) return { ...win, rank: null, betterThan: null };
  const others = counts.total - 1;
  return {
    ...win,
    rank: 1 + counts.below(win.moveCount) - (ownBest < win.moveCount ? 1 : 0),
    betterThan: others > 0 ? Math.floor((100 * counts.above(win.moveCount)) / others) : null,
  };
}

/** Ranks what {@link selectWin} found. */
export const rankedAlone = ({ histogram, ...win }: UnrankedWin & { histogram: Tally | null }): StoredWin =>
  ranked(win, new Counts(histogram ?? {}));

const readWin = compileBatch((db, { winId, opened }: Slots<{ winId: string; opened: string }>) => ({
  reads: [
    selectWin(db, winId, opened),
    db.select({ moves: wins.moves }).from(wins).where(eq(wins.id, winId)),
  ],
}));

export const findWin = query(
  async (db, winId: string, now: number): Promise<(StoredWin & { moves: string }) | undefined> => {
    const [[win], [log]] = await readWin(db, { winId, opened: latestOpened(now) });
    return win && { ...rankedAlone(win), ...log };
  },
);
