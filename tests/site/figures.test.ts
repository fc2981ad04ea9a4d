import { describe, expect, test } from "vitest";
import { formatCard, GAMES, parseMove, playLog, topOf } from "../../engine/index.js";
import { CARD, drawScene } from "../../site/diagrams/geometry.js";
import { gameOf } from "../../site/diagrams/scene.js";
import { SITE_GAMES } from "../../site/games/index.js";

const [spider, paeckchen, klondike, freecell] = ["spider", "paeckchen", "klondike", "freecell"].map(
  (game) => SITE_GAMES[game].figures,
);

const faceUp = (scene, pile) => {
  const { piles, faceDown } = gameOf(scene).position;
  return piles[pile - 1]
    .slice(faceDown[pile - 1])
    .map(formatCard)
    .join(" ");
};
const refusal = (scene, token) => gameOf(scene).play(parseMove(token));
const legalArrows = (scene) => drawScene(scene).arrows.map((arrow) => arrow.isLegal);

describe("the captions tell the truth", () => {
  test("the Five of hearts fits on either Six", () => {
    const [scene] = spider.sameSuit;
    expect([3, 6, 10].map((pile) => faceUp(scene, pile))).toEqual(["6H", "5H", "6S"]);
    expect(legalArrows(scene)).toEqual([true, true]);
  });

  test("a mixed pair cannot move", () => {
    const [scene] = spider.mixedPair;
    expect([3, 6, 10].map((pile) => faceUp(scene, pile))).toEqual(["6H 5H", "7H", "6S 5H"]);
    expect(refusal(scene, "10-6")).toBe("not-a-run");
    expect(legalArrows(scene)).toEqual([true, false]);
  });

  test("sorting turns up a card and leaves the column empty", () => {
    const [before, , , after] = spider.sorting;
    expect([3, 4, 5].map((pile) => faceUp(before, pile))).toEqual(["JS TH 9H", "QS", ""]);
    expect([3, 4, 5].map((pile) => faceUp(after, pile))).toEqual(["7H", "QS JS TH 9H", ""]);
  });

  test("the stock refuses because of column 6", () => {
    const [scene] = spider.stockRefuses;
    expect([faceUp(scene, 6), refusal(scene, "d")]).toEqual(["", "empty-column"]);
  });

  test("a finished run leaves for the top row, King uppermost", () => {
    const [before, after] = spider.finishedRun;
    expect([faceUp(before, 5), faceUp(after, 5)]).toEqual(["KS QS JS TS 9S", ""]);
    expect(formatCard(drawScene(after).spots[0].shows)).toBe("KS");
  });

  test("three hearts move as a group", () => {
    const game = gameOf(paeckchen.groupMove[0]);
    playLog(game, "11-7");
    expect(game.position.piles[6].slice(-4).map(formatCard)).toEqual(["9H", "8H", "7H", "6H"]);
  });

  test("the last packet comes first after a redeal", () => {
    const [before, after] = paeckchen.redeal;
    expect([faceUp(before, 8), faceUp(before, 12)]).toEqual(["", before.marked.join(" ")]);
    expect(faceUp(after, 1)).toBe(`${after.marked.join(" ")} 9C`);
  });

  test("the four Twos lie where the caption says", () => {
    const piles = [2, 4, 10, 6].map((pile) => faceUp(paeckchen.nextCards[0], pile));
    expect(piles).toEqual(["JC 6S QD 2S", "5C 3D 7H 2H", "5S 5D 2C KC", "2D 8D JH QS"]);
  });

  test.each(["12-f 8-f", "12-8 8-f 8-f"])("%s takes the spades to their Four", (moves) => {
    const game = gameOf(paeckchen.wastedMove[0]);
    expect(playLog(game, moves).illegal).toBeNull();
    expect(formatCard(topOf(game.position.foundations[0]))).toBe("4S");
  });

  test("a black Six fits only on the red Seven, and only a King in an empty column", () => {
    const [[colours], [kings]] = [klondike.colours, klondike.kingsOnly];
    expect([1, 3, 6].map((pile) => faceUp(colours, pile))).toEqual(["7H", "6S", "7C"]);
    expect([2, 1, 3].map((pile) => faceUp(kings, pile))).toEqual(["6C", "", "KS"]);
    expect([colours, kings].map(legalArrows)).toEqual([
      [true, false],
      [false, true],
    ]);
  });

  test("the Ten of spades frees the Ace of hearts", () => {
    const [before, after] = klondike.drawThree;
    expect(gameOf(before).position.waste.map(formatCard)).toEqual(["7D", "AH", "TS"]);
    expect([faceUp(after, 3), refusal(after, "w-f")]).toEqual(["JH TS", null]);
  });

  test("the Five of clubs hides five cards, and the other Five one", () => {
    const [scene] = klondike.deeperColumn;
    expect([2, 3, 6].map((pile) => faceUp(scene, pile))).toEqual(["5S", "6H", "5C"]);
    expect([gameOf(scene).position.faceDown[1], gameOf(scene).position.faceDown[5]]).toEqual([1, 5]);
    expect(legalArrows(scene)).toEqual([true, true]);
  });

  test("a run of three moves once the Jack has left its cell", () => {
    const [before, after] = freecell.longRun;
    expect([refusal(before, "7-6"), ...legalArrows(after)]).toEqual(["too-many-cards", true]);
    expect(faceUp(after, 4)).toMatch(/QC JD$/);
  });

  test("digging out the black Aces costs one cell", () => {
    const { cells, foundations } = gameOf(freecell.digging[1]).position;
    expect([cells.flat().length, foundations.flat().map(formatCard)]).toEqual([1, ["AS", "AC", "2C"]]);
  });
});

describe.each(GAMES)("%s", (game) => {
  const { figures, guides } = SITE_GAMES[game];

  test("every card of a figure is inside its drawing", () => {
    for (const { width, height, spots } of Object.values(figures).flat().map(drawScene)) {
      const outside = spots.filter(
        ({ x, y }) => x < 0 || y < 0 || x + CARD.width > width || y + CARD.height > height,
      );
      expect(outside).toEqual([]);
    }
  });

  test("the guide uses every figure", () => {
    const used = guides.en.sections.flatMap(({ blocks }) => blocks.flatMap(({ figure }) => figure ?? []));
    expect(used.sort()).toEqual(Object.keys(figures).sort());
  });
});
