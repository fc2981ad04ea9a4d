import { env } from "cloudflare:workers";
import { beforeEach, describe, expect, it } from "vitest";
import { lengthen } from "../../bench/service/lengthen.js";
import { intercept } from "../../bench/service/meter.js";
import { chartOf } from "../../worker/chart.js";
import { load, proven, rows } from "./support/database.js";
import { OTHER_SPIDER, PAECKCHEN, SPIDER, spiderIn } from "./support/games.js";
import { expectBoardsAndRecords } from "./support/recount.js";
import { newService, secretOf, setClock } from "./support/service.js";

const service = newService();
const BOARD = "/v1/daily/spider-1/2026-12-25/leaderboard";
const PAR = OTHER_SPIDER.moves.split(" ").length;
const mine = (path: string) => service.read(`/v1/players/me${path}`, { as: "ada" });

beforeEach(() => {
  setClock("2026-12-25T12:00Z");
  return load([
    proven({ ...SPIDER, target: 110 }, "2026-12-25"),
    proven({ ...OTHER_SPIDER, target: PAR + 2 }, 7, "hard"),
  ]);
});

describe("stars", () => {
  it.each([
    [3, "at the target", spiderIn(110)],
    [2, "above it", spiderIn(112)],
    [1, "when assisted", { ...spiderIn(108), assisted: true }],
    [3, "where there is no target", PAECKCHEN[0]],
  ])("are %d %s", async (stars, _, game) => {
    expect((await service.win("ada", game)).stars).toBe(stars);
  });

  it("come with the deal's number and target wherever a player's wins are listed", async () => {
    await service.submit("ada", spiderIn(112));
    await service.submit("ada", OTHER_SPIDER);
    await service.submit("ada", lengthen(OTHER_SPIDER, 4));
    const expected = [
      { number: 7, target: PAR + 2, stars: 2 },
      { number: 7, stars: 1 },
      { number: null, target: 110, stars: 2 },
    ];
    for (const wins of [(await mine("/wins")).wins, (await mine("/games")).games, (await mine("/data")).wins])
      expect(wins).toMatchObject(expected);
    expect((await mine("/data?limit=1")).wins[0].moves).toBe(lengthen(OTHER_SPIDER, 4).moves);
    expect((await mine("")).openDailies).toEqual([{ variant: "spider-1", date: "2026-12-25", stars: 2 }]);
    expect((await mine("/deals/spider-1")).deals).toEqual([
      { number: 7, stars: 2, moveCount: PAR + 4, target: PAR + 2 },
    ]);
    for (const query of ["after=7", "difficulty=easy"])
      expect((await mine(`/deals/spider-1?${query}`)).deals).toEqual([]);
  });

  it("come with a daily's date even when it is won late", async () => {
    setClock("2027-01-01");
    expect(await service.win("ada", spiderIn(112))).toMatchObject({
      date: null,
      dealDate: "2026-12-25",
      stars: 2,
    });
  });

  it("rest on a target that is never below the par on file", async () => {
    await load([proven({ ...spiderIn(120), seed: 5 })]);
    await load([proven({ ...SPIDER, seed: 5, target: 112 })]);
    expect(await service.read("/v1/seeds/spider-1/5")).toMatchObject({ par: 120, target: 120 });
  });
});

describe("the open board", () => {
  it("pages through ties, and always has the reader's own row", async () => {
    const ids = [];
    for (const [as, moveCount] of [108, 108, 108, 108, 110, 112, 112].entries())
      ids.push((await service.win(as, spiderIn(moveCount))).id);
    const listed = [];
    for (let after = ""; after !== null; ) {
      const page = await service.read(`${BOARD}?limit=3&after=${after}`, { as: 4 });
      expect(page.you).toMatchObject({ id: ids[4], rank: 5, betterThan: 33, stars: 3 });
      listed.push(...page.wins);
      after = page.next;
    }
    expect(listed.map(({ id }) => id)).toEqual(ids);
    expect(listed.map(({ rank, betterThan }) => `${rank} ${betterThan}%`)).toEqual([
      ...Array(4).fill("1 50%"),
      "5 33%",
      "6 0%",
      "6 0%",
    ]);
    expect((await service.read(BOARD, { headers: { Authorization: "Basic anything" } })).you).toBeNull();
  });

  it("lists a guest who becomes a player once, under the guest's name", async () => {
    await service.submit("guest", { ...spiderIn(108), name: "Ada" });
    await service.submit("guest", spiderIn(120));
    const game = { ...spiderIn(108), formerPlayer: secretOf("guest") };
    const win = await service.win("ada", game);
    expect(win).toMatchObject({ name: "Ada", rank: 1, betterThan: 100 });
    expect(await service.win("ada", game)).toEqual(win);
    expect(await service.win("ada", { ...game, formerPlayer: secretOf("ada") })).toEqual(win);
    expect((await service.read(BOARD)).wins.map(({ moveCount }) => moveCount)).toEqual([108, 120]);
    await expectBoardsAndRecords();
  });

  it("keeps a guest's dated win if the player's comes too late for its board", async () => {
    await service.submit("guest", spiderIn(108));
    setClock("2026-12-28");
    await service.submit("ada", { ...spiderIn(108), formerPlayer: secretOf("guest") });
    expect((await service.read(BOARD)).total).toBe(1);
  });
});

describe("the chart", () => {
  const people = Array.from({ length: 100 }, (_, index) => ({ moveCount: 110 + index, count: 1 }));

  it.each([
    ["one long win", [{ moveCount: 5000, count: 1 }]],
    [
      "a flood of 2,000 move counts",
      Array.from({ length: 2000 }, (_, index) => ({ moveCount: 1000 + 2 * index, count: 1 })),
    ],
  ])("keeps its scale beside %s", (_, outliers) => {
    expect(chartOf(people).map(({ count }) => count)).toEqual(Array(10).fill(10));
    expect(chartOf([...people, ...outliers])).toEqual([
      ...chartOf(people),
      { from: 210, to: null, count: outliers.length },
    ]);
  });

  it("keeps apart those who just miss a tie of nearly everyone", () => {
    const histogram = [
      { moveCount: 76, count: 90 },
      { moveCount: 78, count: 2 },
      { moveCount: 200, count: 1 },
    ];
    expect(chartOf(histogram).map(({ from, count }) => `${from}: ${count}`)).toEqual([
      "76: 90",
      "77: 0",
      "78: 2",
      "79: 1",
    ]);
  });
});

it.each([
  ["one board", (index: number) => spiderIn(108 + 2 * index), 1],
  ["a board each", (index: number) => PAECKCHEN[index], 3],
])(
  "20 wins on %s with 2,000 move counts fetch a bounded number of bytes a page",
  async (_, gameOf, pages) => {
    for (let index = 0; index < 20; index++) await service.submit("ada", gameOf(index));
    await rows(`with recursive counts(n) as (select 3000 union all select n + 1 from counts where n < 4999)
    update boards set histogram = json_patch(histogram, (select json_group_object(cast(n as text), 1) from counts))`);
    const sizes = [];
    const DB = intercept(env.DB, async (trip) => {
      const results = await trip();
      sizes.push(JSON.stringify(results).length);
      return results;
    });
    const ranks = [];
    for (let after = ""; after !== null; ) {
      const page = await newService({ DB }).read(`/v1/players/me/wins?limit=100&after=${after}`, {
        as: "ada",
      });
      ranks.push(...page.wins.map(({ rank }) => rank));
      after = page.next;
    }
    expect([ranks, sizes.length]).toEqual([Array(20).fill(1), pages]);
    expect(Math.max(...sizes)).toBeLessThan(200_000);
  },
);
