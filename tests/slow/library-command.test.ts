import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkLibrary } from "../../cli/library/check.js";
import { readDeals, readLibrary, writeDeals } from "../../cli/library/files.js";
import { formatLibrary, parseLibrary } from "../../cli/library/format.js";
import { lacksTarget, Vacancies } from "../../cli/library/vacancies.js";
import { SHIPPED_LIBRARY } from "../../cli/paths.js";
import { parOf } from "../../db/library.js";
import { VARIANTS } from "../../engine/index.js";
import { CLI, run, scratchFolder } from "../cli/run.js";

const shipped = readLibrary(SHIPPED_LIBRARY);
/** Four lines of a file as version 1.0.0 wrote it. */
const WITHOUT_TARGETS = "tests/cli/library-1.0.0.tsv";
const named = (deals, field) => deals.flatMap((deal) => deal[field] ?? []);

describe("the shipped library", () => {
  test("passes its check", () => {
    expect(run("library check")).toMatchObject({ status: 0, stderr: "" });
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
  const deals = Array.from({ length: 11 }, () => vacancies.fill({ status: "winnable", difficulty: "easy" }));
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

describe("building", () => {
  const build = (folder, goal) => ["library", "build", folder, "--variant", "paeckchen", ...goal.split(" ")];

  test("runs from easy on Monday to hard at the weekend, and extending changes no deal", () => {
    const folder = scratchFolder();
    run(build(folder, "--numbers 3 --from 2031-01-06 --until 2031-01-12"));
    const before = readDeals(folder, "paeckchen");
    const week = before.filter((deal) => deal.date).map((deal) => deal.difficulty);
    expect(week).toEqual(["easy", "easy", "medium", "medium", "medium", "hard", "hard"]);

    run(build(folder, "--numbers 30 --until 2031-01-14"));
    const after = readDeals(folder, "paeckchen");
    expect(after).toEqual(expect.arrayContaining(before));
    expect([named(after, "number").length, named(after, "date").length]).toEqual([30, 9]);
    expect(named(after, "status")).toContain("unwinnable");
    expect(run(["library", "check", folder]).status).toBe(0);
  });

  test("adds targets to a file that has none, and keeps every deal and any target that is set", () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "spider-1.tsv"), readFileSync(WITHOUT_TARGETS));
    expect(run(["library", "check", folder])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("3 without a target"),
    });
    const [first, ...rest] = readDeals(folder, "spider-1");
    writeDeals(folder, "spider-1", [{ ...first, target: 999 }, ...rest]);

    expect(run(["library", "build", folder]).status).toBe(0);
    const after = readDeals(folder, "spider-1");
    expect(after.map((deal) => ({ ...deal, target: null }))).toEqual([first, ...rest]);
    expect(after[0].target).toBe(999);
    for (const deal of after.slice(1, 3)) expect(deal.target).toBeGreaterThan(parOf(deal));
    expect(after[3]).toMatchObject({ number: null, date: null, target: null });
  });

  test.each([
    ["--numbers 1000000000", "at most 100000 numbered deals"],
    ["--from 2030-01-01 --until 9999-12-31", "more than the 100000 dailies"],
    ["--jobs 1", "Say what to build"],
  ])("refuses %s", (goal, cause) => {
    const { status, stderr } = run(build(scratchFolder(), goal));
    expect(stderr).toContain(cause);
    expect(status).toBe(2);
  });

  test("resumes after being killed", async () => {
    const folder = scratchFolder();
    const builder = spawn(process.execPath, [CLI, ...build(folder, "--numbers 100000")], { stdio: "ignore" });
    try {
      await expect.poll(() => readDeals(folder, "paeckchen").length, { timeout: 60_000 }).toBeGreaterThan(0);
    } finally {
      builder.kill("SIGKILL");
    }
    await once(builder, "exit");
    const before = readDeals(folder, "paeckchen");
    const goal = named(before, "number").length + 5;

    run(build(folder, `--numbers ${goal}`));
    const after = readDeals(folder, "paeckchen");
    expect(after).toEqual(expect.arrayContaining(before));
    expect(named(after, "number")).toHaveLength(goal);
  });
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

  test("exits with 1 on a fault", () => {
    const folder = scratchFolder();
    writeDeals(folder, "paeckchen", [second]);
    expect(run(["library", "check", folder])).toMatchObject({
      status: 1,
      stderr: "paeckchen: 1 has no deal\n",
    });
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
