import { expect, test } from "vitest";
import { makeCard } from "../../../engine/index.js";
import * as de from "../../../locales/de.js";
import * as en from "../../../locales/en.js";
import { facePicture } from "../../../widget/art/cards.js";
import {
  describeOutcome,
  describeTable,
  describeUndo,
  explainRefusal,
  mustRedeal,
} from "../../../widget/games/index.js";
import { playedGame } from "../../support/games.js";
import { after, laid, sceneWith } from "./support.js";

const [board, german] = [en, de].map(({ board, moveWords }) => ({ ...board, ...moveWords }));
const OPENING = "1-f 4-9 5-9 6-9 8-f 8-3 11-9 1-6 5-f 10-1 8-10 9-8 10-1 r".split(" ");
const paeckchenAfter = (count) => playedGame("paeckchen", 2552752506, OPENING.slice(0, count));

test("an undo says what it took back", () => {
  const undo = (from, to) => describeUndo(board, paeckchenAfter(from), paeckchenAfter(to));
  expect(undo(2, 1)).toMatch(/^Undone: \w+ of \w+ from Packet 4 to Packet 9\. Now at move 1\.$/);
  expect(undo(14, 13)).toBe("Undone: the redeal. Now at move 13.");
  expect(undo(14, 0)).toBe("Undone: 14 moves. Now at move 0.");
  expect(describeUndo(german, playedGame("spider-1", 1, "d"), playedGame("spider-1", 1))).toBe(
    "Zurückgenommen: das Geben vom Talon. Jetzt bei Zug 0.",
  );
});

test("a move that leaves only the redeal says so", () => {
  const outcome = (count) => describeOutcome(board, paeckchenAfter(count - 1), paeckchenAfter(count));
  expect(mustRedeal(paeckchenAfter(13))).toBe(true);
  expect(outcome(13)).toMatch(/No move is left but to redeal\.$/);
  expect(outcome(12)).not.toContain("redeal");
});

const outcomeOf = (game, log) => describeOutcome(board, game, after(game, log));

test("a move says which card it turns up or uncovers, or that its pile is empty", () => {
  const game = laid("klondike-1", ["2C | 7H", "8D 7S", "8S", "8H", "7D"], { waste: "3D 6C" });
  expect(outcomeOf(game, "1-3")).toBe("7 of hearts from Column 1 to Column 3. Turned up 2 of clubs.");
  expect(outcomeOf(game, "2-4")).toBe("7 of spades from Column 2 to Column 4. Uncovered 8 of diamonds.");
  expect(outcomeOf(game, "5-3")).toBe("7 of diamonds from Column 5 to Column 3. Column 5 is empty.");
  expect(outcomeOf(game, "w-1")).toBe("6 of clubs from Waste to Column 1. Uncovered 3 of diamonds.");
});

test("a draw says what it shows, the top card first", () => {
  const game = laid("klondike-3", [], { stock: "2H 3H 4H 5H" });
  expect(outcomeOf(game, "d")).toBe("Drew 4 of hearts, on 3 of hearts, 2 of hearts.");
  expect(outcomeOf(after(game, "d"), "d")).toMatch(/^Drew 5 of hearts, .* That was the last of the stock\.$/);
  expect(outcomeOf(after(game, "d d"), "r")).toBe("The waste is the stock again.");
});

test("of several moves at once, a few are told in turn, and many in sum", () => {
  const game = laid("freecell", ["9D 4S 3S 2S AS 5H"]);
  expect(outcomeOf(game, "1-c 1-f")).toMatch(
    /^5 of hearts from Column 1 to Cell 1\. .* to Foundation spades\. Uncovered 2 of spades\.$/,
  );
  expect(outcomeOf(game, "1-c 1-f 1-f 1-f 1-f")).toMatch(
    / Then 4 more moves\. On top: 9 of diamonds, King of clubs,/,
  );
});

test("each pile's label says what shows there, and no more", () => {
  const labels = (game) => sceneWith(game).spots.map(({ label }) => label);
  expect(labels(laid("klondike-1", ["2C | 7H"], { stock: "2H 3H", waste: "4H 5H", up: [1] }))).toEqual(
    expect.arrayContaining([
      "Column 1: 1 face down, 7 of hearts",
      "Stock, cards left: 2",
      "Waste: 5 of hearts",
      "Foundation spades: Ace of spades, next 2 of spades",
      "Foundation hearts: empty",
    ]),
  );
  expect(labels(laid("klondike-1", [], { waste: "4H" }))).toContain("Turn the waste over");
  expect(labels(laid("freecell", [], { cells: ["", "4H"] }))).toContain("Cell 2: 4 of hearts");
  expect(labels(playedGame("spider-1", 1))).toEqual(
    expect.arrayContaining(["Stock, deals left: 5", "Finished run 8: empty"]),
  );
  expect(describeTable(board, laid("freecell", ["2H", ""]))).toMatch(
    /^The cards are ready\. On top: 2 of hearts, empty, /,
  );
});

test("a redeal while a move remains is refused with that move", () => {
  const game = paeckchenAfter(0);
  expect(explainRefusal(board, game, "moves-remain")).toEqual({
    message: expect.stringMatching(/only when no move is left\. \w+ of \w+ from Packet \d+ to /),
    shown: game.legalMoves().slice(0, 1),
  });
});

test("court cards carry a language's own letters, or the English one where none is drawn", () => {
  const index = (rank, letters) => facePicture(makeCard(rank, 0), { letters }).shapes[0].d;
  const drawn = [..."ABDJKQRSV"].map((letter) => index(11, `A${letter}QK`));
  expect(new Set(drawn).size).toBe(drawn.length);
  expect([11, 12, 13].map((rank) => index(rank, german.cardLetters))).toEqual([drawn[1], drawn[2], drawn[4]]);
  expect(index(11, "ТВДК")).toBe(index(11));
});
