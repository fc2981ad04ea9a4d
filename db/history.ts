// A player's own wins, newest first.
import { and, desc, eq, lt, type SQL, sql } from "drizzle-orm";
import { latestOpened } from "../engine/calendar.js";
import { compileBatch, LIMIT, type Slots } from "./batch.js";
import { Counts } from "./histograms.js";
import { query } from "./query.js";
import { boards, players, wins } from "./schema.js";
import {
  gameFields,
  ranked,
  type SerialPage,
  type StoredGame,
  type StoredWin,
  unrankedFields,
} from "./wins.js";

/** The bytes of histograms after which a page of ranked wins ends early. Parsing more would take its 10 ms. */
const HISTOGRAM_BUDGET = 128 * 1024;

type OwnPage = Required<SerialPage> & { owner: string; opened: string };

const ownPage = (
  owner: string,
  { before = Number.MAX_SAFE_INTEGER, limit }: SerialPage,
  now: number,
): OwnPage => ({
  owner,
  before,
  limit,
  opened: latestOpened(now),
});

const onPage = ({ owner, before }: Slots<OwnPage>): SQL | undefined =>
  and(eq(wins.player, owner), lt(wins.serial, before));

const readOwnWins = compileBatch((db, page: Slots<OwnPage>) => {
  const newest = db
    .select({ serial: wins.serial, board: wins.board })
    .from(wins)
    .where(onPage(page))
    .orderBy(desc(wins.serial))
    .limit(LIMIT);
  const bytesBefore = sql`total(length(histogram)) over (order by latest desc rows between unbounded preceding and 1 preceding)`;
  const fitting = sql`(select id, ${bytesBefore} < ${HISTOGRAM_BUDGET} as fits
    from (select board as id, max(serial) as latest from ${newest} group by board) cross join boards using (id)) as page`;
  return {
    reads: [
      db
        .select({ ...unrankedFields(db, page.opened), board: wins.board })
        .from(wins)
        .leftJoin(players, eq(players.id, wins.player))
        .where(onPage(page))
        .orderBy(desc(wins.serial))
        .limit(LIMIT),
      db
        .select({ board: sql<string>`page.id`, histogram: boards.histogram })
        .from(fitting)
        .leftJoin(boards, sql`page.fits and boards.id = page.id`),
    ],
  };
});

/**
 * Of the wins that it `found`, ranks as many as the budget allows, and always the first. Each board's histogram
 * is fetched once, however many of them stand on it.
 */
export const listPlayerWins = query(
  async (
    db,
    owner: string,
    page: SerialPage,
    now: number,
  ): Promise<{ ranked: StoredWin[]; found: number }> => {
    const [found, fetched] = await readOwnWins(db, ownPage(owner, page, now));
    const counts = new Map(
      fetched.map(({ board, histogram }) => [board, histogram && new Counts(histogram)]),
    );
    const end = found.findIndex(({ board }) => counts.get(board) === null);
    return {
      ranked: found
        .slice(0, end < 0 ? found.length : end)
        .map(({ board, ...win }) => ranked(win, counts.get(board) ?? new Counts({}))),
      found: found.length,
    };
  },
);

const readOwnGames = compileBatch((db, page: Slots<OwnPage>) => ({
  reads: [
    db.select(gameFields(page.opened)).from(wins).where(onPage(page)).orderBy(desc(wins.serial)).limit(LIMIT),
  ],
}));

export const listPlayerGames = query(
  async (db, owner: string, page: SerialPage, now: number): Promise<StoredGame[]> =>
    (await readOwnGames(db, ownPage(owner, page, now)))[0],
);

const readOwnLogs = compileBatch((db, page: Slots<OwnPage>) => ({
  reads: [
    db
      .select({ ...gameFields(page.opened), moves: wins.moves })
      .from(wins)
      .where(onPage(page))
      .orderBy(desc(wins.serial))
      .limit(LIMIT),
  ],
}));

export const listPlayerLogs = query(
  async (db, owner: string, page: SerialPage, now: number): Promise<(StoredGame & { moves: string })[]> =>
    (await readOwnLogs(db, ownPage(owner, page, now)))[0],
);
