import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { replay } from "../../engine/index.js";
import { CLI, run, scratchFile } from "../cli/run.js";
import vectors from "../engine/vectors.json";

const [win] = vectors.logs;
const jsonLines = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("deal", () => {
  test("shows the piles and the stock", () => {
    const lines = run("deal spider-4 --seed 1").stdout.split("\n");
    expect([lines[0], lines[1], lines[11]]).toEqual([
      "Spider (4 suits), seed 1",
      " 1: (2S JC AH 9D KD) JS",
      "Stock deal 1: 8H 8D 9C 9H TH 4H JH 2H 9D 4H",
    ]);
  });

  test("gives the deck as JSON", () => {
    const { seed, deck } = vectors.decks.findLast(({ variant }) => variant === "paeckchen");
    expect(JSON.parse(run(`deal Päckchen --seed ${seed} --json`).stdout)).toMatchObject({
      variant: "paeckchen",
      seed,
      deck: deck.split(" "),
    });
  });
});

describe("verify", () => {
  test.each([
    [win.moves, 0, "won after 106 moves, score 1194\n"],
    ["6-10", 1, "unfinished after 1 move, score 499\n"],
    ["6-10 r", 1, "illegal at move 2, r: This game has no such move. (wrong-game)\n"],
    ["6-10 undo", 2, ""],
  ])("answers with an exit code (%#)", (log, status, stdout) => {
    expect(run("verify spider-1 --seed 1 -", log)).toMatchObject({ status, stdout });
  });

  const saved = `# Grüße\r\n${win.moves.replaceAll("-", "–").replaceAll(" ", "\r\n")}\r\n`;
  const utf16 = (text) => Buffer.from(text, "utf16le");

  test.each([
    ["UTF-8 with a mark", Buffer.from(`\ufeff${saved}`)],
    ["UTF-16LE with a mark", utf16(`\ufeff${saved}`)],
    ["UTF-16BE with a mark", utf16(`\ufeff${saved}`).swap16()],
    ["bare UTF-16LE", utf16(saved)],
    ["bare UTF-16BE", utf16(saved).swap16()],
    ["Windows-1252", Buffer.from(saved.replaceAll("–", "\x96"), "latin1")],
  ])("reads %s", (_, bytes) => {
    const verdict = JSON.parse(
      run(["verify", "spider-1", "--seed", "1", "--json", scratchFile(bytes)]).stdout,
    );
    expect(verdict).toEqual({ result: "won", moveCount: 106, score: 1194, illegal: null });
  });

  test.each([
    [utf16("r r")],
    [utf16("r r").swap16()],
    [Buffer.from("r\xa0r", "latin1")],
    [Buffer.from("# \x1b[1mtwice\x1b[0m\nr r")],
    [Buffer.from("# 二回\nr r")],
  ])("reads a log too short to show much of its encoding (%#)", (bytes) => {
    expect(run("verify paeckchen --seed 31 -", bytes).stdout).toBe("lost after 2 moves\n");
  });

  test("reads a file of 1 MB, and refuses one byte more", () => {
    const longest = win.moves.padEnd(2 ** 20);
    expect(run(`verify spider-1 --seed 1 ${scratchFile(longest)}`).status).toBe(0);
    expect(run(`verify spider-1 --seed 1 ${scratchFile(`${longest} `)}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("larger than the limit of 1 MB"),
    });
  });

  test.each([
    ["yes d", "verify spider-1 --seed 1 -", "larger than the limit"],
    ["true", "solve spider-1 --layout /dev/zero", "larger than the limit"],
    ["yes d | head -c 1000000", "verify spider-1 --seed 1 -", "the limit is 5000"],
    ["yes [ | head -c 1000000", "solve spider-1 --layout -", "is not valid JSON"],
  ])("refuses `%s | %s` in 512 MB of memory", (source, args, cause) => {
    const command = `ulimit -d 524288; ${source} | "${process.execPath}" ${CLI} ${args}`;
    expect(spawnSync("sh", ["-c", command], { encoding: "utf8" })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  });

  test.each(["spider-2", "klondike-3", "freecell"])("takes what deal and solve print in %s", (variant) => {
    const layout = scratchFile(utf16(`\ufeff${run(`deal ${variant} --seed 9 --json`).stdout}`));
    const solved = run(["solve", variant, "--layout", layout]);
    expect(run(["verify", variant, "--layout", layout, "-"], solved.stdout).status).toBe(0);
  });
});

describe("solve", () => {
  test("prints a line for each seed, in order", () => {
    const lines = jsonLines(run("solve paeckchen --seeds 1-100 --short --jobs 2 --json"));
    expect(Object.keys(lines[0])).toEqual(["seed", "status", "moves", "ms"]);
    expect(
      lines.map(({ seed, status, moves }) => [`${seed}`, status, moves?.split(" ").length ?? null]),
    ).toEqual(
      Object.entries(vectors.paeckchenShortestWin).map(([seed, length]) => [
        seed,
        length ? "won" : "unwinnable",
        length,
      ]),
    );
  });

  test("prints lines that win", () => {
    const [{ seed, moves }] = jsonLines(run("solve spider-4 --seed 3 --json"));
    expect(replay({ variant: "spider-4", seed, moves }).result).toBe("won");
  });

  test("with --fair, prints the log of a win and of a loss, alike in every run", () => {
    const play = (jobs) =>
      jsonLines(run(`solve paeckchen --seeds 1-10 --fair --json --jobs ${jobs}`)).map(
        ({ ms, ...game }) => game,
      );
    const games = play(1);
    expect(new Set(games.map(({ status }) => status))).toEqual(new Set(["won", "lost"]));
    for (const { seed, status, moves } of games) {
      expect(replay({ variant: "paeckchen", seed, moves }).result).toBe(status);
    }
    expect(play(2)).toEqual(games);
  });

  test("with --fair, opens a layout the same way whatever its hidden cards are", () => {
    const layout = JSON.parse(run("deal spider-1 --seed 1 --json").stdout);
    const [first, second] = [layout, { ...layout, stock: layout.stock.toReversed() }].map(
      (each) => jsonLines(run("solve spider-1 --layout - --fair --json", JSON.stringify(each)))[0].moves,
    );
    expect(first.split("d")[0]).toBe(second.split("d")[0]);
    expect(first).not.toBe(second);
  });

  test("gives up when the budget is spent", () => {
    expect(jsonLines(run("solve spider-4 --seed 3 --steps 5 --json"))).toMatchObject([
      { status: "gave-up", moves: null },
    ]);
  });
});

test.each([
  ["deal spider-3 --seed 1", "The variants are"],
  ["deal spider-1", "--seed"],
  ["deal spider-1 --seed 4294967296", "A seed is a whole number"],
  ["verify spider-1 --seed 1 missing.log", "Cannot read missing.log: there is no such file"],
  ["verify spider-1 -", "--seed or --layout"],
  ["verify spider-1 --seed 1 --layout a -", "cannot be used with"],
  ["verify spider-1 --layout - -", "Only one of"],
  ["solve spider-1 --layout .gitignore", ".gitignore is not valid JSON"],
  ["solve spider-1 --layout -", "is not valid JSON: it is empty"],
  ["solve spider-1 --layout package.json", "piles must be a list of 10"],
  ["solve spider-1", "--seeds, --seed or --layout"],
  ["solve spider-1 --seeds 9-1", "The lower seed comes first"],
  ["solve spider-1 --seed 1 --seconds soon", "a number of seconds"],
  ["solve spider-1 --seed 1 --fair --short", "cannot be used with"],
  ["solve spider-1 --seed 1 --jobs 0", "1 or more"],
  ["library build nowhere", "Say what to build"],
  ["library build nowhere --until 2030-02-30", "a date of the calendar"],
  ["library build nowhere --from 2030-02-02 --until 2030-02-01", "is before the first daily"],
  ["library build nowhere --variant freecell --numbers 11982", "end at 11981"],
  ["library check nowhere", "holds no library"],
])("%s exits with 2 and names the cause", (args, cause) => {
  expect(run(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test.each([
  "--help",
  "help deal",
  "help verify",
  "help review",
  "help solve",
  "help serve",
  "library build --help",
])("%s has examples", (args) => {
  expect(run(args)).toMatchObject({ status: 0, stdout: expect.stringContaining("Examples:") });
});

test.each(["deal", "verify", "solve"])("the help of %s says what a seed is not", (command) => {
  expect(run(`help ${command}`).stdout).toContain("A seed is not another program's game number");
});
