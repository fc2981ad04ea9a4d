import { beforeEach, describe, expect, it } from "vitest";
import vectors from "../engine/vectors.json";
import { dump, load, proven, rows } from "./support/database.js";
import { PAECKCHEN, SPIDER, spiderIn } from "./support/games.js";
import { newService, outcome, secretOf, setClock } from "./support/service.js";

const service = newService();
const SEED_BOARD = "/v1/seeds/spider-1/1/leaderboard";

beforeEach(() => setClock("2026-12-25T09:30:00Z"));

it.each(vectors.logs)(
  "verifies $variant $seed, $about, and stores nothing",
  async ({ variant, seed, moves, ...expected }) => {
    const { body } = await service.call("POST", "/v1/verify", { json: { variant, seed, moves } });
    expect([body.result, body.moveCount, body.score]).toEqual([
      expected.result,
      expected.moveCount,
      expected.score,
    ]);
    expect(body.illegal?.position).toBe(expected.illegalAt);
    expect(await rows("select * from wins")).toEqual([]);
  },
);

describe("recording", () => {
  it("takes the count and the score from the replay, whatever the client claims", async () => {
    const answer = await service.submit("ada", {
      ...SPIDER,
      name: "Ada",
      moveCount: 1,
      score: 9999,
      rank: 7,
      date: "2026-12-25",
    });
    expect(answer.status).toBe(201);
    expect(answer.body).toEqual({
      id: expect.any(String),
      variant: "spider-1",
      seed: 1,
      date: null,
      moveCount: 106,
      number: null,
      dealDate: null,
      target: null,
      stars: 3,
      betterThan: null,
      score: 1194,
      name: "Ada",
      assisted: false,
      rank: 1,
      recordedAt: "2026-12-25T09:30:00.000Z",
    });
    expect(await service.read(answer.headers.get("Location"))).toEqual({
      ...answer.body,
      moves: SPIDER.moves,
      yours: false,
    });
  });

  const tokens = SPIDER.moves.split(" ");

  it.each([
    [
      "one move changed",
      { moves: tokens.with(17, "3-3") },
      "illegal-move",
      { position: 18, move: "3-3", reason: "same-pile" },
    ],
    [
      "a move after the win",
      { moves: [...tokens, "d"] },
      "illegal-move",
      { position: 107, reason: "game-over" },
    ],
    ["another seed", { seed: 2 }, "illegal-move", { position: 1, reason: "wrong-rank" }],
    [
      "its end cut off",
      { moves: tokens.slice(0, -1) },
      "not-won",
      "after move 105, with the game unfinished",
    ],
    [
      "a lost game",
      { variant: "paeckchen", seed: 31, moves: "r r" },
      "not-won",
      "after move 2, with the game lost",
    ],
  ])("refuses a log with %s, and stores nothing", async (_, change, code, cause) => {
    const before = await dump();
    const answer = await service.submit("ada", { ...SPIDER, name: "Ada", ...change });
    expect(outcome(answer)).toBe(`422 ${code}`);
    expect(answer.body).toMatchObject(
      typeof cause === "string" ? { detail: expect.stringContaining(cause) } : { illegal: cause },
    );
    expect(await dump()).toEqual(before);
  });

  it("takes the longest log there is", async () => {
    expect(await service.win("ada", spiderIn(5000))).toMatchObject({
      moveCount: 5000,
      score: -3700,
      rank: 1,
    });
  });

  it("leaves a win without a secret nameless and unranked", async () => {
    expect(await service.win(undefined, { ...SPIDER, name: "Ada" })).toMatchObject({
      name: null,
      rank: null,
    });
    expect(await service.read(SEED_BOARD)).toEqual({
      wins: [],
      total: 0,
      histogram: [],
      chart: [],
      next: null,
      you: null,
    });
    expect(outcome(await service.submit(undefined, SPIDER))).toBe("200");
  });

  it("keeps neither the secret nor the address, in the database or the log", async () => {
    await service.call("POST", "/v1/wins", {
      as: "ada",
      json: SPIDER,
      headers: { "CF-Connecting-IP": "203.0.113.9" },
    });
    const kept = JSON.stringify([await dump(), service.log]);
    expect(kept).toContain(SPIDER.moves);
    expect(kept).not.toContain(secretOf("ada"));
    expect(kept).not.toContain("203.0.113");
  });

  it("makes ids in the way that stored wins rely on", async () => {
    expect((await service.win("ada", SPIDER)).id).toMatchInlineSnapshot(`"216d9edcfe1f946e5d48bb5880ec1d48"`);
  });
});

describe("a repeat", () => {
  it("is the same canonical log, and changes nothing", async () => {
    const first = await service.win("ada", { ...SPIDER, assisted: true });
    const before = await dump();
    setClock("2026-12-25T09:31:00Z");
    const again = await service.submit("ada", { ...SPIDER, moves: SPIDER.moves.toUpperCase().split(" ") });
    expect([again.status, again.body]).toEqual([200, first]);
    expect(await dump()).toEqual(before);
  });

  it("is one win with one rank, even 200 at once", async () => {
    await service.submit("bob", SPIDER);
    const game = { ...spiderIn(108), name: "Ada" };
    const answers = await Promise.all(Array.from({ length: 200 }, () => service.submit("ada", game)));
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(199).fill(200), 201]);
    expect(new Set(answers.map(({ body }) => JSON.stringify(body))).size).toBe(1);
    expect(answers[0].body.rank).toBe(2);
    expect((await service.read(SEED_BOARD)).total).toBe(2);
    expect((await service.read("/v1/players/me", { as: "ada" })).wins).toBe(1);
  });

  it("is not another player's win with the same log", async () => {
    expect([
      outcome(await service.submit("ada", SPIDER)),
      outcome(await service.submit("bob", SPIDER)),
    ]).toEqual(["201", "201"]);
  });
});

describe("on a daily", () => {
  beforeEach(() => load([proven(SPIDER, "2026-12-25"), proven(PAECKCHEN[0], "2026-12-25")]));

  it("a win stands on the date's board while it is open, and on the seed's afterwards", async () => {
    const open = await service.win("ada", spiderIn(108));
    setClock("2026-12-27T00:00:00Z");
    const late = await service.win("ada", spiderIn(108));
    expect([open.date, late.date]).toEqual(["2026-12-25", null]);
    expect((await service.read("/v1/daily/spider-1/2026-12-25/leaderboard")).wins).toEqual([open]);
    expect((await service.read(SEED_BOARD)).wins).toEqual([late]);
  });

  it("the solver's log is assisted in Spider, but not in Päckchen", async () => {
    expect(await service.win("ada", { ...SPIDER, assisted: false })).toMatchObject({
      assisted: true,
      rank: null,
    });
    expect(await service.win("ada", PAECKCHEN[0])).toMatchObject({ assisted: false, rank: 1 });
  });

  it("only its owner gets a log until the date closes, even one from before it opened", async () => {
    setClock("2026-12-20T00:00:00Z");
    const early = await service.win("ada", SPIDER);
    setClock("2026-12-26T23:59:59Z");
    const wins = [early, await service.win("ada", SPIDER), await service.win(undefined, SPIDER)];
    const visibleTo = (as) =>
      Promise.all(wins.map(async ({ id }) => (await service.read(`/v1/wins/${id}`, { as })).moves !== null));

    expect(await visibleTo("ada")).toEqual([true, true, false]);
    expect(await visibleTo("bob")).toEqual([false, false, false]);
    expect(await visibleTo(undefined)).toEqual([false, false, false]);
    setClock("2026-12-27T00:00:00Z");
    expect(await visibleTo(undefined)).toEqual([true, true, true]);
  });
});
