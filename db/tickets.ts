// A write that the day's cap may refuse pays beforehand. One that is dearer than a plain win takes several units.
import { and, eq, type SQL, sql } from "drizzle-orm";
import { DAY } from "../engine/calendar.js";
import type { Slots, Write } from "./batch.js";
import type { Database } from "./query.js";
import { usage } from "./schema.js";

const LEAGUES_A_DAY = 20;

/** How much may be written on a day, and when and from where this write arrived. */
export interface Allowance {
  cap: number;
  now: number;
  /** The counter of the caller's address; null if addresses are not limited. */
  slot: number | null;
  addressCap: number;
}

export interface Ticket extends Allowance {
  day: number;
  /** New for each attempt, or a retry would find the last one's ticket and write again. */
  ticket: string;
}

/** What a write takes of the cap, and what it adds to the day's figures. */
interface Price {
  units: SQL;
  wins: SQL;
  newPlayers: SQL;
  leagues: SQL;
}

const PLAIN: Price = { units: sql`1`, wins: sql`0`, newPlayers: sql`0`, leagues: sql`0` };

/** D1's quota begins anew at midnight UTC. */
export const dayOf = (now: number): number => Math.floor(now / DAY);

export const newTicket = (allowance: Allowance): Ticket => ({
  ...allowance,
  day: dayOf(allowance.now),
  // It need only differ from the last one, and unlike crypto's numbers these can be drawn at start-up.
  ticket: String(Math.random()),
});

/**
 * Decides once, inside a batch, whether its writes happen: only if they are `needed`, and both the day's cap
 * and the address's share have room. `take` goes first, and each later statement asks whether `find` finds the
 * ticket, so they are free to change the very rows that `needed` looked at.
 */
export function ticketFor(
  db: Database,
  slots: Slots<Ticket>,
  needed: SQL | undefined,
  price: Partial<Price> = {},
) {
  const { day, cap, slot, addressCap, ticket } = slots;
  const { units, wins, newPlayers, leagues } = { ...PLAIN, ...price };
  const find = db
    .select({ day: usage.day })
    .from(usage)
    .where(and(eq(usage.day, day), eq(usage.ticket, ticket)));

  // An address stops once it holds more than is left for all others: at half the cap, if it is alone.
  const countForDay = sql`
    with request as materialized (
      select ${units} as units, ${cap} - coalesce(usage.used, 0) as room,
        coalesce(shares.used, 0) as own, coalesce(shares.leagues, 0) + ${leagues} as leagues
      from (select 1)
      left join usage on usage.day = ${day}
      left join shares on shares.slot = ${slot} and shares.day = ${day}
      where ${needed})
    insert into usage (day, used, ticket, wins, new_players)
    select ${day}, units, ${ticket}, ${wins}, ${newPlayers} from request
    where units <= room and (${slot} is null
      or own + units <= min(${addressCap}, room - units + 1) and leagues <= ${LEAGUES_A_DAY})
    on conflict do update set used = used + excluded.used, ticket = excluded.ticket,
      wins = wins + excluded.wins, new_players = new_players + excluded.new_players`;

  const countForAddress = sql`
    insert into shares (slot, day, used, leagues)
    select ${slot}, ${day}, ${units}, ${leagues} where ${slot} is not null and exists ${find}
    on conflict do update set day = excluded.day,
      used = excluded.used + iif(day = excluded.day, used, 0),
      leagues = excluded.leagues + iif(day = excluded.day, leagues, 0)`;

  return { take: [countForDay, countForAddress] satisfies Write[], find };
}
