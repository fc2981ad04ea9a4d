import { and, eq, exists, gt, isNotNull, isNull, ne, not, notExists, or, type SQL, sql } from "drizzle-orm";
import type { Variant } from "../engine/index.js";
import { compileBatch, type Slots, type Statement } from "./batch.js";
import { countNewBest, setBest, shortestWin } from "./boards.js";
import { boardId, nameTombstone, winId, winTombstone } from "./keys.js";
import { selectTombstone } from "./moderation.js";
import { type Database, query } from "./query.js";
import { recordChange } from "./records.js";
import { players, records, wins } from "./schema.js";
import { adjusted, EMPTY_TALLY, rowIf } from "./sql.js";
import { type Allowance, newTicket, type Ticket, ticketFor } from "./tickets.js";
import { ranked, type StoredWin, selectWins } from "./wins.js";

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
}

export type Recording =
  { outcome: "created" | "repeated"; win: StoredWin } | { outcome: "removed" } | { outcome: "capped" };

type KeyedWin = NewWin &
  Ticket & {
    id: string;
    board: string;
    recordedAt: number;
    winTombstone: string;
    nameTombstone: string | null;
  };

type Win = Slots<KeyedWin>;

/** Stores a win and all that follows from it in one batch. A repeat changes nothing but a missing name. */
export const recordWin = query(async (db, win: NewWin, allowance: Allowance): Promise<Recording> => {
  const { player, name } = win;
  const [[granted], [buried], [stored]] = await saveWin(db, {
    ...win,
    ...newTicket(allowance),
    id: await winId(win),
    board: boardId(win.variant, win.date ?? win.seed),
    recordedAt: allowance.now,
    winTombstone: await winTombstone(win),
    nameTombstone: player && name && (await nameTombstone(player, name)),
  });
  if (!stored) return { outcome: buried ? "removed" : "capped" };
  return { outcome: granted ? "created" : "repeated", win: ranked(stored) };
});

const saveWin = compileBatch((db, win: Win) => {
  const tombstone = selectTombstone(db, win.winTombstone);
  const ticket = ticketFor(db, win, and(not(isStored(db, win)), notExists(tombstone)));
  const held = exists(ticket.find);
  return {
    writes: [
      ticket.take,
      ...savePlayer(db, win, held),
      ...placeOnBoard(db, win, held),
      countInRecord(db, win, held),
    ],
    reads: [ticket.find, tombstone, selectWins(db, eq(wins.id, win.id))],
  };
});

function isStored(db: Database, { id }: Win): SQL {
  return exists(db.select({ id: wins.id }).from(wins).where(eq(wins.id, id)));
}

function savePlayer(db: Database, win: Win, held: SQL): Statement[] {
  const { player: id, name } = win;
  const add = (name: SQL | null, condition: SQL | undefined) =>
    db.insert(players).select(rowIf(players, { id, name }, and(isNotNull(id), condition)));
  const isAllowed = and(isNotNull(name), notExists(selectTombstone(db, win.nameTombstone)));
  const setName = add(name, and(isAllowed, or(held, isStored(db, win)))).onConflictDoUpdate({
    target: players.id,
    set: { name },
    // A repeat may be an old request sent late, so it must not undo a renaming.
    setWhere: or(isNull(players.name), and(held, ne(players.name, name))),
  });
  return [setName, add(null, held).onConflictDoNothing()];
}

function placeOnBoard(db: Database, win: Win, held: SQL): Statement[] {
  const { id, player, variant, seed, date, board, moveCount, score, assisted, recordedAt, moves } = win;
  const isRanked = and(isNotNull(player), not(assisted));
  const isBeaten = and(
    isRanked,
    eq(wins.serial, shortestWin(db, "serial", win)),
    gt(wins.moveCount, moveCount),
  );
  const best = sql`${isRanked} and coalesce(${moveCount} < ${shortestWin(db, "moveCount", win)}, true)`;
  const row = { id, player, variant, seed, date, board, moveCount, score, assisted, best, recordedAt, moves };
  return [
    ...setBest(db, and(held, isBeaten), false),
    db.insert(wins).select(rowIf(wins, { ...row, serial: sql`null` }, held)),
    countNewBest(db, moveCount, and(held, eq(wins.id, id), eq(wins.best, true))),
  ];
}

function countInRecord(db: Database, { player, variant, date }: Win, held: SQL): Statement {
  const first = { player, variant, wins: 1, winsByDate: adjusted(EMPTY_TALLY, date, 1) };
  return db
    .insert(records)
    .select(rowIf(records, first, and(held, isNotNull(player))))
    .onConflictDoUpdate({ target: [records.player, records.variant], set: recordChange(date, 1) });
}
