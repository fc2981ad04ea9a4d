import { env } from "cloudflare:workers";
import { beforeEach, describe, expect, it } from "vitest";
import { costOf } from "../../bench/service/meter.js";
import { deckOf, formatCard, replay } from "../../engine/index.js";
import { load, offer, proven, rows } from "./support/database.js";
import { PAECKCHEN } from "./support/games.js";
import { newService, outcome, setClock } from "./support/service.js";

const DATES = ["2026-12-23", "2026-12-24", "2026-12-25", "2026-12-26", "2026-12-27"];
const CHRISTMAS = PAECKCHEN[2];
const maxAge = ({ headers }) => Number(/max-age=(\d+)/.exec(headers.get("Cache-Control"))[1]);

let service: ReturnType<typeof newService>;

beforeEach(async () => {
  await load(DATES.map((date, index) => proven(PAECKCHEN[index], date)));
  service = newService();
  setClock("2026-12-25T10:30:00Z");
});

describe("today's deal", () => {
  it.each([
    ["%2B00:00", "2026-12-25"],
    ["+14:00", "2026-12-26"],
    ["-11:00", "2026-12-24"],
    ["%2B23:59", "2026-12-26"],
    ["GMT-10:45", "2026-12-24"],
    ["Etc/GMT+12", "2026-12-24"],
    ["Etc/Unknown", "2026-12-25"],
    ["Asia/Calcutta", "2026-12-25"],
    ["EST5EDT", "2026-12-25"],
    ["undefined", "2026-12-25"],
  ])("in the zone that a browser reports as %s is that of %s", async (tz, date) => {
    expect((await service.read(`/v1/daily/paeckchen?tz=${tz}`)).date).toBe(date);
  });

  it("is the whole Deal", async () => {
    expect(await service.read("/v1/daily/paeckchen")).toEqual({
      variant: "paeckchen",
      seed: CHRISTMAS.seed,
      number: null,
      date: "2026-12-25",
      status: "winnable",
      par: CHRISTMAS.moves.split(" ").length,
      target: null,
      difficulty: "easy",
      deck: deckOf("paeckchen", CHRISTMAS.seed).map(formatCard),
    });
  });

  it.each([
    ["Pacific/Kiritimati", "2026-12-26", 23.5],
    ["Asia/Kathmandu", "2026-12-25", 7.75],
    ["europe/berlin", "2026-12-25", 12.5],
    ["", "2026-12-25", 13.5],
    ["Etc/GMT+12", "2026-12-24", 1.5],
  ])("in the zone %j is that of %s, cached for the %d hours to midnight", async (zone, date, hours) => {
    const answer = await service.get(`/v1/daily/paeckchen?tz=${zone}`);
    expect([answer.body.date, maxAge(answer)]).toEqual([date, hours * 3600]);
  });

  it("changes at midnight in a warm isolate", async () => {
    setClock("2026-12-25T22:59:59.500Z");
    const before = await service.get("/v1/daily/paeckchen?tz=Europe/Berlin");
    expect([before.body.date, maxAge(before)]).toEqual(["2026-12-25", 0]);
    setClock("2026-12-25T23:00:00Z");
    const headers = { "If-None-Match": before.headers.get("ETag") };
    expect((await service.read("/v1/daily/paeckchen?tz=Europe/Berlin", { headers })).date).toBe("2026-12-26");
  });

  it("answers 304 to its ETag, weak or among others", async () => {
    const etag = (await service.get("/v1/daily/paeckchen")).headers.get("ETag");
    for (const known of [etag, `"other", W/${etag}`]) {
      const answer = await service.get("/v1/daily/paeckchen", { headers: { "If-None-Match": known } });
      expect([answer.status, answer.headers.get("ETag")]).toEqual([304, etag]);
    }
  });

  it("takes one query when cold, and none when warm", async () => {
    const cost = await costOf(env.DB, async (DB) => {
      const metered = newService({ DB });
      for (const path of ["", "", "?tz=Europe/Berlin", "/2026-12-25"])
        await metered.get(`/v1/daily/paeckchen${path}`);
    });
    expect(cost).toEqual({ trips: 1, read: 2, written: 0 });
  });
});

describe("a date", () => {
  it.each([
    ["2026-12-24T09:59:59.999Z", "404 not-open", "404 no-solution", null],
    ["2026-12-24T10:00:00.000Z", "200", "403 daily-open", "2026-12-25"],
    ["2026-12-26T23:59:59.999Z", "200", "403 daily-open", "2026-12-25"],
    ["2026-12-27T00:00:00.000Z", "200", "200", null],
  ])("at %s gives %s, its solution %s, and a win the date %s", async (moment, deal, solution, date) => {
    setClock(moment);
    expect(outcome(await service.get("/v1/daily/paeckchen/2026-12-25"))).toBe(deal);
    expect(outcome(await service.get("/v1/daily/paeckchen/2026-12-25/leaderboard"))).toBe(deal);
    expect(outcome(await service.get(`/v1/seeds/paeckchen/${CHRISTMAS.seed}/solution`))).toBe(solution);
    expect((await service.win("ada", CHRISTMAS)).date).toBe(date);
  });

  it("that closed without a daily stays without one", async () => {
    expect(outcome(await service.get("/v1/daily/paeckchen/2026-12-22"))).toBe("404 unknown-date");
    expect(await rows("select * from deals where improvised")).toEqual([]);
  });
});

describe("the archive", () => {
  it("lists a month's opened dailies without decks", async () => {
    const { deals } = await service.read("/v1/daily/paeckchen/archive?month=2026-12");
    expect(deals.map(({ date, seed }) => [date, seed])).toEqual(
      DATES.slice(0, 4).map((date, i) => [date, PAECKCHEN[i].seed]),
    );
    expect(await service.read("/v1/daily/paeckchen/archive?month=2027-01")).toEqual({ deals: [] });
  });

  it("is not cached past the next opening, nor this month's past the month", async () => {
    setClock("2026-12-25T09:58:00Z");
    expect(maxAge(await service.get("/v1/daily/paeckchen/archive?month=2026-12"))).toBe(120);
    expect(maxAge(await service.get("/v1/seeds/paeckchen/12345"))).toBe(120);
    setClock("2026-12-31T23:59:00Z");
    expect(maxAge(await service.get("/v1/daily/paeckchen/archive"))).toBe(60);
  });
});

describe("the latest dailies", () => {
  const dates = async (query = "") =>
    (await service.read(`/v1/daily${query}`)).deals
      .filter(({ variant }) => variant === "paeckchen")
      .map(({ date }) => date);

  it("are every variant's open ones, or go back to a date", async () => {
    await offer("spider-4");
    expect((await service.read("/v1/daily")).deals).toHaveLength(2 * 3);
    expect([await dates(), await dates("?from=2026-12-01"), await dates("?from=2026-12-27")]).toEqual([
      DATES.slice(1, 4),
      DATES.slice(0, 4),
      [],
    ]);
  });

  it("go back 14 days at most", async () => {
    setClock("2027-01-09T05:00Z");
    expect(await dates("?from=2020-01-01")).toEqual(["2026-12-26", "2026-12-27", "2027-01-08", "2027-01-09"]);
  });
});

describe("when the schedule has run out", () => {
  beforeEach(() => {
    setClock("2027-03-01T12:00:00Z");
    return offer("spider-1", "spider-4");
  });

  it("racing isolates fix one unchecked Spider deal, which no load replaces", async () => {
    const deals = await Promise.all(
      Array.from({ length: 20 }, () => newService().read("/v1/daily/spider-4")),
    );
    expect(new Set(deals.map(({ seed }) => seed)).size).toBe(1);
    expect(deals[0]).toMatchObject({ date: "2027-03-01", status: "unchecked", par: null, difficulty: null });
    expect(await rows("select seed from deals where improvised")).toEqual([{ seed: deals[0].seed }]);

    await load([proven({ variant: "spider-4", seed: 1, moves: "d" }, "2027-03-01")]);
    expect(await newService().read("/v1/daily/spider-4")).toEqual(deals[0]);
  });

  it("Päckchen gets a deal with a proof", async () => {
    const { seed, status, par } = await service.read("/v1/daily/paeckchen");
    setClock("2027-03-03T00:00:00Z");
    const { moves } = await service.read(`/v1/seeds/paeckchen/${seed}/solution`);
    expect(status).toBe("winnable");
    expect(replay({ variant: "paeckchen", seed, moves })).toMatchObject({ result: "won", moveCount: par });
  });

  it("the archive has the open dates", async () => {
    const { deals } = await service.read("/v1/daily/spider-1/archive");
    expect(deals.map(({ date }) => date)).toEqual(["2027-03-01", "2027-03-02"]);
  });
});
