import { beforeEach, describe, expect, it } from "vitest";
import { ROWS_A_UNIT } from "../../db/units.js";
import { dump, load, proven, rejected, rows, usedOfCap } from "./support/database.js";
import { SPIDER, spiderIn } from "./support/games.js";
import { newService, setClock } from "./support/service.js";

// Loading goes by the database's clock, which cannot be set. Day 0 has always opened, and day 3 never has.
const [{ START }] = await rows("select 1000 * strftime('%s', 'now') as START");
const day = (offset: number) => new Date(START + offset * 86_400_000).toISOString().slice(0, 10);

const deal = (seed: number, name: number | string | null, moves = SPIDER.moves) =>
  proven({ ...SPIDER, seed, moves }, name);
const OWN = { replaceUnopened: true };

const names = async () =>
  Object.fromEntries(
    (await rows("select number as name, seed from numbers union all select date, seed from dailies")).map(
      ({ name, seed }) => [name, seed],
    ),
  );

const SHIPPED = [
  deal(1, day(0)),
  deal(2, day(-5)),
  deal(3, day(3)),
  deal(4, day(4)),
  deal(5, 1),
  rejected("spider-1", 6, "unchecked"),
];
const SHIPPED_NAMES = { [day(0)]: 1, [day(-5)]: 2, [day(3)]: 3, [day(4)]: 4, 1: 5 };

beforeEach(() => setClock(START));

it.each([{}, OWN])("loading twice writes nothing (%o)", async (options) => {
  await load(SHIPPED, options);
  const before = await dump();
  expect(await names()).toEqual(SHIPPED_NAMES);
  expect(await load(SHIPPED, options)).toBe(0);
  expect(await dump()).toEqual(before);
});

it("an upgrade adds what is new, and changes no name, deal or win", async () => {
  await load(SHIPPED);
  const win = await newService().win("ada", spiderIn(108));

  await load([
    deal(11, day(0)),
    deal(12, day(-5)),
    deal(13, day(3)),
    deal(15, 1),
    deal(1, null, "d"),
    deal(17, day(5)),
    deal(18, 2),
  ]);

  expect(await names()).toEqual({ ...SHIPPED_NAMES, [day(5)]: 17, 2: 18 });
  expect(await newService().read(`/v1/daily/spider-1/${day(0)}`)).toMatchObject({ seed: 1, par: 106 });
  expect(await newService().read(`/v1/wins/${win.id}`)).toMatchObject(win);
});

it("a seed that the solver had given up on can be proved and named later", async () => {
  await load(SHIPPED);
  await load([deal(6, 2)]);
  expect(await newService().read("/v1/deals/spider-1/2")).toMatchObject({
    seed: 6,
    status: "winnable",
    par: 106,
  });
  expect((await newService().read("/v1/variants")).variants[0].solver).toEqual({
    won: 6,
    unwinnable: 0,
    tried: 6,
  });
});

describe("an operator's own library", () => {
  it("replaces only unopened dates, and the shipped one does not undo that", async () => {
    await load(SHIPPED);
    await load([deal(21, day(0)), deal(22, day(-5)), deal(23, day(3)), deal(25, 1)], OWN);
    expect(await names()).toEqual({ ...SHIPPED_NAMES, [day(3)]: 23 });
    expect(await load(SHIPPED)).toBe(0);
    expect(await names()).toEqual({ ...SHIPPED_NAMES, [day(3)]: 23 });
  });

  it("may move a seed between unopened dates", async () => {
    await load(SHIPPED);
    await load([deal(4, day(3)), deal(3, day(4))], OWN);
    expect(await names()).toEqual({ ...SHIPPED_NAMES, [day(3)]: 4, [day(4)]: 3 });
  });

  it("cannot give a second name to a numbered seed or an opened daily's", async () => {
    await load(SHIPPED);
    await load([deal(5, day(3)), deal(1, day(4)), deal(2, day(5)), deal(3, 2)], OWN);
    expect(await names()).toEqual(SHIPPED_NAMES);
  });
});

it("a load is charged to the day's cap only if it is asked to be, and only once", async () => {
  const many = (from: number) =>
    Array.from({ length: 300 }, (_, index) =>
      deal(from + index, index % 2 ? from + index : day(from + index)),
    );
  const written = await load(many(100), { charged: true });
  expect(await usedOfCap()).toBe(Math.ceil(written / ROWS_A_UNIT));
  expect(await load(many(100), { charged: true })).toBe(0);
  await load(many(1000));
  expect(await usedOfCap()).toBe(Math.ceil(written / ROWS_A_UNIT));
});

it("no table refers to a later one, so that an export can be imported in its own order", async () => {
  const tables = await rows("select name, sql from sqlite_master where type = 'table' order by rowid");
  const references = tables.flatMap(({ sql }, child) =>
    Array.from(
      sql.matchAll(/REFERENCES `(\w+)`/g),
      ([, parent]) => tables.findIndex(({ name }) => name === parent) < child,
    ),
  );
  expect(new Set(references)).toEqual(new Set([true]));
});
