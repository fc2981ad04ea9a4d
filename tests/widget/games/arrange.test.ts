import { describe, expect, test } from "vitest";
import { Game, makeCard, VARIANTS } from "../../../engine/index.js";
import { arrange } from "../../../widget/games/arrange.js";
import { stripOf } from "../../../widget/games/fan.js";
import { isSqueezed, provenPositions, SIDEWAYS, survey, UPRIGHT } from "./readable.js";
import { feltOf, sceneWith } from "./support.js";

const NOTICE_PX = 56;

test.each([
  ["paeckchen", "upright under a notice", UPRIGHT, NOTICE_PX, 60],
  ["paeckchen", "sideways", SIDEWAYS, 0, 60],
  ["spider-1", "sideways", SIDEWAYS, 0, 10],
  ["spider-2", "sideways", SIDEWAYS, 0, 10],
  ["spider-4", "sideways", SIDEWAYS, 0, 10],
  ["spider-4", "upright", UPRIGHT, 0, 10],
])("%s can be read %s", (variant, _, felt, covered, proofs) => {
  expect(survey(provenPositions(variant, proofs), felt, covered).squeezed).toEqual([]);
});

test("a felt that is too low counts as squeezed", () => {
  expect(isSqueezed(Game.fromSeed("paeckchen", 1), feltOf(360, 140))).toBe(true);
});

test("a notice leaves the columns where they are", () => {
  const middles = (game, covered) =>
    arrange(game, UPRIGHT, covered).piles.map(({ x, width }) => x + width / 2);
  for (const { game } of provenPositions("paeckchen", 3)) {
    const before = middles(game, 0);
    expect(middles(game, 120).filter((middle, i) => Math.abs(middle - before[i]) > 1)).toEqual([]);
  }
});

describe.each([feltOf(320, 468), UPRIGHT, SIDEWAYS, feltOf(768, 500), feltOf(1920, 852)])(
  "on a felt of $width by $height",
  (felt) => {
    function place(game, peek = null) {
      const { card: size, cards } = sceneWith(game, { felt, peek });
      const first = cards.filter(({ spot }) => spot.kind === "pile" && spot.index === 0);
      return { size, cards, steps: first.slice(1).map((card, i) => card.y - first[i].y) };
    }

    test("a column of 30 cards stays in view, and opens around any of them", () => {
      const game = Game.fromSeed("spider-4", 1);
      game.position.piles[0] = Array.from({ length: 30 }, (_, i) => makeCard(((i * 5) % 13) + 1, i % 4));
      for (const depth of [5, 17, 28]) {
        const { size, cards, steps } = place(game, { pile: 0, depth });
        expect(Math.max(...cards.map(({ y }) => y + size.height))).toBeLessThanOrEqual(felt.height);
        expect(steps[depth]).toBeGreaterThanOrEqual(stripOf(size));
        expect(Math.min(...steps.slice(5))).toBeGreaterThanOrEqual(4);
      }
    });

    test.each(VARIANTS)("%s has cards wide enough to touch", (variant) => {
      expect(place(Game.fromSeed(variant, 1)).size.width).toBeGreaterThanOrEqual(28);
    });
  },
);
