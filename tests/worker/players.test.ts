import { beforeEach, describe, expect, it } from "vitest";
import { streaksOf } from "../../worker/streaks.js";
import { dump, load, proven } from "./support/database.js";
import { OTHER_SPIDER, PAECKCHEN, SPIDER, spiderIn } from "./support/games.js";
import { newService, outcome, setClock } from "./support/service.js";

const service = newService();
const me = (query = "") => service.read(`/v1/players/me${query}`, { as: "ada" });

/** Wins the daily of a day in December. */
const winDay = (day: number) => service.win("ada", PAECKCHEN[day]);

beforeEach(() =>
  load([20, 21, 22, 23, 24, 25, 26, 27].map((day) => proven(PAECKCHEN[day], `2026-12-${day}`))),
);

it("a new secret is a player with nothing, and asking stores nothing", async () => {
  const before = await dump();
  const player = await me();
  expect(player).toMatchObject({ name: null, wins: 0 });
  expect(Object.values(player.variants)).toEqual(
    Array(7).fill({ wins: 0, dailiesWon: 0, currentStreak: 0, longestStreak: 0, lastDaily: null }),
  );
  expect(await dump()).toEqual(before);
});

describe("streaks", () => {
  it("count any daily for the player, where each variant counts only its own", async () => {
    await load([
      proven(OTHER_SPIDER, "2026-11-02"),
      proven(PAECKCHEN[40], "2026-11-01"),
      proven(PAECKCHEN[41], "2026-11-03"),
    ]);
    for (const [day, game] of [PAECKCHEN[40], OTHER_SPIDER, PAECKCHEN[41]].entries()) {
      setClock(`2026-11-0${day + 1}T12:00Z`);
      await service.submit("ada", game);
    }
    expect(await me()).toMatchObject({
      currentStreak: 3,
      longestStreak: 3,
      variants: { paeckchen: { longestStreak: 1 } },
    });
    setClock("2026-11-05T12:00Z");
    expect(await me()).toMatchObject({ currentStreak: 0, longestStreak: 3, lastDaily: "2026-11-03" });
  });

  it.each([
    [24, 25, 26],
    [24, 26, 25],
    [25, 24, 26],
    [25, 26, 24],
    [26, 24, 25],
    [26, 25, 24],
  ])("join up when the open dates are won in the order %d, %d, %d", async (...days) => {
    setClock("2026-12-23T12:00Z");
    await winDay(23);
    setClock("2026-12-25T12:00Z");
    for (const day of days) await winDay(day);
    expect((await me()).variants.paeckchen).toEqual({
      wins: 4,
      dailiesWon: 4,
      currentStreak: 4,
      longestStreak: 4,
      lastDaily: "2026-12-26",
    });
  });

  it("count an assisted win, but not a late one", async () => {
    setClock("2026-12-25T12:00Z");
    await service.submit("ada", { ...PAECKCHEN[24], assisted: true });
    await winDay(23);
    expect((await me()).variants.paeckchen).toMatchObject({ wins: 2, dailiesWon: 1, currentStreak: 1 });
    expect(await me("/dailies/paeckchen?month=2026-12")).toEqual({
      dailies: [
        { date: "2026-12-23", onTime: false, stars: 3 },
        { date: "2026-12-24", onTime: true, stars: 1 },
      ],
    });
  });

  it("end by the player's own calendar", async () => {
    setClock("2026-12-24T12:00Z");
    await winDay(24);
    setClock("2026-12-25T20:00Z");
    expect(await me("?tz=Europe/Berlin")).toMatchObject({
      today: "2026-12-25",
      variants: { paeckchen: { currentStreak: 1 } },
    });
    expect(await me("?tz=Asia/Tokyo")).toMatchObject({
      today: "2026-12-26",
      variants: { paeckchen: { currentStreak: 0, longestStreak: 1 } },
    });
  });

  it.each([
    [["2027-12-30", "2027-12-31", "2028-01-01"], "2028-01-02", 3, 3],
    [["2028-02-27", "2028-02-28", "2028-03-01"], "2028-03-01", 1, 2],
    [["2028-05-01", "2028-05-02", "2028-05-04"], "2028-05-03", 2, 2],
  ])("of %j on %s are %d now and %d at best", (dates, today, currentStreak, longestStreak) => {
    expect(streaksOf(dates, today)).toMatchObject({ currentStreak, longestStreak });
  });
});

it("pages a player's own wins, newest first", async () => {
  await service.submit("bob", SPIDER);
  const wins = [];
  for (const moveCount of [110, 108, 112, 114])
    wins.unshift((await service.win("ada", spiderIn(moveCount))).id);
  const first = await me("/wins?limit=2");
  const second = await me(`/wins?limit=2&after=${first.next}`);
  expect([...first.wins, ...second.wins].map(({ id, rank }) => [id, rank])).toEqual(
    wins.map((id) => [id, 2]),
  );
  expect(second.next).toBeNull();
});

describe("a name", () => {
  it("belongs to the player, and so shows on earlier wins", async () => {
    const { id } = await service.win("ada", { ...SPIDER, name: "Ada" });
    expect((await service.win("ada", spiderIn(108))).name).toBe("Ada");
    await service.submit("ada", { ...spiderIn(110), name: "Grace" });
    expect((await service.read(`/v1/wins/${id}`)).name).toBe("Grace");
    expect((await service.rename("ada", null)).body.name).toBeNull();
    expect((await service.read(`/v1/wins/${id}`)).name).toBeNull();
  });

  it("can come with a repeat, but a repeat does not undo a renaming", async () => {
    await service.submit("ada", SPIDER);
    expect((await service.win("ada", { ...SPIDER, name: "Ada" })).name).toBe("Ada");
    await service.rename("ada", "Grace");
    expect((await service.win("ada", { ...SPIDER, name: "Ada" })).name).toBe("Grace");
  });

  it.each([
    "X",
    "x".repeat(24),
    "李小龙",
    "محمد",
    "می‌خواهم",
    "क्षत्रिय",
    "👩‍👩‍👧‍👦".repeat(24),
    "𝒜".repeat(24),
    "<b>O'Hara</b>",
    "1); drop table wins;--",
    "007",
  ])("can be %s", async (name) => {
    expect((await service.rename("ada", name)).body.name).toBe(name);
  });

  it.each([
    ["  Zoe\u0308 ", "Zoë"],
    ["שרה\u200f", "שרה"],
    ["שרה\u200f B", "שרה\u200f B"],
    ["\u202aAda\u202c", "Ada"],
    ["\u2068Ada\u2069\t\r\n", "Ada"],
    ["\ufeff\u00a0Ada\u200b", "Ada"],
  ])("that is pasted as %j is taken as %j", async (pasted, name) => {
    expect((await service.rename("ada", pasted)).body.name).toBe(name);
  });

  it.each([
    "",
    "   ",
    "x".repeat(25),
    "a\nb",
    "a\u0000",
    "a\u0085b",
    "\u202eadA",
    "a\u2067b",
    "a\u2028b",
    "\u200b",
    "\u3164",
    "\u2800",
    "\u{1d159}",
    "\uffff",
    "\ue000",
    "\u200f",
    "a\ud800",
    `a${"\u0301".repeat(30)}`,
    7,
    true,
  ])("cannot be %j", async (name) => {
    expect(outcome(await service.rename("ada", name))).toBe("400 invalid-name");
    expect(outcome(await service.submit("ada", { ...SPIDER, name }))).toBe("400 invalid-name");
  });
});

it("erasing leaves nothing of the player, and all of the others", async () => {
  setClock("2026-12-25T12:00Z");
  await service.submit("bob", { ...spiderIn(120), name: "Bob" });
  await service.submit("bob", PAECKCHEN[25]);
  const before = await dump();

  const { id } = await service.win("ada", { ...SPIDER, name: "Ada" });
  await service.submit("ada", spiderIn(108));
  await winDay(25);
  await winDay(24);
  expect([outcome(await service.erase("ada")), outcome(await service.erase("ada"))]).toEqual(["204", "204"]);

  expect(await dump()).toEqual({ ...before, usage: expect.anything() });
  expect(outcome(await service.get(`/v1/wins/${id}`))).toBe("404 unknown-win");
});

describe("a Bearer", () => {
  it.each([
    undefined,
    "",
    "Bearer",
    `Bearer ${"a".repeat(21)}`,
    `Bearer ${"a".repeat(129)}`,
    `Bearer ${"a/".repeat(12)}`,
    `Basic ${"a".repeat(22)}`,
  ])("of %j is refused", async (value) => {
    const headers = value === undefined ? {} : { Authorization: value };
    const answer = await service.get("/v1/players/me", { headers });
    expect([outcome(answer), answer.headers.get("WWW-Authenticate")]).toEqual(["401 unauthorized", "Bearer"]);
    expect(outcome(await service.call("PATCH", "/v1/players/me", { headers }))).toBe("401 unauthorized");
    expect((await service.call("POST", "/v1/wins", { json: SPIDER, headers })).status).toBe(
      value === undefined ? 201 : 401,
    );
  });

  it.each([`bearer ${"a".repeat(22)}`, `Bearer ${"a-_.~Z09".repeat(16)}`])(
    "of %j is taken",
    async (Authorization) => {
      expect(outcome(await service.get("/v1/players/me", { headers: { Authorization } }))).toBe("200");
    },
  );
});
