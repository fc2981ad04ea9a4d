import { beforeEach, describe, expect, it } from "vitest";
import { formatLayout, Game, playLog, VARIANTS } from "../../engine/index.js";
import { load, offer, proven, rejected, rows } from "./support/database.js";
import { PAECKCHEN, SPIDER } from "./support/games.js";
import { newService, outcome, setClock } from "./support/service.js";

const DIFFICULTIES = ["easy", "hard", "medium", "hard", "hard"];
const service = newService();

beforeEach(() =>
  load([
    ...DIFFICULTIES.map((difficulty, index) => proven(PAECKCHEN[index], index + 1, difficulty)),
    ...["2026-12-30", "2026-12-31", "2027-01-02"].map((date, index) => proven(PAECKCHEN[5 + index], date)),
    rejected("paeckchen", 3, "unwinnable"),
    rejected("paeckchen", 31, "unchecked"),
  ]),
);

it("counts each variant's sizes and record from its rows", async () => {
  const { variants } = await service.read("/v1/variants");
  expect(variants.map(({ variant }) => variant)).toEqual(["paeckchen"]);
  expect(variants[0]).toEqual({
    variant: "paeckchen",
    name: "Päckchen",
    numbered: 5,
    dailies: 3,
    firstDaily: "2026-12-30",
    solver: { won: 8, unwinnable: 1, tried: 10 },
  });
});

describe("the variants of this release", () => {
  const listed = async (path: string) => {
    const { variants, deals = variants } = await service.read(`/v1/${path}`);
    return [...new Set(deals.map(({ variant }) => variant))].sort();
  };

  it.each(["variants", "daily"])("are in /v1/%s only when they are asked for", async (path) => {
    await offer(...VARIANTS);
    expect(await listed(path)).toEqual(["paeckchen", "spider-1", "spider-2", "spider-4"]);
    expect(await listed(`${path}?variants=all`)).toEqual(VARIANTS.toSorted());
    expect(await listed(`${path}?variants=FreeCell,%20spider-2,freecell`)).toEqual(["freecell", "spider-2"]);
    expect(outcome(await service.get(`/v1/${path}?variants=freecell,yukon`))).toBe("400 invalid-query");
  });

  it("are not offered and get no made-up daily without a library", async () => {
    expect([await listed("variants?variants=all"), await listed("daily?variants=all")]).toEqual([
      ["paeckchen"],
      ["paeckchen"],
    ]);
    expect(outcome(await service.get("/v1/daily/freecell"))).toBe("404 unknown-date");
    expect(await rows("select * from deals where variant <> 'paeckchen'")).toEqual([]);
  });

  it("include a lost FreeCell game that says so", async () => {
    expect((await service.read("/v1/seeds/freecell/11982")).status).toBe("unwinnable");
  });
});

it.each(VARIANTS)(
  "a program can play %s by the position and the legal moves that verifying gives",
  async (variant) => {
    const verify = async (json) =>
      (await service.call("POST", "/v1/verify", { json: { variant, seed: 2, ...json } })).body;
    const moves = [];
    let verdict = await verify({ moves, position: true });
    while (moves.length < 12 && verdict.legalMoves.length > 0) {
      moves.push(verdict.legalMoves[moves.length % verdict.legalMoves.length]);
      verdict = await verify({ moves, position: true });
      expect(verdict).toMatchObject({ moveCount: moves.length, illegal: null });
    }
    const game = Game.fromSeed(variant, 2);
    playLog(game, moves);
    expect([moves.length > 3, verdict.position]).toEqual([true, formatLayout(game.position)]);
    expect(await verify({ moves: [...moves, "1-1"], position: true })).toMatchObject({
      result: "illegal",
      position: verdict.position,
    });
    expect(Object.keys(await verify({ moves }))).toEqual(["result", "moveCount", "score", "illegal"]);
  },
);

describe("numbered deals", () => {
  it.each([
    ["", [1, 2, 3, 4, 5], 5, null],
    ["?after=&limit=&difficulty=", [1, 2, 3, 4, 5], 5, null],
    ["?limit=2", [1, 2], 5, 2],
    ["?limit=2&after=3", [4, 5], 5, null],
    ["?difficulty=HARD&limit=2", [2, 4], 3, 4],
    ["?difficulty=hard&after=4", [5], 3, null],
    ["?after=9", [], 5, null],
  ])("are paged by %j", async (query, numbers, total, next) => {
    const page = await service.read(`/v1/deals/paeckchen${query}`);
    expect({ ...page, deals: page.deals.map(({ number }) => number) }).toEqual({
      deals: numbers,
      total,
      next,
    });
  });

  it("are the same by number and by seed", async () => {
    const [byNumber, bySeed] = [
      await service.get("/v1/deals/paeckchen/2"),
      await service.get(`/v1/seeds/paeckchen/${PAECKCHEN[1].seed}`),
    ];
    expect(byNumber.body).toMatchObject({ number: 2, date: null, difficulty: "hard" });
    expect([bySeed.body, bySeed.headers.get("ETag")]).toEqual([byNumber.body, byNumber.headers.get("ETag")]);
  });

  it("have a page's ETag until a load changes the page", async () => {
    const headers = { "If-None-Match": (await service.get("/v1/deals/paeckchen")).headers.get("ETag") };
    expect(outcome(await service.get("/v1/deals/paeckchen", { headers }))).toBe("304");
    await load([proven(PAECKCHEN[9], 6)]);
    expect((await service.read("/v1/deals/paeckchen", { headers })).total).toBe(6);
  });

  it("can all come up at random", async () => {
    const deals = await Promise.all(
      Array.from({ length: 150 }, () => service.read("/v1/deals/paeckchen/random")),
    );
    expect(new Set(deals.map(({ number }) => number))).toEqual(new Set([1, 2, 3, 4, 5]));
  });

  it.each(["paeckchen/6", "spider-1/random"])("do not include %s", async (path) => {
    expect(outcome(await service.get(`/v1/deals/${path}`))).toBe("404 unknown-number");
  });
});

describe("seeds", () => {
  it.each([
    [3, "unwinnable"],
    [31, "unchecked"],
    [0, "unchecked"],
    [4294967295, "unchecked"],
  ])("%d is %s, with no solution", async (seed, status) => {
    expect(await service.read(`/v1/seeds/paeckchen/${seed}`)).toMatchObject({ seed, status, par: null });
    expect(outcome(await service.get(`/v1/seeds/paeckchen/${seed}/solution`))).toBe("404 no-solution");
  });

  it("a numbered deal's solution is open to all", async () => {
    expect(await service.read(`/v1/seeds/paeckchen/${PAECKCHEN[0].seed}/solution`)).toEqual({
      moves: PAECKCHEN[0].moves,
    });
  });
});

describe("health", () => {
  const dateAfter = (days: number) => new Date(Date.UTC(2027, 0, 3 + days)).toISOString().slice(0, 10);

  beforeEach(() =>
    load(
      ["spider-1", "spider-2", "spider-4", "paeckchen"].flatMap((variant, index) =>
        Array.from({ length: 100 + index }, (_, day) =>
          proven({ ...SPIDER, variant, seed: 1000 + day }, dateAfter(day)),
        ),
      ),
    ),
  );

  it.each([
    ["2027-01-02T09:00Z", "ok", 100],
    ["2027-01-12T09:59Z", "ok", 90],
    ["2027-01-12T10:00Z", "warning", 89],
    ["2027-06-01T00:00Z", "warning", 0],
    ["2026-12-31T00:00Z", "warning", 0],
  ])("at %s is %s, with %d days to the first gap in any variant", async (moment, status, dailiesLeft) => {
    setClock(moment);
    const health = await service.read("/v1/health");
    expect(health).toMatchObject({ status, database: "ok", dailiesLeft });
    expect(health.warnings).toHaveLength(status === "ok" ? 0 : 1);
  });
});
