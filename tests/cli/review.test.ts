import { expect, test } from "vitest";
import { Game, parseLog } from "../../engine/index.js";
import { review } from "../../solver/index.js";
import { run } from "./run.js";

test("review prints a line for each moment, and the same as JSON", () => {
  const { moments } = review(Game.fromSeed("spider-1", 1), parseLog("d"));
  const { status, stdout } = run("review spider-1 --seed 1 -", "d");
  const [heading, ...lines] = stdout.trim().split("\n");
  expect([status, heading, lines.length]).toEqual([0, "unfinished after 1 move", moments.length]);
  expect(lines[0]).toMatch(/^move 1 \(d\): the deal buried a chance in plain sight\. Better: \d+-\d+ /);

  const json = JSON.parse(run("review spider-1 --seed 1 --json -", "d").stdout);
  expect(json).toMatchObject({ result: "unfinished", moveCount: 1 });
  expect(json.moments.map(({ kind }) => kind)).toEqual(["missed", "still-winnable"]);
  expect(parseLog(json.moments[0].better.moves)).toEqual(moments[0].better.moves);
});

test("review gives each game's own reasons, and writes cards and moves as a log does", () => {
  const { stdout } = run("review freecell --seed 1 --json -", "1-c1");
  const { better } = JSON.parse(stdout).moments.at(-1);
  expect(better.moves).toMatch(/^\w+-\w+/);
  expect(JSON.stringify(better.reasons)).not.toMatch(/"(card|onto)":\d/);
  expect(run("review klondike-3 --seed 1 -", "d").stdout).toMatch(
    /The game can still be won: \S+.* \(\w+.*\)\./,
  );
});

test("review refuses an illegal log, and names the move", () => {
  const { status, stdout, stderr } = run("review spider-1 --seed 1 -", "d r");
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain("Move 2, r, is illegal");
});
