import { expect } from "vitest";
import { rows } from "./database.js";

/** Works out a seed's ranks, leaderboard and totals from nothing but its wins, and holds the API to them. */
export async function expectRecount(service, { variant, seed }) {
  const wins = await rows("select * from wins order by move_count, serial");
  const ranked = wins.filter((win) => win.player !== null && !win.assisted);
  const bests = ranked.filter((win) => ranked.find(({ player }) => player === win.player) === win);
  const rankOf = (win) =>
    ranked.includes(win)
      ? 1 + bests.filter((best) => best.player !== win.player && best.move_count < win.move_count).length
      : null;

  const board = await service.read(`/v1/seeds/${variant}/${seed}/leaderboard?limit=100`);
  expect(board.wins.map(({ id, rank }) => [id, rank])).toEqual(bests.map((win) => [win.id, rankOf(win)]));
  expect(board.total).toBe(bests.length);
  expect(board.histogram).toEqual(
    [...Map.groupBy(bests, (win) => win.move_count)].map(([moveCount, { length }]) => ({
      moveCount,
      count: length,
    })),
  );

  const answers = await Promise.all(wins.map((win) => service.read(`/v1/wins/${win.id}`)));
  expect(answers.map(({ rank }) => rank)).toEqual(wins.map(rankOf));
  expect(await rows("select player, wins from records where wins <> 0 order by 1")).toEqual(
    await rows("select player, count(*) as wins from wins where player is not null group by 1 order by 1"),
  );
}

/** Holds every board's histogram and every player's record to a count of the wins, with no empty board left over. */
export async function expectBoardsAndRecords() {
  expect(
    await rows(
      "select boards.id as board, cast(key as integer) as moves, value as count from boards left join json_each(histogram) order by 1, 2",
    ),
  ).toEqual(
    await rows(`select board, moves, count(*) as count
      from (select board, min(move_count) as moves from wins where player is not null and not assisted group by board, player)
      group by 1, 2`),
  );
  expect(
    await rows(`select player, variant, wins, (select count(*) from json_each(wins_by_date)) as dates
      from records where wins <> 0 order by 1, 2`),
  ).toEqual(
    await rows(`select player, variant, count(*) as wins, count(distinct date) as dates
      from wins where player is not null group by 1, 2`),
  );
}
