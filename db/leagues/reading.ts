// Each of these reads one page of an index, so its cost is the same in a league of any size.
import { and, desc, eq, gt, gte, sql } from "drizzle-orm";
import { compileBatch, LIMIT, type Slots } from "../batch.js";
import { Counts } from "../histograms.js";
import { standingsId } from "../keys.js";
import { query } from "../query.js";
import { entries, members, players, scores, standings, wins } from "../schema.js";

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
        .innerJoin(members, eq(members.id, scores.member))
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

export interface FeedPage {
  league: string;
  after: number;
  limit: number;
}

const readFeedPage = compileBatch((db, { league, after }: Slots<FeedPage>) => {
  const { position, win, date, variant, stars } = entries;
  const { moveCount, assisted, recordedAt } = wins;
  return {
    reads: [
      db
        .select({
          position,
          win,
          date,
          variant,
          stars,
          moveCount,
          assisted,
          recordedAt,
          member: members.id,
          sub: members.sub,
          name: players.name,
        })
        .from(entries)
        .innerJoin(wins, eq(wins.id, win))
        .leftJoin(members, and(eq(members.id, entries.member), gte(date, members.since)))
        .leftJoin(players, eq(players.id, members.player))
        .where(and(eq(entries.league, league), gt(position, after)))
        .orderBy(position)
        .limit(LIMIT),
    ],
  };
});

/** An entry that no longer counts, since its member left, has a `member` of null. */
export const readFeed = query(async (db, page: FeedPage) => (await readFeedPage(db, page))[0]);
