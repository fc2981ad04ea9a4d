// The operator's search. An index of names would cost every naming a row, and could not find the middle of a name.
// So a search by name reads a stretch of the players and of the leagues, and says where the next one begins.
import { and, eq, inArray, isNotNull, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { selectLeagues, selectWins } from "./moderation.js";
import { type Database, query } from "./query.js";
import { leagues, players, wins } from "./schema.js";

/** How many rows of each table one search looks at. */
export const STRETCH = 5000;

const MOST_FOUND = 100;

/** The highest rowids that are still to be searched. */
export type SearchPlace = [player: number, league: number];

const selectNames = (db: Database, condition: SQL | undefined) =>
  db
    .select({
      player: players.id,
      name: sql<string>`name`,
      namedAt: players.namedAt,
      row: sql<number>`rowid`,
    })
    .from(players)
    .where(and(isNotNull(players.name), condition))
    .orderBy(sql`rowid desc`);

const isLive = eq(leagues.deleted, false);

/** The players, wins and leagues that have one of a few ids. */
export const findByIds = query(async (db, ids: string[], now: number) => {
  const [names, foundWins, foundLeagues] = await Promise.all([
    selectNames(db, inArray(players.id, ids)),
    selectWins(db, inArray(wins.id, ids), now),
    selectLeagues(db, and(inArray(leagues.id, ids), isLive)),
  ]);
  return { names, wins: foundWins, leagues: foundLeagues, next: null };
});

/** SQLite knows the letter case of ASCII alone, so other letters are tried as they are most often written. */
function holds(name: SQLWrapper, text: string): SQL | undefined {
  const lower = text.toLowerCase();
  const capitalised = lower.replace(/(?<!\p{Letter})\p{Letter}/gu, (first) => first.toUpperCase());
  const spellings = new Set([text, lower, capitalised, text.toUpperCase()]);
  return or(...[...spellings].map((spelling) => sql`instr(lower(${name}), lower(${spelling}))`));
}

const readNewest = (db: Database): Promise<SearchPlace[]> =>
  db.values(
    sql`select coalesce((select max(rowid) from players), 0), coalesce((select max(serial) from leagues), 0)`,
  );

const stretchFrom = (row: SQLWrapper, top: number): SQL =>
  sql`${row} > ${top - STRETCH} and ${row} <= ${top}`;

const nextTop = (top: number, foundRows: number[]): number =>
  foundRows.length === MOST_FOUND ? foundRows[MOST_FOUND - 1] - 1 : Math.max(0, top - STRETCH);

/** The players and leagues in one stretch whose names hold a text. */
export const findByName = query(async (db, text: string, from?: SearchPlace) => {
  const [player, league] = from ?? (await readNewest(db))[0];
  const [names, found] = await Promise.all([
    selectNames(db, and(stretchFrom(sql`rowid`, player), holds(players.name, text))).limit(MOST_FOUND),
    selectLeagues(db, and(stretchFrom(leagues.serial, league), holds(leagues.name, text))).limit(MOST_FOUND),
  ]);
  const next: SearchPlace = [
    nextTop(
      player,
      names.map(({ row }) => row),
    ),
    nextTop(
      league,
      found.map((each) => each.league.serial),
    ),
  ];
  return { names, wins: [], leagues: found, next: next.some((top) => top > 0) ? next : null };
});
