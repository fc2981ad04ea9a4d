import { expect, test } from "vitest";
import { makeCard } from "../../../engine/index.js";
import * as de from "../../../locales/de.js";
import * as en from "../../../locales/en.js";
import { facePicture } from "../../../widget/art/cards.js";
import { describeOutcome, describeUndo, mustRedeal } from "../../../widget/games/index.js";
import { playedGame } from "../../support/games.js";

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

test("court cards carry a language's own letters, or the English one where none is drawn", () => {
  const index = (rank, letters) => facePicture(makeCard(rank, 0), { letters }).shapes[0].d;
  const drawn = [..."ABDJKQRSV"].map((letter) => index(11, `A${letter}QK`));
  expect(new Set(drawn).size).toBe(drawn.length);
  expect([11, 12, 13].map((rank) => index(rank, german.cardLetters))).toEqual([drawn[1], drawn[2], drawn[4]]);
  expect(index(11, "ТВДК")).toBe(index(11));
});
