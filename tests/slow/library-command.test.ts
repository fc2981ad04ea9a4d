import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readDeals, readLibrary, writeDeals } from "../../cli/library/files.js";
import { SHIPPED_LIBRARY } from "../../cli/paths.js";
import { parOf } from "../../db/library.js";
import { CLI, run, scratchFolder } from "../cli/run.js";

const shipped = readLibrary(SHIPPED_LIBRARY);
/** Four lines of a file as version 1.0.0 wrote it. */
const WITHOUT_TARGETS = "tests/cli/library-1.0.0.tsv";
const named = (deals, field) => deals.flatMap((deal) => deal[field] ?? []);

test("the shipped library passes its check", () => {
  expect(run("library check")).toMatchObject({ status: 0, stderr: "" });
});

test("the check exits with 1 on a fault", () => {
  const folder = scratchFolder();
  writeDeals(folder, "paeckchen", [shipped.paeckchen[1]]);
  expect(run(["library", "check", folder])).toMatchObject({
    status: 1,
    stderr: "paeckchen: 1 has no deal\n",
  });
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

  test("gives each classic number its own game, and the dailies seeds that nobody has looked up", () => {
    const folder = scratchFolder();
    const goal = "--variant freecell --numbers 2 --from 2031-01-08 --until 2031-01-08 --steps 1000";
    expect(run(`library build ${folder} ${goal}`).status).toBe(0);
    const [first, second, daily] = readDeals(folder, "freecell");
    expect([first, second]).toMatchObject([
      { number: 1, seed: 1 },
      { number: 2, seed: 2 },
    ]);
    expect(daily.date).toBe("2031-01-08");
    expect(daily.seed).toBeGreaterThan(1_000_000);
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
