import { env } from "cloudflare:workers";
import { beforeEach, describe, expect, it } from "vitest";
import { growCrowd } from "../../bench/service/crowd.js";
import { playDay } from "../../bench/service/days.js";
import { intercept } from "../../bench/service/meter.js";
import { expireSome } from "../../db/expiry.js";
import { addDays, DAY } from "../../engine/calendar.js";
import { dump, load, proven, rows, usedOfCap } from "./support/database.js";
import { PAECKCHEN, SPIDER, spiderIn } from "./support/games.js";
import { expectStandings, leaguesOf } from "./support/leagues.js";
import { expectBoardsAndRecords } from "./support/recount.js";
import { newService, outcome, secretOf, setClock } from "./support/service.js";

const service = newService({ KEEP_WINS_DAYS: "40" });
const leagues = leaguesOf(service);
const count = async (table: string) => (await rows(`select count(*) as count from ${table}`))[0].count;

/** Any write is followed by a step, and this one adds nothing. */
const takeStep = (on = service) => on.erase("nobody");

const NUMBERED = PAECKCHEN[0];

beforeEach(() => {
  setClock("2026-12-25T12:00Z");
  return load([
    proven({ ...SPIDER, target: 110 }, "2026-12-25"),
    proven(NUMBERED, 1),
    proven(PAECKCHEN[41], "2027-02-10"),
    ...Array.from({ length: 40 }, (_, day) => proven(PAECKCHEN[1 + day], addDays("2026-12-24", day))),
  ]);
});

describe("with KEEP_WINS_DAYS", () => {
  /** Ada wins three dailies, the one with a target twice, and a numbered deal. */
  async function playChristmas() {
    const league = await leagues.make();
    const win = await service.win("ada", { ...spiderIn(112), name: "Ada", league: league.id });
    for (const game of [spiderIn(108), PAECKCHEN[1], { ...PAECKCHEN[2], assisted: true }, NUMBERED])
      await service.submit("ada", game);
    return { league, win };
  }

  it("old wins go with their boards, entries, days and weeks; totals, streaks, stars and months stay", async () => {
    const { league, win } = await playChristmas();
    const lasting = () =>
      Promise.all(
        [
          "players/me",
          "players/me/dailies?month=2026-12",
          "players/me/dailies/spider-1?month=2026-12",
          "players/me/deals/paeckchen",
          `leagues/${league.id}/standings?period=2026-12`,
        ].map((path) => service.read(`/v1/${path}`, { as: "ada" })),
      );
    setClock("2027-02-03T11:59Z");
    await takeStep();
    expect(await count("wins")).toBe(5);
    const before = await lasting();
    expect(before).toMatchObject([
      { wins: 5, longestStreak: 2 },
      { dailies: [{ stars: 3 }, { stars: 3 }, { stars: 1 }] },
      { dailies: [{ onTime: true, stars: 3 }] },
      { deals: [{ number: 1, stars: 3 }] },
      { rows: [{ name: "Ada", stars: 7, wins: 3 }] },
    ]);

    setClock("2027-02-03T12:01Z");
    await takeStep();
    expect(await dump()).toMatchObject({
      wins: [],
      boards: [],
      entries: [],
      tombstones: [],
      scores: [{ period: "2026-12" }],
      standings: [{ id: `${league.id}/2026-12` }],
    });
    expect(await lasting()).toEqual(before);
    expect((await service.read(`/v1/wins/${win.id}`)).detail).toMatch(/may have expired.* 40 days/);
  });

  it("a worse win later takes no star away from an expired one", async () => {
    await playChristmas();
    setClock("2027-02-10");
    await takeStep();
    await service.submit("ada", { ...NUMBERED, assisted: true });
    setClock("2027-04-10");
    await takeStep();
    expect(await count("wins")).toBe(0);
    expect((await service.read("/v1/players/me/deals/paeckchen", { as: "ada" })).deals).toMatchObject([
      { stars: 3 },
    ]);
  });

  it("a player's later win takes an expired one's place on its board", async () => {
    setClock("2026-12-28");
    await service.submit("ada", spiderIn(108));
    setClock("2027-01-20");
    const later = await service.win("ada", spiderIn(120));
    setClock("2027-02-10");
    await takeStep();
    expect(await service.read(`/v1/seeds/spider-1/${SPIDER.seed}/leaderboard`)).toMatchObject({
      wins: [{ id: later.id, rank: 1 }],
      histogram: [{ moveCount: 120, count: 1 }],
    });
  });

  it("a day or a week that has begun to expire shows no standings, where its ranks would be wrong", async () => {
    const { league } = await playChristmas();
    setClock("2027-02-02T12:00Z");
    const totals = ["2026-12-25", "2026-W52", "2026-12"].map(
      async (period) => (await leagues.read(league, `/standings?period=${period}`)).total,
    );
    expect(await Promise.all(totals)).toEqual([0, 0, 1]);
    expect((await leagues.read(league, "/figures?month=2026-12", "owner")).days[0].date).toBe("2026-12-26");
  });

  it("an idle player goes whole, unless they are in a league or own one", async () => {
    const league = await leagues.make();
    const withLeague = { ...spiderIn(108), league: league.id };
    for (const name of ["Idle", "Owner", "Renamed"])
      await service.submit(name.toLowerCase(), { ...SPIDER, name });
    for (const name of ["Member", "Left"]) await service.submit(name, { ...withLeague, name });
    await leagues.leave(league, "Left");
    await service.submit("guest", withLeague);
    await service.submit("idle", { ...spiderIn(108), formerPlayer: secretOf("guest") });
    await leagues.leave(league, "guest");
    await service.rename("never won", "Never won");
    setClock("2027-01-20");
    await service.rename("renamed", "Renamed again");

    setClock("2027-02-10");
    // Those who have no win to expire with are looked for at random.
    for (let step = 0; step < 100 && (await count("players")) > 3; step++) await takeStep();
    expect(await rows("select name from players order by 1")).toEqual(
      ["Member", "Owner", "Renamed again"].map((name) => ({ name })),
    );
    expect([await count("records"), await count("members"), await count("entries")]).toEqual([3, 1, 0]);
  });

  it("expiry keeps up on days that use the whole cap, and is charged to it", async () => {
    const small = newService({ KEEP_WINS_DAYS: 35, DAILY_WIN_CAP: 100 });
    const league = await leagues.make();
    async function useWholeCap(day: number, fields) {
      setClock(Date.parse("2026-12-26T12:00Z") + day * DAY);
      let as = 1000 * day;
      while ((await small.submit(as, { ...PAECKCHEN[3 + day], ...fields })).status === 201) as++;
      return as - 1000 * day;
    }
    // The cheapest wins are the most, and the dearest leave the fewest steps.
    expect(await useWholeCap(0, {})).toBe(100);
    const before = await usedOfCap();
    const taken = await useWholeCap(36, { league: league.id });
    expect(await count("wins")).toBe(taken);
    expect((await usedOfCap()) - before).toBeGreaterThan(3 * taken);
  });

  it("a receipt for a date that has begun to expire counts for nothing", async () => {
    const { receipt } = (await newService({ DAILY_WIN_CAP: 0 }).submit("ada", spiderIn(108))).body;
    setClock("2027-02-10");
    expect((await service.win("ada", { ...spiderIn(108), receipt })).date).toBeNull();
  });
});

it("the days that the benchmark writes in bulk agree with a recount, and expire like real ones", async () => {
  const league = await leagues.make();
  const dailies = [SPIDER, PAECKCHEN[0]];
  for (const index of [0, 1, 2])
    await playDay(env.DB, { index, now: Date.now() + index * DAY, winners: 20, league: league.id, dailies });
  expect([await count("wins"), await count("players")]).toEqual([60, 24]);
  await expectBoardsAndRecords();
  await expectStandings(newService(), league);
  await expireSome(env.DB, Date.now() + 3 * DAY, 60, Date.now());
  expect([await count("wins"), await count("entries"), await count("players")]).toEqual([0, 0, 12]);
});

it.each([
  [undefined, null],
  ["soon", null],
  [7, 35],
])("with KEEP_WINS_DAYS of %j, wins are kept for %j days", async (KEEP_WINS_DAYS, keepWinsDays) => {
  const other = newService({ KEEP_WINS_DAYS });
  await other.submit("ada", SPIDER);
  setClock(Date.now() + (keepWinsDays ?? 4000) * DAY);
  await takeStep(other);
  expect([await count("wins"), await other.read("/v1/settings")]).toMatchObject([1, { keepWinsDays }]);
});

describe("a database that fills up", () => {
  it("warns in health and the overview, with the days left at the present rate", async () => {
    const megabytes = async () => (await service.read("/v1/health")).storage.bytes / 1e6;
    setClock("2026-12-25T00:00Z");
    await service.submit("ada", SPIDER);
    const start = await megabytes();
    await growCrowd(env.DB, { ...SPIDER, date: "2026-12-25" }, 8000);
    setClock("2026-12-27T00:00Z");
    const size = await megabytes();

    async function outlook(limit: number) {
      const limited = newService({ DATABASE_LIMIT_MB: limit });
      const { storage, warnings } = await limited.read("/v1/health");
      expect((await limited.admin("GET", "overview")).body.database).toEqual(storage);
      return [storage.daysLeft, storage.nearlyFull, warnings.find((warning) => warning.includes("full"))];
    }
    const daysTo = (limit: number) => Math.floor((limit - size) / ((size - start) / 2));
    expect(await outlook(500)).toEqual([daysTo(500), false, undefined]);
    expect(await outlook(20)).toEqual([daysTo(20), true, expect.stringContaining(`rate: ${daysTo(20)}.`)]);
    expect(await outlook(1)).toEqual([0, true, expect.stringContaining("KEEP_WINS_DAYS")]);
  });

  it("gives a win its receipt when it is full, and makes room if wins may expire", async () => {
    await service.submit("bob", SPIDER);
    setClock("2027-02-10T12:00Z");
    const game = PAECKCHEN[41];
    await rows(`create trigger full before insert on wins when exists (select 1 from wins)
      begin select raise(abort, 'Exceeded maximum DB size'); end`);
    const refusals = [await newService().submit("ada", game), await service.submit("ada", game)];
    setClock("2027-02-13T12:00Z");
    const later = await service.win("ada", { ...game, receipt: refusals[0].body.receipt });
    await rows("drop trigger full");
    expect(refusals.map(outcome)).toEqual(Array(2).fill("503 database-down"));
    expect(refusals[0].body.detail).toContain("full");
    expect(later).toMatchObject({ date: "2027-02-10", rank: 1 });
  });

  it("gives a receipt even when it answers no query at all, which serves only an open daily", async () => {
    const down = newService({
      DB: intercept(env.DB, () => Promise.reject(new Error("D1 DB is overloaded."))),
    });
    const games = [spiderIn(108), PAECKCHEN[10]];
    const refusals = await Promise.all(games.map((game) => down.win("ada", game)));
    setClock("2027-01-10");
    const wins = games.map((game, index) =>
      service.win("ada", { ...game, receipt: refusals[index].receipt }),
    );
    expect(await Promise.all(wins)).toMatchObject([{ date: "2026-12-25" }, { date: null }]);
  });
});
