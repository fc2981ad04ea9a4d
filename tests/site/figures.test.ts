import { describe, expect, test } from "vitest";
import { formatCard, parseMove, playLog, topOf } from "../../engine/index.js";
import { FIGURES, gameOf } from "../../site/diagrams/figures.js";
import { CARD, drawScene } from "../../site/diagrams/geometry.js";
import { guideTo } from "../../site/guides/index.js";

const faceUp = (scene, pile) => {
  const { piles, faceDown } = gameOf(scene).position;
  return piles[pile - 1]
    .slice(faceDown[pile - 1])
    .map(formatCard)
    .join(" ");
};
const refusal = (scene, token) => gameOf(scene).play(parseMove(token));

describe("the captions tell the truth", () => {
  test("the Five of hearts fits on either Six", () => {
    const [scene] = FIGURES.sameSuit;
    expect([3, 6, 10].map((pile) => faceUp(scene, pile))).toEqual(["6H", "5H", "6S"]);
    expect(drawScene(scene).arrows.map((arrow) => arrow.isLegal)).toEqual([true, true]);
  });

  test("a mixed pair cannot move", () => {
    const [scene] = FIGURES.mixedPair;
    expect([3, 6, 10].map((pile) => faceUp(scene, pile))).toEqual(["6H 5H", "7H", "6S 5H"]);
    expect(refusal(scene, "10-6")).toBe("not-a-run");
    expect(drawScene(scene).arrows.map((arrow) => arrow.isLegal)).toEqual([true, false]);
  });

  test("sorting turns up a card and leaves the column empty", () => {
    const [before, , , after] = FIGURES.sorting;
    expect([3, 4, 5].map((pile) => faceUp(before, pile))).toEqual(["JS TH 9H", "QS", ""]);
    expect([3, 4, 5].map((pile) => faceUp(after, pile))).toEqual(["7H", "QS JS TH 9H", ""]);
  });

  test("the stock refuses because of column 6", () => {
    const [scene] = FIGURES.stockRefuses;
    expect([faceUp(scene, 6), refusal(scene, "d")]).toEqual(["", "empty-column"]);
  });

  test("a finished run leaves for the top row, King uppermost", () => {
    const [before, after] = FIGURES.finishedRun;
    expect([faceUp(before, 5), faceUp(after, 5)]).toEqual(["KS QS JS TS 9S", ""]);
    expect(formatCard(drawScene(after).spots[0].shows)).toBe("KS");
  });

  test("three hearts move as a group", () => {
    const game = gameOf(FIGURES.groupMove[0]);
    playLog(game, "11-7");
    expect(game.position.piles[6].slice(-4).map(formatCard)).toEqual(["9H", "8H", "7H", "6H"]);
  });

  test("the last packet comes first after a redeal", () => {
    const [before, after] = FIGURES.redeal;
    expect([faceUp(before, 8), faceUp(before, 12)]).toEqual(["", before.marked.join(" ")]);
    expect(faceUp(after, 1)).toBe(`${after.marked.join(" ")} 9C`);
  });

  test("the four Twos lie where the caption says", () => {
    const piles = [2, 4, 10, 6].map((pile) => faceUp(FIGURES.nextCards[0], pile));
    expect(piles).toEqual(["JC 6S QD 2S", "5C 3D 7H 2H", "5S 5D 2C KC", "2D 8D JH QS"]);
  });

  test.each(["12-f 8-f", "12-8 8-f 8-f"])("%s takes the spades to their Four", (moves) => {
    const game = gameOf(FIGURES.wastedMove[0]);
    expect(playLog(game, moves).illegal).toBeNull();
    expect(formatCard(topOf(game.position.foundations[0]))).toBe("4S");
  });
});

test.each(Object.entries(FIGURES))("every card of %s is inside its drawing", (_, scenes) => {
  for (const { width, height, spots } of scenes.map(drawScene)) {
    const outside = spots.filter(
      ({ x, y }) => x < 0 || y < 0 || x + CARD.width > width || y + CARD.height > height,
    );
    expect(outside).toEqual([]);
  }
});

test("the guides have the same sections and figures in both languages, and use every figure", () => {
  const outline = (language) =>
    ["spider", "paeckchen"]
      .flatMap((game) => guideTo(game, language).sections)
      .flatMap(({ id, blocks }) => [
        id,
        ...blocks.map((block) => block.figure ?? block.list?.length ?? typeof block),
      ]);
  expect(outline("de")).toEqual(outline("en"));
  expect(outline("en")).toEqual(expect.arrayContaining(Object.keys(FIGURES)));
});
