// The bounds of docs/capacity.md, held against what D1 itself counts.
import { env } from "cloudflare:workers";
import fc from "fast-check";
import { beforeEach, describe, expect, it } from "vitest";
import { growHoard, growLeague } from "../../bench/service/crowd.js";
import { costOf } from "../../bench/service/meter.js";
import { signedPlayerId } from "../../db/keys.js";
import { ROWS_A_UNIT } from "../../db/units.js";
import { addDays, DAY, HOUR, utcDate } from "../../engine/calendar.js";
import { capOf } from "../../worker/settings.js";
import { dump, load, proven, rows, usedOfCap } from "./support/database.js";
import { PAECKCHEN, SPIDER, spiderIn } from "./support/games.js";
import { leaguesOf } from "./support/leagues.js";
import { newService, outcome, secretOf, setClock } from "./support/service.js";

/** The most that a request may cost, with the clearing up that follows it. */
const ONE_REQUEST = { trips: 20, read: 50_000, written: 5_000 };

const TODAY = "2026-12-25";
const DAILIES = PAECKCHEN;
const dailyOf = (date: string) => DAILIES[(Date.parse(date) - Date.parse(TODAY)) / DAY + 1];

const steady = newService();
const leagues = leaguesOf(steady);

/** Gives a function that runs a step on a metered service, and tells what it cost and how many units it took. */
const meter =
  (bindings = {}) =>
  async (step) => {
    const before = await usedOfCap();
    const cost = await costOf(env.DB, (DB) => {
      // Addresses have their counters, but no minute's limit gets in the way.
      const service = newService({
        WRITE_LIMIT: { limit: async () => ({ success: true }) },
        ...bindings,
        DB,
      });
      return step(service, leaguesOf(service));
    });
    return { ...cost, units: (await usedOfCap()) - before };
  };

const measure = meter();

function expectWithin(cost, bound, message = "") {
  for (const part in bound) expect(cost[part], `${message} ${part}`).toBeLessThanOrEqual(bound[part]);
}

beforeEach(() => {
  setClock(`${TODAY}T12:00Z`);
  return load([
    proven(SPIDER, TODAY),
    ...DAILIES.map((game, index) => proven(game, addDays(TODAY, index - 1))),
  ]);
});

it("the default cap, which wrangler.toml repeats, fits the free plan", () => {
  expect(capOf({})).toBe(env.DAILY_WIN_CAP);
  expect(capOf({}) * ROWS_A_UNIT).toBeLessThan(100_000);
});

describe("a random mix of all writes", () => {
  const PLAYERS = ["ada", "bob", "cy"];
  const SPIDERS = [108, 110, 112, 1200].map(spiderIn);

  /** Each takes the metered service and its leagues' calls, and what the step has picked. */
  const WRITES = {
    win: (service, _, { as, game }) => service.submit(as, game),
    "win and join": (service, _, { as, game, league, name }) =>
      service.submit(as, { ...game, name, league: league.id }),
    "win of nobody": (service, _, { game }) => service.submit(undefined, game),
    "take over a win": (service, _, { as, other, last }) =>
      service.submit(as, { ...last, formerPlayer: secretOf(other) }),
    rename: (service, _, { as, name }) => service.rename(as, name),
    "improvise a daily": (service) => service.get("/v1/daily/spider-1"),
    make: (_, leagues, { pick }) => leagues.make("owner", { signed: pick % 2 === 0 }),
    join: (_, leagues, { as, league }) => leagues.join(league, as),
    leave: (_, leagues, { as, league }) => leagues.leave(league, as),
    "sign in": (_, leagues, { signed, pick, name }) => leagues.signInAs(signed, `${pick % 2}`, { name }),
    change: (_, leagues, { league, name }) => leagues.change(league, { name }),
    "replace a key": (_, leagues, { signed }) => leagues.call("POST", signed.id, "/key", "owner"),
    "hand on": (_, leagues, { league, as }) =>
      leagues.call("PUT", league.id, "/owner", "owner", { secret: secretOf(as) }),
    "remove a member": (_, leagues, { member }) => leagues.remove({ id: member.league }, member.id),
    "delete a league": (_, leagues, { league }) => leagues.call("DELETE", league.id, "", "owner"),
    "remove a win": (service, _, { win }) => service.removeWin(win.id),
    "remove a name": (service, _, { win }) => service.removeName(win.id),
    "set an owner": (service, _, { league }) =>
      service.admin("PUT", `leagues/${league.id}/owner`, { secret: secretOf("owner") }),
    bar: (service, _, { win }) => service.admin("POST", "removals", { players: [win.player ?? ""] }),
    "take a name off": (service, _, { as }) => service.rename(as, null),
    erase: (service, _, { as }) => service.erase(as),
  };
  const UNCHARGED = ["take a name off", "erase"];
  const COMMON = ["win", "win", "win and join", "win and join", "take over a win", "join", "sign in"];

  /** What a step acts on. Only `pick` is random; the rest is what the database holds by now. */
  async function scene(pick: number, readers: string[]) {
    const of = (list, salt = 1) => list[Math.floor(pick / salt) % list.length] ?? { id: "none", key: "none" };
    const live = await rows("select id, key from leagues where not deleted order by serial");
    const daily = dailyOf(utcDate(Date.now() + ((pick % 2) - 0.5) * DAY));
    return {
      pick,
      as: of([...PLAYERS, ...readers], 3),
      other: of(PLAYERS, 17),
      name: `Name ${pick % 5}`,
      game: { ...of([daily, daily, ...SPIDERS], 7), assisted: pick % 11 === 0 },
      league: of(live, 5),
      signed: of(live.filter(({ key }) => key)),
      win: of(await rows("select id, player from wins where moves <> '' order by serial")),
      member: of(await rows("select id, league from members order by joined_at, player")),
    };
  }

  /** Every kind of write comes up in each history, amid the common ones. */
  const history = fc
    .shuffledSubarray([...Object.keys(WRITES), ...Array(6).fill(COMMON).flat()], {
      minLength: Object.keys(WRITES).length + 6 * COMMON.length,
    })
    .chain((kinds) =>
      fc.tuple(...kinds.map((kind) => fc.tuple(fc.constant(kind), fc.noBias(fc.nat(99_999))))),
    );

  async function play(seed: number, bindings) {
    const [metered, readers, costs] = [meter({ KEEP_WINS_DAYS: 35, ...bindings }), [], []];
    let last = SPIDERS[0];
    for (const [index, [kind, pick]] of fc.sample(history, { seed, numRuns: 1 })[0].entries()) {
      // The one long wait lets what came before it expire.
      setClock(Date.now() + (index === 45 ? 36 * DAY : (pick % 3) * HOUR));
      const picked = { ...(await scene(pick, readers)), last };
      const cost = await metered(async (service, leagues) => {
        const { status = 201, body } = await WRITES[kind](service, leagues, picked);
        expect(status, kind).not.toBe(500);
        expect(service.log.join(), kind).not.toContain('"error"');
        if (kind === "sign in" && status === 200) readers.push(body.player);
      });
      if (kind.startsWith("win")) last = picked.game;
      expectWithin(cost, ONE_REQUEST, kind);
      costs.push({ ...cost, kind, date: utcDate(Date.now()) });
    }
    return costs;
  }

  const sum = (costs, part: string) => costs.reduce((total, cost) => total + cost[part], 0);

  function expectCharged(costs) {
    for (const [date, day] of Map.groupBy(costs, (cost) => cost.date)) {
      const charged = day.filter(({ kind }) => !UNCHARGED.includes(kind));
      expect(sum(charged, "written"), date).toBeLessThanOrEqual(sum(day, "units") * ROWS_A_UNIT);
    }
  }

  async function foundLeagues() {
    const made = [];
    for (const signed of [true, true, false, false, false])
      made.push(await leagues.make("owner", { signed }));
    for (const league of made.slice(2)) await leagues.join(league, "ada");
    return made;
  }

  it.each([
    [1, 5000],
    [2, 5000],
    [3, 30],
  ])("writes no more than its units, erasing included (history %d, cap %d)", async (seed, cap) => {
    await foundLeagues();
    const costs = await play(seed, { DAILY_WIN_CAP: cap });
    expectCharged(costs);
    for (const as of PLAYERS) costs.push(await measure((service) => service.erase(as)));
    expect(sum(costs, "written")).toBeLessThanOrEqual((await usedOfCap()) * ROWS_A_UNIT);
  });

  it("keeps each request within its bounds beside a crowd that is being purged and is expiring", async () => {
    const [, , crowded] = await foundLeagues();
    await growLeague(env.DB, { league: crowded.id, ...SPIDER, date: TODAY }, 6000);
    await leagues.call("DELETE", crowded.id, "", "owner");
    const costs = await play(4, { DAILY_WIN_CAP: 100_000, ADDRESS_CAP: 100_000 });
    expectCharged(costs);
    expect(sum(costs, "written")).toBeGreaterThan(2 * ONE_REQUEST.written);
  });
});

describe("a win", () => {
  it("writes 14 rows and 12 more for each league, and its units pay for erasing it too", async () => {
    // The day's first write also notes the database's size.
    await steady.rename("bob", "Bob");
    const costs = [];
    for (const count of [0, 1, 3]) {
      for (let index = 0; index < count; index++) await leagues.join(await leagues.make(), "ada");
      const win = await measure((service) => service.submit("ada", { ...spiderIn(108), name: "Ada" }));
      const erasure = await measure((service) => service.erase("ada"));
      costs.push([win.written, win.units]);
      // Each membership's own two rows were paid for by joining.
      expect(win.written + erasure.written - 2 * count).toBeLessThanOrEqual(win.units * ROWS_A_UNIT);
    }
    expect(costs).toEqual([
      [14, 1],
      [14 + 12, 2],
      [14 + 36, 4],
    ]);
  });

  it.each([
    ["taken over", 1, (service, game) => service.submit("bob", { ...game, formerPlayer: secretOf("ada") })],
    ["removed", 1, (service, _, { id }) => service.removeWin(id)],
    [
      "one of three that are taken over in turn",
      3,
      (service, game) => service.submit("bob", { ...game, formerPlayer: secretOf("ada") }),
    ],
  ])("in ten leagues stays within its units when it is %s", async (_, count, undo) => {
    for (let index = 0; index < 10; index++) await leagues.join(await leagues.make(), "ada");
    const { written, units } = await measure(async (service) => {
      for (const round of [0, 10, 20]) {
        const games = Array.from({ length: count }, (_, index) => spiderIn(108 + round + 2 * index));
        const wins = [];
        for (const game of games) wins.push(await service.win("ada", game));
        for (const [index, game] of games.entries()) await undo(service, game, wins[index]);
      }
    });
    expect(await rows("select * from scores")).toEqual([]);
    expect(written).toBeLessThanOrEqual(units * ROWS_A_UNIT);
  });
});

it("each request costs the same in a league of 100 as in one of 5,000", async () => {
  const league = await leagues.make();
  const costs = [];
  for (const size of [100, 5000]) {
    // Both rounds must start alike: only a first barring writes a tombstone, and loose rows are rounded by the day.
    await env.DB.exec("delete from tombstones; update usage set loose_rows = 0");
    await growLeague(env.DB, { league: league.id, ...SPIDER, date: TODAY }, size);
    const { next } = await leagues.read(league, `/standings?period=2026-12&limit=${size === 100 ? 50 : 100}`);
    const steps = [
      (_, leagues) => leagues.join(league, "ada"),
      (service) => service.submit("ada", spiderIn(108)),
      ...[`/standings?period=2026-12&after=${next}`, "/wins?after=50", "/members", "/figures"].map(
        (rest) => (_, leagues) => leagues.read(league, rest, "owner"),
      ),
      (service) => service.get("/v1/players/me/leagues", { as: "ada" }),
      (_, leagues) => leagues.leave(league, "ada"),
      (_, leagues) => leagues.join(league, "ada"),
      async (service) => service.removeWin((await service.win("ada", spiderIn(size === 100 ? 110 : 112))).id),
      async (_, leagues) => leagues.remove(league, (await leagues.join(league, size)).body.id),
      (service) => service.admin("POST", "removals", { players: ["player 11"] }),
      (service) => service.erase("ada"),
    ];
    const row = [];
    for (const step of steps) row.push(await meter({ WRITE_LIMIT: undefined })(step));
    costs.push(row);
  }
  expect(costs[1]).toEqual(costs[0]);
});

describe("clearing up", () => {
  const hoard = { ...SPIDER, wins: 10_000 };
  const SMALL_STEP = { read: 3000, written: 500 };

  it("is dearest when a regular of ten leagues is barred while another's wins expire", async () => {
    for (const as of ["ada", "eve"])
      for (let index = 0; index < 10; index++) await leagues.join(await leagues.make(as), as);
    for (const [as, days] of [
      ["ada", 25],
      ["eve", DAILIES.length],
    ]) {
      for (const [index, game] of DAILIES.slice(0, days).entries()) {
        setClock(addDays(TODAY, index));
        await steady.submit(as, { ...game, name: as });
      }
    }
    const [{ id: player }] = await rows("select id from players where name = 'eve'");
    await growHoard(env.DB, { ...hoard, player, wins: 1000 });
    setClock("2027-06-01");
    const cost = await meter({ KEEP_WINS_DAYS: 35 })((service) =>
      service.admin("POST", "removals", { players: [player] }),
    );
    expectWithin(cost, ONE_REQUEST);
    expect([cost.written > 2500, await rows("select * from entries")]).toEqual([true, []]);
  });

  it("after a league of 25,000 costs a win no more than after a league of 1,000", async () => {
    const costs = [];
    const league = await leagues.make();
    for (const size of [1000, 25_000]) {
      await growLeague(env.DB, { league: league.id, ...SPIDER, date: TODAY }, size);
      await rows("update leagues set deleted = 1");
      // This step takes the standings, so that the two measured ones delete the same.
      await steady.erase("nobody");
      costs.push((await measure((service) => service.submit(size, DAILIES[(size % 7) + 10]))).read);
    }
    expect(costs[1]).toBeLessThanOrEqual(costs[0] + 10);
    expect(costs[1]).toBeLessThan(2000);
  });

  it("after a signed league whose five players have 10,000 wins each goes in small steps", async () => {
    const league = await leagues.make("owner", { signed: true });
    const [stored] = await rows("select * from leagues");
    for (const sub of "abcde") {
      await leagues.signInAs(league, sub);
      await growHoard(env.DB, { ...hoard, player: await signedPlayerId(stored, sub) });
    }
    expectWithin(await measure((_, leagues) => leagues.call("DELETE", league.id, "", "owner")), SMALL_STEP);
    for (const as of [1, 2, 3])
      expectWithin(await measure((service) => service.rename(as, "Ada")), SMALL_STEP);
    expect(await rows("select count(*) as left from wins")).toEqual([{ left: 50_000 - 4 * 100 }]);
  });

  it("after a barred player with many wins shuts them out at once, and ends with nothing left", async () => {
    await steady.submit("eve", { ...spiderIn(108), name: "Eve", league: (await leagues.make()).id });
    const [{ id: player }] = await rows("select id from players");
    await growHoard(env.DB, { ...hoard, player, wins: 900 });
    const barring = await measure((service) => service.admin("POST", "removals", { players: [player] }));
    expect(barring.written).toBeLessThan(700);
    expect(outcome(await steady.submit("eve", spiderIn(110)))).toBe("403 player-barred");
    expect(await rows("select name from players")).toEqual([{ name: null }]);
    expect((await steady.admin("GET", "overview")).body.purging).toBe(true);

    for (let step = 0; step < 4; step++) await steady.erase("nobody");
    expect(await dump()).toMatchObject({ players: [], wins: [], boards: [], members: [], leftovers: [] });
    expect((await steady.admin("GET", "overview")).body.purging).toBe(false);
  });

  it("is spread over days, and leaves half the cap to players", async () => {
    const league = await leagues.make();
    await growLeague(env.DB, { league: league.id, ...SPIDER, date: TODAY }, 150);
    await rows("update leagues set deleted = 1");
    const small = meter({ DAILY_WIN_CAP: 40, WRITE_LIMIT: undefined });

    let days = 0;
    for (let player = 0; (await rows("select * from leagues")).length > 0; days++) {
      setClock(Date.now() + DAY);
      const day = await small(async (service) => {
        for (let count = 0; count < 16; count++)
          expect(outcome(await service.submit(player++, DAILIES[0]))).toBe("201");
      });
      expect(day.written).toBeLessThanOrEqual(day.units * ROWS_A_UNIT);
    }
    expect(days).toBeGreaterThan(1);
    expect(await dump()).toMatchObject({ members: [], entries: [], scores: [], standings: [] });
  });
});
