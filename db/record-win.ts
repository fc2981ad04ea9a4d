import { and, eq, exists, gt, isNull, ne, notExists, or, type SQL, sql } from "drizzle-orm";
import type { Variant } from "../engine/index.js";
import { countNewBest, setBest, shortestWin } from "./boards.js";
import { boardId, nameTombstone, winId, winTombstone } from "./keys.js";
import { selectTombstone } from "./moderation.js";
import { type Database, query } from "./query.js";
import { recordChange } from "./records.js";
import { players, records, wins } from "./schema.js";
import { rowIf, type Statement, writeThenRead } from "./sql.js";
import { type Allowance, ticketFor } from "./tickets.js";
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

type KeyedWin = NewWin & { id: string; board: string; recordedAt: Date };
type PlayersWin = KeyedWin & { player: string };

/** Stores a win and all that follows from it in one batch. A repeat changes nothing but a missing name. */
export const recordWin = query(async (db, game: NewWin, allowance: Allowance): Promise<Recording> => {
  const win: KeyedWin = {
    ...game,
    id: await winId(game),
    board: boardId(game.variant, game.date ?? game.seed),
    recordedAt: new Date(allowance.now),
  };
  const tombstone = selectTombstone(db, await winTombstone(win));
  const ticket = ticketFor(db, allowance, and(notExists(selectId(db, win)), notExists(tombstone)));
  const held = exists(ticket.find);

  const { player } = win;
  const writes =
    player === null ? [insertWin(db, win, false, held)] : await playersWrites(db, { ...win, player }, held);
  const [[granted], [buried], [stored]] = await writeThenRead(
    db,
    [ticket.take, ...writes],
    [ticket.find, tombstone, selectWins(db, eq(wins.id, win.id))],
  );
  if (!stored) return { outcome: buried ? "removed" : "capped" };
  return { outcome: granted ? "created" : "repeated", win: ranked(stored) };
});

const selectId = (db: Database, { id }: KeyedWin) =>
  db.select({ id: wins.id }).from(wins).where(eq(wins.id, id));

const insertWin = (db: Database, win: KeyedWin, best: boolean | SQL, held: SQL) =>
  db.insert(wins).select(rowIf(wins, { ...win, serial: sql`null`, best }, held));

async function playersWrites(db: Database, win: PlayersWin, held: SQL): Promise<Statement[]> {
  return [...(await savePlayer(db, win, held)), ...placeOnBoard(db, win, held), countInRecord(db, win, held)];
}

async function savePlayer(db: Database, win: PlayersWin, held: SQL): Promise<Statement[]> {
  const { player: id, name } = win;
  const add = (name: string | null, condition: SQL | undefined) =>
    db.insert(players).select(rowIf(players, { id, name }, condition));
  const addNameless = add(null, held).onConflictDoNothing();
  if (name === null) return [addNameless];

  // A repeat may be an old request sent late, so it must not undo a renaming.
  const isAllowed = notExists(selectTombstone(db, await nameTombstone(id, name)));
  const setName = add(name, and(isAllowed, or(held, exists(selectId(db, win))))).onConflictDoUpdate({
    target: players.id,
    set: { name },
    setWhere: or(isNull(players.name), and(held, ne(players.name, name))),
  });
  return [setName, addNameless];
}

function placeOnBoard(db: Database, win: PlayersWin, held: SQL): Statement[] {
  if (win.assisted) return [insertWin(db, win, false, held)];
  const beaten = and(
    held,
    eq(wins.serial, shortestWin(db, "serial", win)),
    gt(wins.moveCount, win.moveCount),
  );
  const isBest = sql`coalesce(${win.moveCount} < ${shortestWin(db, "moveCount", win)}, true)`;
  return [
    ...setBest(db, beaten, false),
    insertWin(db, win, isBest, held),
    countNewBest(db, win.moveCount, and(held, eq(wins.id, win.id), eq(wins.best, true))),
  ];
}

function countInRecord(db: Database, { player, variant, date }: PlayersWin, held: SQL): Statement {
  return db
    .insert(records)
    .select(rowIf(records, { player, variant, wins: 1, winsByDate: date ? { [date]: 1 } : {} }, held))
    .onConflictDoUpdate({ target: [records.player, records.variant], set: recordChange(date, 1) });
}
