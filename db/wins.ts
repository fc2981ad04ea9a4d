import { and, desc, eq, lt, type SQL, sql } from "drizzle-orm";
import { latestOpened } from "../engine/calendar.js";
import type { Variant } from "../engine/index.js";
import { compileBatch, type Slots } from "./batch.js";
import { shortestWin } from "./boards.js";
import type { StoredDeal } from "./deals.js";
import { countAround } from "./histograms.js";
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
const OWN_FIELDS = { serial, id, player, variant, seed, date, moveCount, score, assisted, recordedAt };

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

const unrankedFields = (db: Database, opened: SQL) => ({
  ...gameFields(opened),
  name: players.name,
  ownBest: sql<number | null>`${shortestWin(db, "moveCount", wins)}`.as("own_best"),
});

/** Selects one win with what {@link ranked} needs. */
export const selectWin = (db: Database, winId: SQL, opened: SQL) =>
  db
    .select({ ...unrankedFields(db, opened), histogram: boards.histogram })
    .from(wins)
    .leftJoin(players, eq(players.id, wins.player))
    .leftJoin(boards, eq(boards.id, wins.board))
    .where(eq(wins.id, winId));

/** Only other players count towards a rank, so a player's own shorter win is left out. */
export function ranked({ histogram, ownBest, ...win }: UnrankedWin & { histogram: Tally | null }): StoredWin {
  if (win.assisted || ownBest === null || histogram === null) return { ...win, rank: null, betterThan: null };
  const { below, above, total } = countAround(histogram, win.moveCount);
  return {
    ...win,
    rank: 1 + below - (ownBest < win.moveCount ? 1 : 0),
    betterThan: total > 1 ? Math.floor((100 * above) / (total - 1)) : null,
  };
}

const readWin = compileBatch((db, { winId, opened }: Slots<{ winId: string; opened: string }>) => ({
  reads: [
    selectWin(db, winId, opened),
    db.select({ moves: wins.moves }).from(wins).where(eq(wins.id, winId)),
  ],
}));

export const findWin = query(
  async (db, winId: string, now: number): Promise<(StoredWin & { moves: string }) | undefined> => {
    const [[win], [log]] = await readWin(db, { winId, opened: latestOpened(now) });
    return win && { ...ranked(win), ...log };
  },
);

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

const LIMIT = sql.placeholder("limit");

const readOwnWins = compileBatch((db, page: Slots<OwnPage>) => {
  const newest = db
    .select({ serial, board: wins.board })
    .from(wins)
    .where(onPage(page))
    .orderBy(desc(serial))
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
        .orderBy(desc(serial))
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
    const histograms = new Map(fetched.map(({ board, histogram }) => [board, histogram]));
    const end = found.findIndex(({ board }) => histograms.get(board) === null);
    return {
      ranked: found
        .slice(0, end < 0 ? found.length : end)
        .map(({ board, ...win }) => ranked({ ...win, histogram: histograms.get(board) ?? null })),
      found: found.length,
    };
  },
);

const readOwnGames = compileBatch((db, page: Slots<OwnPage>) => ({
  reads: [
    db.select(gameFields(page.opened)).from(wins).where(onPage(page)).orderBy(desc(serial)).limit(LIMIT),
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
      .orderBy(desc(serial))
      .limit(LIMIT),
  ],
}));

export const listPlayerLogs = query(
  async (db, owner: string, page: SerialPage, now: number): Promise<(StoredGame & { moves: string })[]> =>
    (await readOwnLogs(db, ownPage(owner, page, now)))[0],
);

/** A page of a board, from after the win with this move count and serial. */
export interface BoardPage {
  board: string;
  afterCount: number;
  afterSerial: number;
  limit: number;
  /** Whose best win to find as well. */
  reader: string | null;
}

const readBoardPage = compileBatch((db, page: Slots<BoardPage>) => {
  const { board, afterCount, afterSerial, reader } = page;
  const select = (condition: SQL | undefined) =>
    db
      .select({ ...OWN_FIELDS, name: players.name })
      .from(wins)
      .leftJoin(players, eq(players.id, wins.player))
      .where(condition);
  // Spelt as in the partial index, which a bound value would not be sure to match.
  const isOnBoard = and(eq(wins.board, board), sql`${wins.best} = 1`);
  // Two ranges, because SQLite seeks by the serial only among equal move counts.
  const tied = select(and(isOnBoard, eq(moveCount, afterCount), sql`${serial} > ${afterSerial}`));
  const longer = select(and(isOnBoard, sql`${moveCount} > ${afterCount}`));
  return {
    reads: [
      tied.orderBy(serial).limit(LIMIT),
      longer.orderBy(moveCount, serial).limit(LIMIT),
      select(eq(serial, shortestWin(db, "serial", { player: reader, board }))),
      db.select().from(boards).where(eq(boards.id, board)),
    ],
  };
});

/** A page of a board, its reader's win and its histogram, as they were at one moment. */
export const readBoard = query(
  async (
    db,
    page: BoardPage,
    deal: Pick<StoredDeal, "number" | "date" | "target">,
  ): Promise<{ top: StoredWin[]; own: StoredWin | null; histogram: Tally }> => {
    const [tied, longer, [own], [stored]] = await readBoardPage(db, page);
    const histogram = stored?.histogram ?? {};
    const rank = (win: typeof own): StoredWin =>
      ranked({
        ...win,
        number: deal.number,
        dealDate: deal.date,
        target: deal.target,
        ownBest: win.moveCount,
        histogram,
      });
    return {
      top: [...tied, ...longer].slice(0, page.limit).map(rank),
      own: own ? rank(own) : null,
      histogram,
    };
  },
);
