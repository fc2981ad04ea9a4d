import { beforeEach, describe, expect, it } from "vitest";
import { load, proven } from "./support/database.js";
import { SPIDER, spiderIn } from "./support/games.js";
import { newService, outcome, setClock } from "./support/service.js";

const service = newService();
const record = async () => (await service.read("/v1/players/me", { as: "ada" })).variants["spider-1"];

beforeEach(() => {
  setClock("2026-12-25T12:00Z");
  return load([proven(SPIDER, "2026-12-25")]);
});

describe.each(["", "/name"])("DELETE /v1/admin/wins/{id}%s", (suffix) => {
  it.each([
    ["no secret is set", { ADMIN_SECRET: undefined }, "Bearer undefined", "404 not-found"],
    ["the secret is blank", { ADMIN_SECRET: " " }, "Bearer ", "404 not-found"],
    ["the wrong secret is sent", {}, "Bearer a guess", "401 unauthorized"],
    ["none is sent", {}, "", "401 unauthorized"],
  ])("does nothing if %s", async (_, bindings, Authorization, expected) => {
    const win = await service.win("ada", { ...SPIDER, name: "Ada" });
    const answer = await newService(bindings).call("DELETE", `/v1/admin/wins/${win.id}${suffix}`, {
      headers: { Authorization },
    });
    expect(outcome(answer)).toBe(expected);
    expect(await service.read(`/v1/wins/${win.id}`)).toMatchObject(win);
  });
});

describe("a removed win", () => {
  it("gives its place to the next best, and the last one takes the streak with it", async () => {
    const [best, second] = [await service.win("ada", spiderIn(108)), await service.win("ada", spiderIn(110))];
    expect(outcome(await service.removeWin(best.id))).toBe("204");
    expect(outcome(await service.removeWin(best.id))).toBe("404 unknown-win");
    expect((await service.read("/v1/daily/spider-1/2026-12-25/leaderboard")).wins).toEqual([second]);
    expect(await record()).toMatchObject({ wins: 1, currentStreak: 1 });

    await service.removeWin(second.id);
    expect(await record()).toMatchObject({ wins: 0, currentStreak: 0, longestStreak: 0 });
  });

  it("does not come back by resending, erasing first, or waiting for the daily to close", async () => {
    await service.removeWin((await service.win("ada", SPIDER)).id);
    expect(outcome(await service.submit("ada", SPIDER))).toBe("410 win-removed");
    await service.erase("ada");
    expect(outcome(await service.submit("ada", SPIDER))).toBe("410 win-removed");
    setClock("2027-01-01");
    expect(outcome(await service.submit("ada", SPIDER))).toBe("410 win-removed");
    expect(outcome(await service.submit("bob", SPIDER))).toBe("201");
  });

  it("stays away if it had no player", async () => {
    await service.removeWin((await service.win(undefined, SPIDER)).id);
    expect(outcome(await service.submit(undefined, SPIDER))).toBe("410 win-removed");
  });
});

describe("a removed name", () => {
  beforeEach(async () => {
    const { id } = await service.win("ada", { ...SPIDER, name: "Rude Word" });
    expect(outcome(await service.removeName(id))).toBe("204");
  });

  it("does not come back with a repeat, a new win or a renaming", async () => {
    expect((await service.win("ada", { ...SPIDER, name: "Rude Word" })).name).toBeNull();
    expect(await service.win("ada", { ...spiderIn(108), name: "RUDEWORD" })).toMatchObject({
      name: null,
      rank: 1,
    });
    expect(outcome(await service.rename("ada", "rude\u200b word"))).toBe("403 name-removed");
    await service.erase("ada");
    expect((await service.win("ada", { ...SPIDER, name: "Rude Word" })).name).toBeNull();
  });

  it.each([
    "Rude Word\u2800",
    "Rude W\u043erd",
    "RUD\u0415 WORD",
    "Rude Word!",
    "r.u.d.e w-o-r-d",
    "ʀᴜᴅᴇ wörd 😀",
  ])("cannot be imitated as %j", async (name) => {
    expect(outcome(await service.rename("ada", name))).toBe("403 name-removed");
  });

  it("can be followed by another", async () => {
    expect((await service.rename("ada", "Ada")).body.name).toBe("Ada");
    expect((await service.win("ada", { ...spiderIn(108), name: "Rude Word" })).name).toBe("Ada");
  });
});
