import { describe, expect, test } from "vitest";
import { formatMove, Game, makeCard, parseCard, VARIANTS } from "../../engine/index.js";
import { designOf } from "../../widget/games/designs.js";
import { stripOf } from "../../widget/games/geometry.js";
import { bestMove } from "../../widget/games/moves.js";
import { placeCards } from "../../widget/games/placement.js";

const BOARDS = [
  [320, 468],
  [360, 500],
  [640, 272],
  [768, 500],
  [1920, 852],
].map(([width, height]) => ({ width, height }));

/** Spider with these piles at the left, and Kings on the rest. */
function spiderWith(...piles) {
  const game = Game.fromSeed("spider-4", 1);
  game.position.piles = Array.from({ length: 10 }, (_, i) =>
    (piles[i] ?? "KC").split(" ").filter(Boolean).map(parseCard),
  );
  game.position.faceDown.fill(0);
  return game;
}

describe("a tap", () => {
  const tap = (game, count = 1) => formatMove(game.judge(bestMove(game, { pile: 0, count })));

  test("prefers the longest run of the card's own suit, then any card, then an empty column", () => {
    expect(tap(spiderWith("2D 7H", "", "8S", "8H", "9H 8H"))).toBe("1-5");
    expect(tap(spiderWith("2D 7H", "", "8S"))).toBe("1-3");
    expect(tap(spiderWith("2D 7H", ""))).toBe("1-2");
  });

  test("takes the tapped cards if they fit anywhere, or else what of their run does", () => {
    expect(tap(spiderWith("8H 7H", "9H", "8S"), 1)).toBe("1-3");
    expect(tap(spiderWith("8H 7H", "9H", "8S"), 2)).toBe("1-2");
    expect(tap(spiderWith("8H 7H", "9H"), 1)).toBe("1-2");
  });

  test("prefers a foundation", () => {
    const game = Game.fromSeed("paeckchen", 1);
    game.position.piles = [[parseCard("2H")], [parseCard("3H")]];
    expect(tap(game)).toBe("1-f");
  });
});

describe.each(BOARDS)("on a board of $width by $height", (board) => {
  function place(game, peek = null) {
    const arrangement = designOf(game.variant).arrange(board, game.position);
    const cards = placeCards(game.position, arrangement, peek);
    const first = cards.filter(({ spot }) => spot.kind === "pile" && spot.index === 0);
    return { size: arrangement.card, cards, steps: first.slice(1).map((card, i) => card.y - first[i].y) };
  }

  test("a column of 30 cards stays in view, and opens around any of them", () => {
    const game = Game.fromSeed("spider-4", 1);
    game.position.piles[0] = Array.from({ length: 30 }, (_, i) => makeCard(((i * 5) % 13) + 1, i % 4));
    for (const depth of [5, 17, 28]) {
      const { size, cards, steps } = place(game, { pile: 0, depth });
      expect(Math.max(...cards.map(({ y }) => y + size.height))).toBeLessThanOrEqual(board.height);
      expect(steps[depth]).toBeGreaterThan(stripOf(size) - 1);
      expect(Math.min(...steps.slice(5))).toBeGreaterThanOrEqual(4);
    }
  });

  test("Päckchen shows the index of every card of a packet", () => {
    const { size, steps } = place(Game.fromSeed("paeckchen", 1));
    expect(Math.min(...steps)).toBeGreaterThan(stripOf(size) - 1);
  });

  test.each(VARIANTS)("%s has cards wide enough to touch", (variant) => {
    expect(place(Game.fromSeed(variant, 1)).size.width).toBeGreaterThanOrEqual(28);
  });
});
