import { beforeEach, describe, expect, it } from "vitest";
import { dump, load, proven, rows, usedOfCap } from "./support/database.js";
import { PAECKCHEN, SPIDER, spiderIn } from "./support/games.js";
import { leaguesOf } from "./support/leagues.js";
import { newService, outcome, setClock } from "./support/service.js";

/** Addresses have their shares, but no minute's limit gets in the way. */
const BY_ADDRESS = { WRITE_LIMIT: { limit: async () => ({ success: true }) } };

const from = (address: string) => ({ "CF-Connecting-IP": address });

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
    expect(await usedOfCap()).toBe(5);
  });

  it("stops at ADDRESS_CAP, which long logs reach sooner", async () => {
    const service = newService({ ...BY_ADDRESS, ADDRESS_CAP: "30" });
    expect(await countTaken(4, (index) => service.submit(undefined, spiderIn(5000 - 2 * index)))).toBe(2);
    expect(await usedOfCap()).toBe(2 * Math.ceil(spiderIn(5000).moves.length / 2048));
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

  it("scores in the league that it asked to join, though the joining had to wait too", async () => {
    const leagues = leaguesOf(service);
    const league = await leagues.make();
    const first = { ...game, league: league.id };
    const { receipt } = await putOff("ada", first);
    setClock("2026-12-27T00:30Z");
    await service.submit("ada", { ...first, receipt });
    expect((await leagues.read(league, "/standings?period=2026-12-25")).rows).toMatchObject([{ stars: 3 }]);
    expect((await leagues.read(league, "/wins")).wins).toMatchObject([{ date: "2026-12-25" }]);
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
