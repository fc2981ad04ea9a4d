import { env } from "cloudflare:workers";
import { describe, expect, it } from "vitest";
import { intercept } from "../../bench/service/meter.js";
import { dump, load, offer, proven, rows } from "./support/database.js";
import { SPIDER, spiderIn } from "./support/games.js";
import { expectRecount } from "./support/recount.js";
import { newService, outcome, setClock } from "./support/service.js";

const LOST = "Network connection lost.";

/** A service whose trips to the real D1 fail if `fails` says so: before they are made, or after the commit. */
function faulty(when: "before" | "after", fails: (trip: number) => boolean, message = LOST) {
  let trips = 0;
  const DB = intercept(env.DB, async (trip) => {
    if (!fails(++trips)) return trip();
    if (when === "after") await trip();
    throw new Error(`D1_ERROR: ${message}`, { cause: new Error(message) });
  });
  return { ...newService({ DB }), trips: () => trips };
}

describe.each(["before", "after"] as const)("with every other trip failing %s it is made", (when) => {
  it("each write happens exactly once", async () => {
    const service = faulty(when, (trip) => trip % 2 === 1);
    const wins = [];
    for (const [as, moveCount] of [
      ["ada", 120],
      ["ada", 110],
      ["bob", 112],
      ["cy", 112],
      ["ada", 108],
    ]) {
      wins.push(await service.win(as, spiderIn(moveCount)));
    }
    expect(outcome(await service.removeWin(wins[4].id))).toBe("204");
    expect(outcome(await service.erase("cy"))).toBe("204");
    expect((await service.rename("bob", "Bob")).body.name).toBe("Bob");

    expect(await rows("select id from wins order by serial")).toEqual(
      wins.slice(0, 3).map(({ id }) => ({ id })),
    );
    expect(await rows("select wins from usage")).toEqual([{ wins: 5 }]);
    // Five wins and a renaming. The removal's charge is safe to repeat, but may then count twice.
    expect(await rows("select used - (loose_rows + 18) / 19 as used from usage")).toEqual([{ used: 6 }]);
    await expectRecount(newService(), SPIDER);
  });

  it("an improvised daily is fixed once", async () => {
    await offer("spider-2");
    const { seed } = await faulty(when, (trip) => trip % 2 === 1).read("/v1/daily/spider-2");
    expect(await rows("select seed from deals where improvised")).toEqual([{ seed }]);
  });
});

it.each([
  [LOST, 4],
  ["D1 DB reset because its code was updated.", 4],
  ["Internal error in D1 DB storage caused object to be reset.", 4],
  ["Cannot resolve D1 DB due to transient issue on remote node.", 4],
  ["D1 DB is overloaded. Too many requests queued.", 1],
  ["D1 DB storage operation exceeded timeout which caused object to be reset.", 1],
])(
  "a write that keeps failing with %j is tried %d times, then answered with 503",
  async (message, attempts) => {
    const service = faulty("before", (trip) => trip > 1, message);
    expect(outcome(await service.submit("ada", SPIDER))).toBe("503 database-down");
    expect(service.trips()).toBe(1 + attempts);
    expect(await rows("select * from wins")).toEqual([]);
  },
);

it("a win whose acknowledgement is lost for good gets a 503, and resending finds it", async () => {
  expect(outcome(await faulty("after", (trip) => trip > 1).submit("ada", SPIDER))).toBe("503 database-down");
  expect(outcome(await newService().submit("ada", SPIDER))).toBe("200");
  await expectRecount(newService(), SPIDER);
});

it("a batch that fails at its last write leaves nothing behind", async () => {
  await rows("create trigger fault before insert on records begin select raise(abort, 'disk full'); end");
  const before = await dump();
  const answer = await newService().submit("ada", { ...SPIDER, name: "Ada" });
  await rows("drop trigger fault");
  expect(outcome(answer)).toBe("503 database-down");
  expect(await dump()).toEqual(before);
});

it("with the database down, a warm daily and verifying still work, and the rest is 503", async () => {
  setClock("2026-12-25");
  await load([proven(SPIDER, "2026-12-25")]);
  const service = faulty("before", (trip) => trip > 1, "D1 DB is overloaded.");
  await service.get("/v1/daily/spider-1");

  expect(outcome(await service.get("/v1/daily/spider-1"))).toBe("200");
  expect(outcome(await service.call("POST", "/v1/verify", { json: SPIDER }))).toBe("200");
  for (const path of [
    "health",
    "variants",
    "daily/spider-2",
    "deals/spider-1",
    "seeds/spider-1/1",
    "wins/1",
    "players/me",
  ]) {
    expect(outcome(await service.get(`/v1/${path}`, { as: "ada" }))).toBe("503 database-down");
  }
});

it("logs a fault as one line of JSON, with its cause and without the query's values", async () => {
  const service = faulty("before", () => true, "D1 DB is overloaded.");
  const answer = await service.get("/v1/seeds/spider-1/987654321");
  expect(service.log.map((line) => JSON.parse(line))).toEqual([
    {
      level: "error",
      requestId: answer.headers.get("X-Request-Id"),
      method: "GET",
      route: "/v1/seeds/:variant/:seed",
      status: 503,
      code: "database-down",
      cause: expect.stringContaining("overloaded"),
      ms: expect.any(Number),
    },
  ]);
  expect(service.log[0]).not.toContain("987654321");
});
