import { type SQL, sql } from "drizzle-orm";

export type Stars = 1 | 2 | 3;

/** The engine's `starsOf` in SQL, for a row of `wins` whose deal is no secret. */
export const STARS: SQL<Stars> = sql`iif(wins.assisted, 1,
  iif(wins.move_count > (select target from deals where variant = wins.variant and seed = wins.seed), 2, 3))`;

/** The serial of a player's win with the most stars on a board. An assisted one will do. */
export const finestWin = (player: SQL, board: SQL): SQL => sql`(
  select serial from wins as own where own.player = ${player} and own.board = ${board}
  order by own.assisted, own.move_count limit 1)`;
