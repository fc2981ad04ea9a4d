import { and, eq, exists, isNotNull, notExists, type SQL, sql } from "drizzle-orm";
import { compileBatch, type Slots } from "./batch.js";
import { nameTombstones, playerTombstone } from "./keys.js";
import { type Database, query } from "./query.js";
import { players } from "./schema.js";
import { rowIf } from "./sql.js";
import { type Allowance, newTicket, type Ticket, ticketFor } from "./tickets.js";
import { selectTombstones } from "./tombstones.js";

/** A name that a player is to have, with the tombstones that would forbid it as a JSON list. */
export interface Naming {
  player: string | null;
  name: string | null;
  nameTombstones: string;
  now: number;
}

export async function newNaming(player: string | null, name: string | null, now: number): Promise<Naming> {
  const tombstones = player === null || name === null ? [] : await nameTombstones(player, name);
  return { player, name, nameTombstones: JSON.stringify(tombstones), now };
}

export const selectPlayer = (db: Database, id: string | SQL) =>
  db.select({ name: players.name, nameIsFixed: players.nameIsFixed }).from(players).where(eq(players.id, id));

export const isNewPlayer = (db: Database, id: SQL): SQL =>
  sql`(${id} is not null and ${notExists(selectPlayer(db, id))})`;

/** Whether the name is one that the player may have and does not have yet. A token's overrules their own. */
export function isNewName(db: Database, naming: Slots<Naming>, source: "player" | "token"): SQL {
  const { player, name } = naming;
  const stays =
    source === "token" ? sql`name_is_fixed and name = ${name}` : sql`name_is_fixed or name = ${name}`;
  return sql`(${name} is not null and ${notExists(selectTombstones(db, naming.nameTombstones))}
    and not exists (select 1 from players where id = ${player} and (${stays})))`;
}

/** Gives the player the name if it is new, and puts them on file if they are. */
export function saveName(db: Database, naming: Slots<Naming>, source: "player" | "token", held: SQL) {
  const set = { name: naming.name, nameIsFixed: source === "token", namedAt: naming.now };
  const condition = and(held, isNotNull(naming.player), isNewName(db, naming, source));
  return db
    .insert(players)
    .select(rowIf(players, { id: naming.player, ...set }, condition))
    .onConflictDoUpdate({ target: players.id, set });
}

type Renaming = Ticket & Naming & { bar: string; onlyIfNameless: boolean };

const saveRenaming = compileBatch((db, renaming: Slots<Renaming>) => {
  const { player, onlyIfNameless } = renaming;
  const bar = selectTombstones(db, renaming.bar);
  const isWanted = sql`not (${onlyIfNameless} and (select name from players where id = ${player}) is not null)`;
  const needed = and(isWanted, isNewName(db, renaming, "player"), notExists(bar));
  const ticket = ticketFor(db, renaming, needed, { newPlayers: isNewPlayer(db, player) });
  return {
    writes: [...ticket.take, saveName(db, renaming, "player", exists(ticket.find))],
    reads: [selectPlayer(db, player), bar, selectTombstones(db, renaming.nameTombstones)],
  };
});

export type RenamingOutcome = "renamed" | "name-fixed" | "player-barred" | "name-removed" | "capped";

/** A renaming counts against the day's cap, or a flood of them could spend D1's quota. */
export const renamePlayer = query(
  async (
    db,
    player: string,
    name: string,
    allowance: Allowance,
    { onlyIfNameless } = { onlyIfNameless: false },
  ): Promise<RenamingOutcome> => {
    const [[stored], [barred], [buried]] = await saveRenaming(db, {
      ...newTicket(allowance),
      ...(await newNaming(player, name, allowance.now)),
      bar: JSON.stringify([playerTombstone(player)]),
      onlyIfNameless,
    });
    if (stored?.name === name) return "renamed";
    if (stored?.nameIsFixed) return "name-fixed";
    if (barred) return "player-barred";
    return buried ? "name-removed" : "capped";
  },
);

/** Never refused: each name that can be taken away has been paid for. */
export const clearName = query(async (db, player: string): Promise<void> => {
  await db
    .update(players)
    .set({ name: null, namedAt: null })
    .where(and(eq(players.id, player), isNotNull(players.name)));
});
