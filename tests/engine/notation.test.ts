import { expect, test } from "vitest";
import { formatLog, parseLog, parseSeed, parseVariant, replay } from "../../engine/index.js";

const failure = (fields) => expect.objectContaining(fields);

test.each([
  ["", ""],
  [" ,;\r\n", ""],
  ["03-007X02 3-F D R", "3-7x2 3-f d r"],
  ["\ufeff# seed 1\r\n3–7×2;d\r  # indented\n", "3-7x2 d"],
  [["3-7", "# undo", "d, 1-2"], "3-7 d 1-2"],
])("reads %j", (log, canonical) => {
  expect(formatLog(parseLog(log))).toBe(canonical);
});

test.each(["3-fx1", "undo", "3-", "-7", "3-7x", "3--7", "3-7x-1", "٣-٧", "3.0-7", "dd", "#note"])(
  "refuses the token %s, with its position",
  (token) => {
    expect(() => parseLog(`d ${token} d`)).toThrow(failure({ code: "unreadable-log", token, position: 2 }));
  },
);

test.each([null, undefined, 7, {}, ["d", 7]])("refuses %j as a log", (log) => {
  expect(() => parseLog(log)).toThrow(failure({ code: "unreadable-log" }));
});

test("checks length first, then shapes, then legality", () => {
  const run = (moves) => () => replay({ variant: "spider-1", seed: 1, moves });
  expect(run(`undo ${"d ".repeat(5000)}`)).toThrow(failure({ code: "log-too-long" }));
  expect(run(`${"r ".repeat(4999)}undo`)).toThrow(failure({ code: "unreadable-log", position: 5000 }));
  expect(run("r ".repeat(5000))().illegal.position).toBe(1);
});

test.each(["", " ", "# note\n"])("takes 5,000 moves and no more, with %j around them", (edge) => {
  const logOf = (length) => `${edge}${Array(length).fill("d").join(" ")}\n${edge}`;
  expect(parseLog(logOf(5000))).toHaveLength(5000);
  for (const length of [5001, 60_000]) {
    expect(() => parseLog(logOf(length))).toThrow(failure({ code: "log-too-long" }));
  }
});

test("an error shortens and escapes the token that it quotes", () => {
  expect(() => parseLog(`\u001b${"a".repeat(1000)}`)).toThrow(
    `Token 1, "\\u001b${"a".repeat(39)}…", is not a move.`,
  );
});

test("an illegal move is reported in canonical spelling, however large its numbers", () => {
  const { illegal } = replay({ variant: "spider-1", seed: 1, moves: `0${"9".repeat(400)}–01X00` });
  expect(illegal).toMatchObject({ move: `${"9".repeat(400)}-1x0`, reason: "no-such-pile" });
});

test.each([
  [0, 0],
  [-0, 0],
  ["007", 7],
  ["4294967295", 4294967295],
])("reads the seed %j", (given, seed) => {
  expect(parseSeed(given)).toBe(seed);
});

test.each([-1, 1.5, 2 ** 32, Number.NaN, "", "1e3", "0x10", null, true])("refuses the seed %j", (seed) => {
  expect(() => replay({ variant: "spider-1", seed, moves: "" })).toThrow(failure({ code: "invalid-seed" }));
});

test.each(["Päckchen", "PÄCKCHEN", "pa\u0308ckchen", " paeckchen "])("reads the variant %s", (name) => {
  expect(parseVariant(name)).toBe("paeckchen");
});

test.each(["spider-3", "constructor", "", 1, undefined])("refuses the variant %j", (variant) => {
  expect(() => replay({ variant, seed: 1, moves: "" })).toThrow(failure({ code: "unknown-variant" }));
});
