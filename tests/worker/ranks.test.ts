import { env } from "cloudflare:workers";
import fc from "fast-check";
import { expect, it } from "vitest";
import { growCrowd } from "../../bench/service/crowd.js";
import { costOf } from "../../bench/service/meter.js";
import { costOfVisit } from "../../bench/service/rows.js";
import { load, proven, rows } from "./support/database.js";
import { OTHER_SPIDER, SPIDER, spiderIn } from "./support/games.js";
import { expectRecount } from "./support/recount.js";
import { newService, setClock } from "./support/service.js";

const service = newService();
const BOARD = "/v1/seeds/spider-1/1/leaderboard";

it("ranks each player's best; equals share a rank and are listed earliest first", async () => {
  for (const [name, moveCount] of [
    ["Dan", 1000],
    ["Cy", 110],
    ["Bob", 120],
    ["Ada", 108],
    ["Bob", 110],
    ["Ada", 130],
  ]) {
    await service.submit(name, { ...spiderIn(moveCount), name });
  }
  await service.submit("Eve", { ...SPIDER, assisted: true });

  const { wins, total, histogram } = await service.read(BOARD);
  expect(wins.map(({ rank, name, moveCount }) => `${rank} ${name} ${moveCount}`)).toEqual([
    "1 Ada 108",
    "2 Cy 110",
    "2 Bob 110",
    "4 Dan 1000",
  ]);
  expect(total).toBe(4);
  expect(histogram).toEqual([
    { moveCount: 108, count: 1 },
    { moveCount: 110, count: 2 },
    { moveCount: 1000, count: 1 },
  ]);
  expect(await service.read(`${BOARD}?limit=1`)).toMatchObject({ wins: [wins[0]], total, histogram });
});

it("does not count a player's own better win against a worse one", async () => {
  await service.submit("ada", spiderIn(108));
  expect((await service.win("ada", spiderIn(120))).rank).toBe(1);
  await service.submit("bob", spiderIn(110));
  expect((await service.win("ada", spiderIn(120))).rank).toBe(2);
});

it("equals a full recount after racing wins, erasures and removals", async () => {
  const games = [106, 108, 110, 112, 114, 1000].map(spiderIn);
  // The same length as the first game, by another line.
  games.push({ ...SPIDER, moves: SPIDER.moves.replace("6-10 3-5", "3-5 6-10") });
  const player = fc.nat(5);
  const submit = fc.tuple(fc.option(player, { nil: undefined }), fc.constantFrom(...games), fc.nat(4)).map(
    ([as, game, help]) =>
      () =>
        service.submit(as, { ...game, assisted: help === 0 }),
  );
  const erase = player.map((as) => () => service.erase(as));
  const remove = fc.nat().map((pick) => (ids) => service.removeWin(ids[pick % ids.length]));
  const step = fc.oneof(
    { arbitrary: submit, weight: 10 },
    { arbitrary: erase, weight: 1 },
    { arbitrary: remove, weight: 3 },
  );

  for (const [index, race] of fc
    .sample(fc.array(step, { minLength: 12, maxLength: 16 }), { seed: 5, numRuns: 16 })
    .entries()) {
    const ids = (await rows("select id from wins order by id")).map(({ id }) => id);
    await Promise.all(race.map((run) => run(ids)));
    await expectRecount(service, SPIDER);
    // Or the players would run out of logs that they may still send.
    if (index % 4 === 3) await rows("delete from tombstones");
  }
  expect((await service.read(BOARD)).total).toBeGreaterThan(2);
});

it("reads and writes as many rows beside 20,000 wins as beside 200", async () => {
  const date = "2026-12-25";
  setClock(date);
  await load([proven(SPIDER, date)]);
  const costs = [];
  for (const size of [200, 20_000]) {
    await growCrowd(env.DB, { ...SPIDER, date }, size);
    await service.submit(size, spiderIn(108));
    const steps = Object.entries(await costOfVisit(env.DB, SPIDER, date));
    costs.push(Object.fromEntries(steps.map(([step, { read, written }]) => [step, { read, written }])));
  }
  expect(costs[1]).toEqual(costs[0]);
  expect(costs[1].leaderboard.read).toBeLessThan(50);
});

it("reads as many rows for a player's sixtieth win on a deal as for the thirtieth", async () => {
  const costs = [];
  for (let count = 1; count <= 60; count++) {
    const cost = await costOf(env.DB, async (DB) => {
      const metered = newService({ DB });
      await metered.submit("ada", { ...spiderIn(400 - 2 * count), assisted: count % 2 === 1 });
      if (count % 30 === 0)
        for (const path of ["", "/wins"]) await metered.get(`/v1/players/me${path}`, { as: "ada" });
    });
    costs.push(cost);
  }
  expect(costs[59]).toEqual(costs[29]);
});

it("writes at most 15 rows for a win, even if the day, the board and the player are all new", async () => {
  const written = [];
  for (const [moveCount, name] of [
    [120, "Ada"],
    [110, "Grace"],
  ]) {
    const submit = (DB) =>
      newService({ DB, WRITE_LIMIT: env.WRITE_LIMIT }).submit("ada", { ...spiderIn(moveCount), name });
    written.push((await costOf(env.DB, submit)).written);
  }
  expect(written).toEqual([15, 13]);
});

it("writes 8 rows for a returning player's daily, and 4 to erase a player with one win", async () => {
  setClock("2026-12-25");
  await load([proven(SPIDER, "2026-12-25")]);
  await service.submit("bob", spiderIn(108));
  await service.submit("ada", OTHER_SPIDER);
  const win = await costOf(env.DB, (DB) => newService({ DB }).submit("ada", spiderIn(108)));
  const erasure = await costOf(env.DB, (DB) => newService({ DB }).erase("bob"));
  expect([win.written, erasure.written]).toEqual([8, 4]);
});
