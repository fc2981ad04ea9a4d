import { type SQL, sql } from "drizzle-orm";

export type Stars = 1 | 2 | 3;

/** The engine's `starsOf` in SQL, for a row of `wins` whose deal is no secret. */
export const STARS: SQL<Stars> = sql`iif(wins.assisted, 1,
  iif(wins.move_count > (select target from deals where variant = wins.variant and seed = wins.seed), 2, 3))`;

/** The serial of a player's win with the most stars on a board. An assisted one will do. */
export const finestWin = (player: SQL, board: SQL): SQL => sql`(
  select serial from wins as own where own.player = ${player} and own.board = ${board}
  order by own.assisted, own.move_count limit 1)`;

/** A grade is a win's move count, plus this if it was assisted. So the lowest grade has the most stars. */
const ASSISTED = 10_000;

export const GRADE: SQL<number> = sql.raw(`(assisted * ${ASSISTED} + move_count)`) as SQL<number>;

export const readGrade = (grade: number): { assisted: boolean; moveCount: number } => ({
  assisted: grade >= ASSISTED,
  moveCount: grade % ASSISTED,
});

/** For a row of `records`: its player's best grade on a date's or a seed's board, of expired wins too. */
export function bestGrade(dateOrSeed: SQL): SQL<number | null> {
  const kept = sql`records.kept ->> ('$."' || ${dateOrSeed} || '"')`;
  const stored = sql`(select ${GRADE} from wins
    where player = records.player and board = records.variant || '/' || ${dateOrSeed}
    order by assisted, move_count limit 1)`;
  return sql`iif(${kept} is null, ${stored}, min(${kept}, coalesce(${stored}, ${kept})))`;
}
