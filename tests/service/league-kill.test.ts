import { join } from "node:path";
import { expect, it } from "vitest";
import { lengthen } from "../../bench/service/lengthen.js";
import { writeDeals } from "../../cli/library/files.js";
import { createClient } from "../../client/index.js";
import { utcDate } from "../../engine/calendar.js";
import { cliAt, GAME, NUMBER_ONE, serveIn, workingFolder } from "./serve.js";

it("has standings that equal a recount after it is killed under load", async () => {
  const folder = workingFolder();
  const date = utcDate(Date.now());
  const daily = { ...NUMBER_ONE, seed: GAME.seed, number: null, date, solution: GAME.moves, target: 108 };
  writeDeals(join(folder, "library"), GAME.variant, [daily]);
  const cli = await cliAt(Date.now());
  const serve = () => serveIn(folder, ["--library", "library", "--no-rate-limit"], { cli });

  const first = await serve();
  const owner = createClient(first.url, { player: crypto.randomUUID() });
  const { id } = await owner.createLeague({ name: "Club" });

  const [twoStars, threeStars] = [4, 2].map((extra) => lengthen(GAME, extra));
  const players = [];
  async function playUntilDead() {
    for (;;) {
      const player = crypto.randomUUID();
      const turn = players.push(player);
      if (turn === 60) first.killAll();
      const client = createClient(first.url, { player });
      await client.submitWin({ ...GAME, league: id });
      await client.submitWin(turn % 2 === 0 ? twoStars : threeStars);
      if (turn % 5 === 0) await client.leaveLeague(id);
      if (turn % 7 === 0) await client.erase();
    }
  }
  await Promise.allSettled(Array.from({ length: 12 }, playUntilDead));
  await first.ended;

  const { url } = await serve();
  const recount = [];
  for (const player of players) {
    const { leagues, wins } = await createClient(url, { player }).myData();
    if (leagues.length > 0)
      recount.push({ member: leagues[0].member, stars: Math.max(0, ...wins.map((win) => win.stars)) });
  }
  const expected = recount
    .filter(({ stars }) => stars > 0)
    .map((row) => ({ ...row, rank: 1 + recount.filter(({ stars }) => stars > row.stars).length }))
    .sort((a, b) => b.stars - a.stars || b.member.localeCompare(a.member));
  const stranger = createClient(url);
  expect(expected.length).toBeGreaterThan(20);
  expect((await stranger.league(id)).members).toBe(recount.length);
  expect(await stranger.standings(id, { period: date, limit: 100 })).toMatchObject({
    rows: expected,
    total: expected.length,
  });
});
