// Each of these reads one page of an index, so its cost is the same in a league of any size.
import { and, desc, eq, gt, gte, inArray, isNotNull, type SQL, sql } from "drizzle-orm";
import { compileBatch, LIMIT, type Slots } from "../batch.js";
import { Counts } from "../histograms.js";
import { standingsId } from "../keys.js";
import { query } from "../query.js";
import { entries, members, players, scores, standings, type Tally, wins } from "../schema.js";
import { listed } from "../sql.js";

/** A page of standings, from after the row with these stars and this member. */
export interface StandingsPage {
  league: string;
  period: string;
  afterStars: number;
  afterMember: string;
  limit: number;
  /** The member whose row to find as well. */
  reader: string | null;
}

export interface StoredStanding {
  member: string;
  name: string | null;
  sub: string | null;
  stars: number;
  wins: number;
  rank: number;
}

const readStandingsPage = compileBatch((db, page: Slots<StandingsPage & { id: string }>) => {
  const { league, period, afterStars, afterMember } = page;
  const fields = {
    member: members.id,
    name: players.name,
    sub: members.sub,
    stars: scores.stars,
    wins: scores.wins,
  };
  const isAfter = sql`(${scores.stars}, ${scores.member}) < (${afterStars}, ${afterMember})`;
  return {
    reads: [
      db
        .select(fields)
        .from(scores)
        // A removed member may still have scores that wait to be deleted.
        .innerJoin(members, and(eq(members.id, scores.member), isNotNull(members.since)))
        .leftJoin(players, eq(players.id, members.player))
        .where(and(eq(scores.league, league), eq(scores.period, period), isAfter))
        .orderBy(desc(scores.stars), desc(scores.member))
        .limit(LIMIT),
      db
        .select(fields)
        .from(members)
        .leftJoin(scores, and(eq(scores.member, members.id), eq(scores.period, period)))
        .leftJoin(players, eq(players.id, members.player))
        .where(eq(members.id, page.reader)),
      db.select().from(standings).where(eq(standings.id, page.id)),
    ],
  };
});

export const readStandings = query(
  async (
    db,
    page: StandingsPage,
  ): Promise<{ rows: StoredStanding[]; own: StoredStanding | null; total: number }> => {
    const [rows, [own], [stored]] = await readStandingsPage(db, {
      ...page,
      id: standingsId(page.league, page.period),
    });
    const counts = new Counts(stored?.histogram ?? {});
    const ranked = (row: typeof own): StoredStanding => {
      const stars = row.stars ?? 0;
      return { ...row, stars, wins: row.wins ?? 0, rank: 1 + counts.above(stars) };
    };
    return { rows: rows.map(ranked), own: own ? ranked(own) : null, total: counts.total };
  },
);

/** A page of members, from after the one who joined at this moment with this id. */
export interface MembersPage {
  league: string;
  afterMoment: number;
  afterMember: string;
  limit: number;
}

const readMembersPage = compileBatch((db, { league, afterMoment, afterMember }: Slots<MembersPage>) => ({
  reads: [
    db
      .select({
        id: members.id,
        name: players.name,
        sub: members.sub,
        joinedAt: sql<number>`${members.joinedAt}`,
      })
      .from(members)
      .leftJoin(players, eq(players.id, members.player))
      .where(
        and(
          eq(members.league, league),
          sql`(${members.joinedAt}, ${members.id}) > (${afterMoment}, ${afterMember})`,
        ),
      )
      .orderBy(members.joinedAt, members.id)
      .limit(LIMIT),
  ],
}));

export const listMembers = query(async (db, page: MembersPage) => (await readMembersPage(db, page))[0]);

/** For each period, how many members have each number of stars. */
export const readHistograms = query(async (db, league: string, periods: string[]): Promise<Tally[]> => {
  const ids = periods.map((period) => standingsId(league, period));
  const found = await db.select().from(standings).where(inArray(standings.id, ids));
  return ids.map((wanted) => found.find(({ id }) => id === wanted)?.histogram ?? {});
});

export interface FeedPage {
  league: string;
  after: number;
  /** Earlier positions to read again, as a JSON list. */
  awaited: string;
  limit: number;
}

const readFeedPage = compileBatch((db, { league, after, awaited }: Slots<FeedPage>) => {
  const { position, win, date, variant, stars } = entries;
  const { moveCount, assisted, recordedAt } = wins;
  const fields = { position, id: win, date, variant, stars, moveCount, assisted, recordedAt };
  const select = (condition: SQL) =>
    db
      .select({
        ...fields,
        member: sql<string | null>`${members.id}`.as("member"),
        sub: members.sub,
        name: players.name,
      })
      .from(entries)
      .leftJoin(wins, eq(wins.id, win))
      .leftJoin(members, and(eq(members.id, entries.member), gte(date, members.since), sql`${stars} > 0`))
      .leftJoin(players, eq(players.id, members.player))
      .where(and(eq(entries.league, league), condition))
      .orderBy(position);
  return { reads: [select(inArray(position, listed(awaited))), select(gt(position, after)).limit(LIMIT)] };
});

/** One that does not count now, since its member has left or its win was withdrawn, has a `member` of null. */
export type FeedEntry = Awaited<ReturnType<typeof readFeedPage>>[0][number];

/** Gives the awaited entries, and those after the cursor. */
export const readFeed = query(readFeedPage);
