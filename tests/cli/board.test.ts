import { expect, test } from "vitest";
import { parseBoard } from "../../cli/board.js";
import { formatLayout, Game, gameFromLayout, RULES } from "../../engine/index.js";

const read = (text) =>
  formatLayout(gameFromLayout("freecell", parseBoard(text, RULES.freecell, "board")).position);

test("a board is a line for each column, however it was saved", () => {
  const layout = formatLayout(Game.fromSeed("freecell", 1).position);
  const lines = layout.piles.map((pile) => pile.join(" "));
  expect(read(lines.join("\n"))).toEqual(layout);
  expect(
    read(`# Game 1\r\n\r\n${lines.map((line) => `: ${line.replaceAll("T", "10")} \r\n`).join("")}`),
  ).toEqual(layout);
});

test("a game in progress has its foundations, its cells and its empty columns", () => {
  const board = "Foundations: H-K C-Q D-J S-10\nFreecells: - KC\n: KD QS\n:\n: KS QD JS\n:\n:\n:\n:\n:";
  expect(read(board)).toMatchObject({
    piles: [["KD", "QS"], [], ["KS", "QD", "JS"], [], [], [], [], []],
    cells: [null, "KC", null, null],
    foundations: ["TS", "KH", "JD", "QC"],
  });
});

test.each([
  ["AS\n2S", "board has 2 columns, and a board needs 8"],
  ["Foundations: 5H", 'the foundation "5H"'],
  ["KS\n:\n:\n:\n:\n:\n:\n:\nFoundations: H-K C-K D-K S-J", "it lacks QS"],
])("%j is refused with the cause", (board, cause) => expect(() => read(board)).toThrow(cause));
