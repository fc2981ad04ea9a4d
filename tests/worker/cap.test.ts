import { env } from "cloudflare:workers";
import { beforeEach, describe, expect, it } from "vitest";
import { growLeague } from "../../bench/service/crowd.js";
import { costOf } from "../../bench/service/meter.js";
import { ROWS_A_UNIT } from "../../db/units.js";
import { capOf } from "../../worker/settings.js";
import { dump, load, proven, rows } from "./support/database.js";
import { PAECKCHEN, SPIDER, spiderIn } from "./support/games.js";
import { leaguesOf } from "./support/leagues.js";
import { newService, outcome, setClock } from "./support/service.js";

/** Addresses have their shares, but no minute's limit gets in the way. */
const BY_ADDRESS = { WRITE_LIMIT: { limit: async () => ({ success: true }) } };

const from = (address: string) => ({ "CF-Connecting-IP": address });
const used = async () => (await rows("select coalesce(sum(used), 0) as used from usage"))[0].used;

/** How many of so many attempts, one after another, succeed. */
async function countTaken(attempts: number, attempt: (index: number) => Promise<{ status: number }>) {
  let taken = 0;
  for (let index = 0; index < attempts; index++) if ((await attempt(index)).status < 300) taken++;
  return taken;
}

beforeEach(() => {
  setClock("2026-12-25T12:00Z");
  return load([
    proven(SPIDER, "2026-12-25"),
    ...[24, 25, 26].map((day) => proven(PAECKCHEN[day], `2026-12-${day}`)),
  ]);
});

describe("one address", () => {
  const winFrom = (service, address: string, as, json = SPIDER) =>
    service.call("POST", "/v1/wins", { as, json, headers: from(address) });

  it.each([
    [2, 1],
    [3, 2],
    [10, 5],
    [60, 30],
  ])("takes of a cap of %d at most %d, however fast, and leaves the rest to others", async (cap, share) => {
    const service = newService({ ...BY_ADDRESS, DAILY_WIN_CAP: cap });
    const flood = await Promise.all(
      Array.from({ length: share + 3 }, (_, as) => winFrom(service, "192.0.2.1", as)),
    );
    expect(flood.map(outcome).sort()).toEqual([
      ...Array(share).fill("201"),
      ...Array(3).fill("503 cap-reached"),
    ]);
    expect(outcome(await winFrom(service, "192.0.2.2", "ada"))).toBe("201");
    setClock("2026-12-26T00:00Z");
    expect(outcome(await winFrom(service, "192.0.2.1", "bob"))).toBe("201");
  });

  it("cannot get round its share by renaming, or by naming a repeat", async () => {
    const service = newService({ ...BY_ADDRESS, DAILY_WIN_CAP: 10 });
    await service.submit("ada", SPIDER);
    expect(await countTaken(6, (index) => service.rename("ada", `Ada ${index}`))).toBe(4);
    await service.rename("ada", null);
    expect((await service.win("ada", { ...SPIDER, name: "Ada" })).name).toBeNull();
    expect(await used()).toBe(5);
  });

  it("stops at ADDRESS_CAP, which long logs reach sooner", async () => {
    const service = newService({ ...BY_ADDRESS, ADDRESS_CAP: "30" });
    expect(await countTaken(4, (index) => service.submit(undefined, spiderIn(5000 - 2 * index)))).toBe(2);
    expect(await used()).toBe(2 * Math.ceil(spiderIn(5000).moves.length / 2048));
  });

  it("makes 20 leagues a day", async () => {
    const leagues = leaguesOf(newService(BY_ADDRESS));
    const made = [];
    for (let index = 0; index < 21; index++) made.push(await leagues.make(index % 3));
    expect(made.map(({ code }) => code)).toEqual([...Array(20).fill(undefined), "cap-reached"]);
  });

  it("is stored only as one of 65,536 counters, which is another one each day", async () => {
    const service = newService(BY_ADDRESS);
    await winFrom(service, "203.0.113.9", "ada");
    setClock("2026-12-26T12:00Z");
    await winFrom(service, "203.0.113.9", "bob");
    expect(await rows("select slot between 0 and 65535 as small, used from shares")).toEqual(
      Array(2).fill({ small: 1, used: 1 }),
    );
    expect(JSON.stringify(await dump())).not.toContain("203.0");
  });
});

describe("a win that the cap puts off", () => {
  const service = newService();
  const game = spiderIn(108);
  const putOff = async (as = "ada", json = game, bindings = {}) =>
    (await newService({ DAILY_WIN_CAP: 0, ...bindings }).submit(as, json)).body;

  beforeEach(() => setClock("2026-12-26T23:00Z"));

  it("keeps its date, its streak and its stars in a league, by its receipt", async () => {
    const leagues = leaguesOf(service);
    const league = await leagues.make();
    await leagues.join(league, "ada");
    const { receipt } = await putOff();

    setClock("2026-12-27T00:30Z");
    expect((await putOff("ada", { ...game, receipt })).receipt).toBe(receipt);
    await service.submit("bob", { ...game, league: league.id });
    expect(await service.win("ada", { ...game, receipt })).toMatchObject({ date: "2026-12-25", rank: 1 });
    expect(outcome(await service.submit("ada", { ...game, receipt }))).toBe("200");
    expect((await service.read("/v1/players/me", { as: "ada" })).variants["spider-1"].dailiesWon).toBe(1);
    expect((await leagues.read(league, "/standings?period=2026-12-25")).rows).toMatchObject([{ stars: 3 }]);
  });

  it.each([
    ["another player's receipt", () => putOff("bob")],
    ["another log's receipt", () => putOff("ada", spiderIn(110))],
    ["another service's receipt", () => putOff("ada", game, { SIGNING_SECRET: "another" })],
    ["its own word", async () => ({ receipt: "2026-12-25" })],
  ])("is recorded without a date if it brings %s", async (_, obtain) => {
    const { receipt } = await obtain();
    setClock("2026-12-27T00:30Z");
    expect(await service.win("ada", { ...game, receipt, date: "2026-12-25" })).toMatchObject({
      date: null,
      moveCount: 108,
    });
  });

  it("gets no receipt if it is no open daily's, or the Worker has no secret", async () => {
    expect([
      (await putOff("ada", PAECKCHEN[24])).receipt,
      (await putOff("ada", game, { SIGNING_SECRET: undefined })).receipt,
    ]).toEqual([null, null]);
  });
});

describe("the rows written", () => {
  /** Runs a step on a metered service, and gives what it cost with the units that it took. */
  async function measure(step, bindings = {}) {
    const before = await used();
    const cost = await costOf(env.DB, (DB) => {
      const service = newService({ ...BY_ADDRESS, ...bindings, DB });
      return step(service, leaguesOf(service));
    });
    return { ...cost, units: (await used()) - before };
  }

  const leagues = leaguesOf(newService());

  it("fit the free plan under the default cap, which wrangler.toml repeats", () => {
    expect(capOf({})).toBe(env.DAILY_WIN_CAP);
    expect(capOf({}) * ROWS_A_UNIT).toBeLessThan(100_000);
  });

  it("grow by 12 for each league, and stay within the units taken when all is erased again", async () => {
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

  it("stay within the units taken for making, joining, signing in and undoing it all", async () => {
    for (const day of [24, 25, 26]) await newService().submit("ada", PAECKCHEN[day]);
    const [open, signed] = [await leagues.make(), await leagues.make("owner", { signed: true })];
    const rounds = {
      4: async (_, leagues) => {
        await leagues.join(open, "ada");
        await leagues.leave(open, "ada");
      },
      1: async (service, leagues) => {
        const { player, member } = (await leagues.signInAs(signed, "reader", { name: "Ada" })).body;
        await leagues.leave(signed, player);
        await leagues.remove(signed, member.id);
        await service.erase(player);
      },
      3: async (_, leagues) => {
        const league = await leagues.make();
        await leagues.change(league, { name: "Other" });
        await leagues.call("DELETE", league.id, "", "owner");
      },
    };
    for (const [expected, round] of Object.entries(rounds)) {
      const { written, units } = await measure(round);
      expect(units).toBe(Number(expected));
      expect(written).toBeLessThanOrEqual(units * ROWS_A_UNIT);
    }
  });

  it("and read are the same in a league of 100 as in one of 5,000", async () => {
    const league = await leagues.make();
    const costs = [];
    for (const size of [100, 5000]) {
      // Both rounds bar the same player, and only a first barring writes a tombstone.
      await env.DB.exec("delete from tombstones");
      await growLeague(env.DB, { league: league.id, ...SPIDER, date: "2026-12-25" }, size);
      const { next } = await leagues.read(
        league,
        `/standings?period=2026-12&limit=${size === 100 ? 50 : 100}`,
      );
      const steps = [
        (_, leagues) => leagues.join(league, "ada"),
        (service) => service.submit("ada", spiderIn(108)),
        ...[`/standings?period=2026-12&after=${next}`, "/wins?after=50", "/members"].map(
          (rest) => (_, leagues) => leagues.read(league, rest, "ada"),
        ),
        (service) => service.get("/v1/players/me/leagues", { as: "ada" }),
        (_, leagues) => leagues.leave(league, "ada"),
        (_, leagues) => leagues.join(league, "ada"),
        async (service) =>
          service.removeWin((await service.win("ada", spiderIn(size === 100 ? 110 : 112))).id),
        async (_, leagues) => leagues.remove(league, (await leagues.join(league, size)).body.id),
        (service) => service.admin("POST", "removals", { players: ["player 11"] }),
        (service) => service.erase("ada"),
      ];
      const row = [];
      for (const step of steps) row.push(await measure(step, { WRITE_LIMIT: undefined }));
      costs.push(row);
    }
    expect(costs[1]).toEqual(costs[0]);
  });

  it("to purge a large league are spread over days, and leave half the cap to players", async () => {
    const league = await leagues.make();
    await growLeague(env.DB, { league: league.id, ...SPIDER, date: "2026-12-25" }, 60);
    const CAP = { DAILY_WIN_CAP: 40, WRITE_LIMIT: undefined };
    const deletion = await measure((_, leagues) => leagues.call("DELETE", league.id, "", "owner"), CAP);
    expect(deletion.written).toBeLessThan(50);

    let days = 0;
    for (let player = 0; (await rows("select * from leagues")).length > 0; days++) {
      setClock(Date.now() + 86_400_000);
      const day = await measure(
        async (service) =>
          expect(await countTaken(16, () => service.submit(player++, PAECKCHEN[0]))).toBe(16),
        CAP,
      );
      expect(day.written).toBeLessThanOrEqual(day.units * ROWS_A_UNIT);
    }
    expect(days).toBeGreaterThan(1);
    expect(await dump()).toMatchObject({ members: [], entries: [], scores: [], standings: [] });
  });
});
