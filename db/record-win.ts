import { and, eq, exists, gt, isNotNull, not, notExists, type SQL, sql } from "drizzle-orm";
import { latestOpened, openDates } from "../engine/calendar.js";
import type { Variant } from "../engine/index.js";
import { compileBatch, type Slots, type Write } from "./batch.js";
import { countIn, demote, shortestWin } from "./boards.js";
import { boardId, memberId, playerTombstone, winId, winTombstone } from "./keys.js";
import { countWin, leaguesOfWin } from "./leagues/scoring.js";
import { isNewPlayer, type Naming, newNaming, saveName } from "./names.js";
import { type Database, query } from "./query.js";
import { players, records, wins } from "./schema.js";
import { adjusted, EMPTY_TALLY, rowIf } from "./sql.js";
import { type Allowance, newTicket, type Ticket, ticketFor } from "./tickets.js";
import { selectTombstones } from "./tombstones.js";
import { rankedAlone, type StoredWin, selectWin } from "./wins.js";

/** A win that the caller has verified. */
export interface NewWin {
  player: string | null;
  /** Null leaves the player's name as it is. */
  name: string | null;
  variant: Variant;
  seed: number;
  date: string | null;
  moves: string;
  moveCount: number;
  score: number | null;
  assisted: boolean;
  /** The league that the win asked to join. */
  league: string | null;
}

export type Recording =
  | { outcome: "created" | "repeated"; win: StoredWin }
  | { outcome: "win-removed" | "player-barred" | "capped" };

type KeyedWin = NewWin &
  Ticket &
  Naming & {
    id: string;
    board: string;
    opened: string;
    firstOpen: string;
    /** The player's id in `league`. */
    member: string | null;
    /** What the win takes of the cap before its leagues do. */
    units: number;
    /** The tombstones that would forbid it, as a JSON list. */
    tombstones: string;
  };

type Win = Slots<KeyedWin>;

/** A log takes one more unit of the cap for each 2 KiB, so that the cap also bounds the database's growth. */
export const LOG_BYTES_A_UNIT = 2048;

/** Stores a win and all that follows from it in one batch. A repeat changes nothing. */
export const recordWin = query(async (db, win: NewWin, allowance: Allowance): Promise<Recording> => {
  const bar = win.player && playerTombstone(win.player);
  const [[granted], buried, [stored]] = await saveWin(db, {
    ...win,
    ...newTicket(allowance),
    ...(await newNaming(win.player, win.name, allowance.now)),
    id: await winId(win),
    board: boardId(win.variant, win.date ?? win.seed),
    opened: latestOpened(allowance.now),
    firstOpen: openDates(allowance.now)[0],
    member: win.league && win.player && (await memberId(win.league, win.player)),
    units: Math.ceil(win.moves.length / LOG_BYTES_A_UNIT),
    tombstones: JSON.stringify([await winTombstone(win), bar]),
  });
  if (stored) return { outcome: granted ? "created" : "repeated", win: rankedAlone(stored) };
  if (buried.some(({ id }) => id === bar)) return { outcome: "player-barred" };
  return { outcome: buried.length > 0 ? "win-removed" : "capped" };
});

const saveWin = compileBatch((db, win: Win) => {
  const buried = selectTombstones(db, win.tombstones);
  const stored = db.select({ id: wins.id }).from(wins).where(eq(wins.id, win.id));
  // A win that was put off counts in the league that it asked to join, though the joining had to wait with it.
  const joinedLate = sql`id = ${win.member} and since > ${win.date}`;
  const ticket = ticketFor(db, win, and(notExists(stored), notExists(buried)), {
    units: sql`${win.units} + (select count(*) from (${leaguesOfWin(win)}))
      + exists (select 1 from members where ${joinedLate})`,
    wins: sql`1`,
    newPlayers: isNewPlayer(db, win.player),
  });
  const held = exists(ticket.find);
  return {
    writes: [
      ...ticket.take,
      saveName(db, win, "player", held),
      addPlayer(db, win, held),
      ...placeOnBoard(db, win, held),
      countInRecord(db, win, held),
      sql`update members set since = ${win.date} where ${joinedLate} and ${held}`,
      ...countWin(win, held),
    ],
    reads: [ticket.find, buried, selectWin(db, win.id, win.opened)],
  };
});

function addPlayer(db: Database, { player: id }: Win, held: SQL): Write {
  const nameless = { id, name: null, nameIsFixed: false, namedAt: null };
  return db
    .insert(players)
    .select(rowIf(players, nameless, and(held, isNotNull(id))))
    .onConflictDoNothing();
}

function placeOnBoard(db: Database, win: Win, held: SQL): Write[] {
  const { id, player, variant, seed, date, board, moveCount, score, assisted, now, moves } = win;
  const isRanked = and(isNotNull(player), not(assisted));
  const isBeaten = and(
    isRanked,
    eq(wins.serial, shortestWin(db, "serial", win)),
    gt(wins.moveCount, moveCount),
  );
  const best = sql`${isRanked} and coalesce(${moveCount} < ${shortestWin(db, "moveCount", win)}, true)`;
  const row = { id, player, variant, seed, date, board, moveCount, score, assisted, best, moves };
  return [
    ...demote(db, and(held, isBeaten)),
    db.insert(wins).select(rowIf(wins, { ...row, serial: sql`null`, recordedAt: now }, held)),
    countIn(and(held, eq(wins.id, id))),
  ];
}

function countInRecord(db: Database, { player, variant, date }: Win, held: SQL): Write {
  const first = { player, variant, wins: 1, winsByDate: adjusted(EMPTY_TALLY, date, 1), kept: EMPTY_TALLY };
  return db
    .insert(records)
    .select(rowIf(records, first, and(held, isNotNull(player))))
    .onConflictDoUpdate({
      target: [records.player, records.variant],
      set: { wins: sql`${records.wins} + 1`, winsByDate: adjusted(records.winsByDate, date, 1) },
    });
}
