import { and, eq, exists, isNotNull, notExists, or, type SQL, sql } from "drizzle-orm";
import { addDays, datesBetween, openDates } from "../../engine/calendar.js";
import { compileBatch, type Slots } from "../batch.js";
import { memberId, memberTombstone, playerTombstone } from "../keys.js";
import { isNewName, isNewPlayer, type Naming, newNaming, saveName, selectPlayer } from "../names.js";
import { type Database, query } from "../query.js";
import { leagues, members } from "../schema.js";
import { adjusted, monthOf } from "../sql.js";
import { type Allowance, newTicket, type Ticket, ticketFor } from "../tickets.js";
import { selectTombstones } from "../tombstones.js";
import { countEarlierWins, membersOn } from "./scoring.js";

/** Each league that a player is in adds to the cost of their every win. */
export const MAX_JOINED = 10;

/** `sub` and `name` come from a signed league's token. */
export interface Applicant {
  league: string;
  player: string;
  sub: string | null;
  name: string | null;
}

export type JoinRefusal =
  "unknown-league" | "player-barred" | "member-removed" | "joining-closed" | "too-many-leagues" | "capped";

export type Joining =
  { outcome: "member"; member: { id: string; name: string | null } } | { outcome: JoinRefusal };

type Application = Applicant &
  Ticket &
  Naming & {
    member: string;
    since: string;
    /** These two are JSON lists. */
    dates: string;
    tombstones: string;
  };

/** Makes a player a member, and counts what they have won of the open dailies. For a member, it writes nothing. */
export const joinLeague = query(async (db, applicant: Applicant, allowance: Allowance): Promise<Joining> => {
  const { player } = applicant;
  const member = await memberId(applicant.league, player);
  const bar = playerTombstone(player);
  const open = openDates(allowance.now);
  const [[league], [membership], [stored], buried] = await saveMember(db, {
    ...newTicket(allowance),
    ...(await newNaming(player, applicant.name, allowance.now)),
    ...applicant,
    member,
    since: open[0],
    // One more, since a date may open, and be won, between this request's clock and its batch.
    dates: JSON.stringify(datesBetween(open[0], addDays(open[0], open.length))),
    tombstones: JSON.stringify([bar, memberTombstone(applicant.league, member)]),
  });
  if (!league) return { outcome: "unknown-league" };
  if (membership) return { outcome: "member", member: { id: member, name: stored?.name ?? null } };
  if (buried.length > 0)
    return { outcome: buried.some(({ id }) => id === bar) ? "player-barred" : "member-removed" };
  if (!league.joining) return { outcome: "joining-closed" };
  return { outcome: league.joined >= MAX_JOINED ? "too-many-leagues" : "capped" };
});

const selectMembership = (db: Database, member: SQL) =>
  db
    .select({ id: members.id })
    .from(members)
    .where(and(eq(members.id, member), isNotNull(members.since)));

const saveMember = compileBatch((db, application: Slots<Application>) => {
  const { league, player, member, sub, since, dates, now } = application;
  const isThisLeague = and(eq(leagues.id, league), eq(leagues.deleted, false));
  const membership = selectMembership(db, member);
  const buried = selectTombstones(db, application.tombstones);
  const joined = sql<number>`(
    select count(*) from members cross join leagues as other on other.id = members.league
    where player = ${player} and since > '' and not other.deleted)`;

  const isOpenToThem = exists(
    db
      .select({ id: leagues.id })
      .from(leagues)
      .where(and(isThisLeague, eq(leagues.joining, true))),
  );
  const mayJoin = and(notExists(membership), isOpenToThem, notExists(buried), sql`${joined} < ${MAX_JOINED}`);
  const isRenamed = and(exists(membership), isNewName(db, application, "token"));
  const ticket = ticketFor(db, application, or(mayJoin, isRenamed), {
    units: sql`1 + iif(${exists(membership)}, 0, ${dailiesWon(application)})`,
    newPlayers: sql`${isNewName(db, application, "token")} and ${isNewPlayer(db, player)}`,
  });
  const held = exists(ticket.find);
  const days = sql`select ${player} as player, value as date from json_each(${dates}) where ${held}`;

  return {
    writes: [
      ...ticket.take,
      saveName(db, application, "token", held),
      db
        .update(leagues)
        .set({ members: sql`members + 1`, joins: adjusted(leagues.joins, monthOf(now), 1) })
        .where(and(isThisLeague, held, notExists(membership))),
      sql`insert into members (id, league, player, sub, since, joined_at)
        select ${member}, ${league}, ${player}, ${sub}, ${since}, ${now} where ${held}
        on conflict do update set sub = excluded.sub, since = excluded.since, joined_at = excluded.joined_at
        where since is null`,
      ...countEarlierWins(membersOn(days, eq(members.id, member))),
    ],
    reads: [
      db
        .select({ joining: leagues.joining, joined: joined.as("joined") })
        .from(leagues)
        .where(isThisLeague),
      membership,
      selectPlayer(db, player),
      buried,
    ],
  };
});

/** How many of the league's open dailies the player has won. Counting each costs what counting a new win does. */
function dailiesWon({ league, player, dates }: Slots<Application>): SQL {
  return sql`(
    select count(*) from records, json_each(${dates}) as day
    where player = ${player} and wins_by_date -> ('$."' || day.value || '"') is not null
      and instr((select variants from leagues where id = ${league}), json_quote(variant)))`;
}
