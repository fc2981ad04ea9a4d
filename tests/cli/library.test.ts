import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkDeal, checkLibrary } from "../../cli/library/check.js";
import { readDeals, readLibrary } from "../../cli/library/files.js";
import { formatLibrary, parseLibrary } from "../../cli/library/format.js";
import { lacksTarget, Vacancies } from "../../cli/library/vacancies.js";
import { SHIPPED_LIBRARY } from "../../cli/paths.js";
import { VARIANTS } from "../../engine/index.js";
import { scratchFolder } from "./run.js";

const shipped = readLibrary(SHIPPED_LIBRARY);
const named = (deals, field) => deals.flatMap((deal) => deal[field] ?? []);

describe("the shipped library", () => {
  test.each(VARIANTS)("has a sound proof in every hundredth named deal of %s", (variant) => {
    const sample = shipped[variant].filter((deal, i) => i % 100 === 0 && (deal.number ?? deal.date));
    expect(sample.length).toBeGreaterThan(20);
    expect(sample.flatMap((deal) => checkDeal(variant, deal) ?? [])).toEqual([]);
  });

  test.each(VARIANTS)("has a target for every number and date in %s", (variant) => {
    expect(shipped[variant].filter(lacksTarget)).toEqual([]);
  });

  test.each(VARIANTS)("has 1,000 numbers and three years of dailies in %s", (variant) => {
    const dates = named(shipped[variant], "date");
    expect(named(shipped[variant], "number").length).toBeGreaterThanOrEqual(1000);
    expect(dates).toEqual(expect.arrayContaining(["2026-12-01", "2029-12-31"]));
  });
});

test.each(VARIANTS)("the first numbers of %s are of every difficulty", (variant) => {
  expect(new Set(named(shipped[variant].slice(0, 20), "difficulty")).size).toBe(3);
});

test("numbers take deals of any difficulty before the dates have had their pick", () => {
  const vacancies = new Vacancies([], { numbers: 8, dates: { first: "2031-01-06", last: "2031-01-12" } });
  const deals = Array.from({ length: 11 }, () =>
    vacancies.fill({ status: "winnable", difficulty: "easy", target: 90 }),
  );
  expect(deals.map((deal) => deal.date ?? deal.number)).toEqual([
    1,
    2,
    3,
    4,
    5,
    6,
    7,
    "2031-01-06",
    "2031-01-07",
    8,
    null,
  ]);
});

test("a deal that the coach never wins gets no number or date", () => {
  const vacancies = new Vacancies([], { numbers: 1, dates: null });
  expect(vacancies.fill({ status: "winnable", number: null, target: null }).number).toBeNull();
  expect(vacancies.count).toBe(1);
});

test.each([
  [{ number: 2 }, "is game 1, not number 2"],
  [{ number: null, date: "2031-01-08" }, "is too well known to be a daily"],
])("a classic game named %j is a fault", (name, fault) => {
  expect(checkDeal("freecell", { ...shipped.freecell[0], ...name })).toBe(fault);
});

describe("the check", () => {
  const [first, second] = shipped.paeckchen;
  const daily = (date) => shipped.paeckchen.find((deal) => deal.date === date);
  const rejected = { number: null, date: null, difficulty: null, signal: null, solution: null, target: null };

  test.each([
    [[{ ...first, solution: first.solution.replace(/ \S+$/, "") }], "ends unfinished"],
    [[{ ...first, solution: `d ${first.solution}` }], "illegal move at 1"],
    [[{ ...first, solution: `0${first.solution}` }], "unreadable|not canonical"],
    [[{ ...first, solution: "undo" }], "unreadable"],
    [[{ ...rejected, seed: first.seed, status: "unwinnable" }], "cannot be proved unwinnable"],
    [[first, { ...first, number: 2 }], "is used twice"],
    [[first, { ...second, number: 1 }], "1 names two deals"],
    [[second], "1 has no deal"],
    [[daily("2026-12-01"), daily("2026-12-03")], "2026-12-02 has no deal"],
    [[{ ...daily("2026-12-05"), date: "2026-12-07" }], "2026-12-07 is for easy deals"],
    [[{ ...first, difficulty: "easy", signal: 99 }], "is not easy"],
    [[{ ...first, target: first.target + 1 }], "it must be the par"],
  ])("finds a fault (%#)", (deals, fault) => {
    const library = { ...Object.fromEntries(VARIANTS.map((variant) => [variant, []])), paeckchen: deals };
    expect(checkLibrary(library).join("\n")).toMatch(new RegExp(fault));
  });
});

describe("a library file", () => {
  const header = formatLibrary([]);

  const deals = [...shipped.paeckchen.slice(0, 2), shipped.paeckchen.at(-1)];
  const cells = formatLibrary(deals)
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  const saved = (rows, end = "\n") => rows.map((row) => row.join("\t") + end).join("");

  test("survives printing and reading", () => {
    expect(parseLibrary(formatLibrary(shipped.paeckchen), "file")).toEqual(shipped.paeckchen);
  });

  test.each([
    ["Windows line ends and a byte-order mark", `\ufeff${saved(cells, "\r\n")}`],
    ["mixed line ends", saved(cells.slice(0, 2), "\r\n") + saved(cells.slice(2))],
    ["UTF-16", Buffer.from(`\ufeff${saved(cells, "\r\n")}`, "utf16le")],
    ["quotes", saved(cells.map((row) => row.map((cell) => `"${cell}"`)))],
    [
      "capitals in the header",
      saved(
        cells.with(
          0,
          cells[0].map((name) => name.toUpperCase()),
        ),
      ),
    ],
    ["another order of columns", saved(cells.map((row) => row.toReversed()))],
    ["a column of notes", saved(cells.map((row, line) => [line === 0 ? "note" : '"a\tb"', ...row]))],
    [
      "empty rows and cells",
      saved([[], ...cells.map((row) => [...row, ""]), ["", ""]]).replaceAll("\t-", "\t"),
    ],
    ["commas between the cells", saved(cells).replaceAll("\t", ",")],
    ["semicolons, and decimal commas", saved(cells).replaceAll("\t", ";").replaceAll(".", ",")],
    ["no targets", saved(cells.map((row) => row.slice(0, -1)))],
  ])("is read the same with %s", (_, content) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "paeckchen.tsv"), content);
    expect(readDeals(folder, "paeckchen")).toEqual(deals);
  });

  test.each([
    ["", "line 1: The header lacks name, seed"],
    [header.replace("signal", "hint"), "line 1: The header lacks signal."],
    [header.replace("target", "Seed"), "two columns named seed"],
    [header, "file has a header but no deals"],
    [`${header}\n1\t2`, "line 3: Expected 7"],
    [`${header}1\t"1\twinnable`, "line 2: Quoted field unterminated"],
    [`${header}1\t1\twinnable\teasy\t1\td d d\t2`, "from the par, 3, to 5000"],
    [`${header}46366\t1\twinnable\teasy\t1\td\t-`, "number for a date"],
    [`${header}2027-02-30\t1\twinnable\teasy\t1\td\t-`, "neither a number, a date"],
    [`${header}1\t-5\twinnable\teasy\t1\td\t-`, "A seed is"],
    [`${header}1\t1\twinnable\teasy\t1\t-\t-`, "needs its solution"],
    [`${header}1\t1\twinnable\tbrutal\t1\td\t-`, "not one of easy"],
    [`${header}1\t1\tunchecked\t-\t-\t-\t-`, "An unchecked seed"],
  ])("is refused with the line and the cause (%#)", (text, cause) => {
    expect(() => parseLibrary(text, "file")).toThrow(cause);
  });
});
