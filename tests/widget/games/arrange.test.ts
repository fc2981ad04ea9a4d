import { describe, expect, test } from "vitest";
import { column, Game, parseLog, VARIANTS, WASTE } from "../../../engine/index.js";
import { stripOf } from "../../../widget/games/layout/fan.js";
import { overlap } from "../../../widget/games/layout/geometry.js";
import { placeNotice } from "../../../widget/games/scene/notice-place.js";
import { playedGame } from "../../support/games.js";
import { isSqueezed, provenPositions, survey } from "./readable.js";
import { cardsOf, feltOf, laid, SIDEWAYS, sceneWith, spiderWith, UPRIGHT } from "./support.js";

const FELTS = [feltOf(320, 468), UPRIGHT, SIDEWAYS, feltOf(768, 500), feltOf(1920, 852)];
const LESSON_PX = 76;

const jumble = (length) =>
  Array.from({ length }, (_, i) => "A23456789TJQK"[(i * 5) % 13] + "SHDC"[i % 4]).join(" ");

describe.each(VARIANTS)("%s", (variant) => {
  test.each([
    ["upright", UPRIGHT, {}],
    ["sideways", SIDEWAYS, {}],
    ["upright with larger ranks, right-handed", UPRIGHT, { largeRanks: true, rightHanded: true }],
  ])("can be read %s", (_, felt, wishes) => {
    const { count, squeezed } = survey(provenPositions(variant, 8), felt, wishes);
    expect(squeezed).toEqual([]);
    expect(count).toBeGreaterThan(400);
  });

  test("opens with cards wide enough to touch, and with room for a lesson", () => {
    const game = Game.fromSeed(variant, 1);
    for (const felt of FELTS) {
      expect(sceneWith(game, { felt }).card.width).toBeGreaterThanOrEqual(28);
      expect(isSqueezed(game, felt, { reserved: LESSON_PX })).toBe(false);
    }
  });

  test("changes sides for a right hand, and still counts its piles from the left", () => {
    for (const felt of FELTS) {
      const [left, right] = [false, true].map(
        (rightHanded) => sceneWith(Game.fromSeed(variant, 1), { felt, rightHanded }).spots,
      );
      const side = (spots) =>
        spots.find(({ pile }) => ["stock", "cell"].includes(pile.role)).box.x > felt.width / 2;
      expect([side(left), side(right)]).toEqual([false, true]);
      expect(right[1].box.x - right[0].box.x).toBe(left[1].box.x - left[0].box.x);
      const buttons = right.filter(({ isButton }) => isButton);
      expect(buttons.filter((a) => buttons.some((b) => a !== b && overlap(a.box, b.box) > 0))).toEqual([]);
    }
  });
});

test("a felt that is too low counts as squeezed", () => {
  expect(isSqueezed(Game.fromSeed("paeckchen", 1), feltOf(360, 140))).toBe(true);
});

test.each([
  ["klondike-1", "2S 2S 2S 2S 2S 2S | KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS", 48, 51],
  ["freecell", jumble(19), 41, 39],
])(
  "the longest column that %s can have is readable on a phone, with cards this wide",
  (variant, cards, ...widths) => {
    const game = laid(variant, [cards]);
    expect([UPRIGHT, SIDEWAYS].map((felt) => isSqueezed(game, felt))).toEqual([false, false]);
    expect([UPRIGHT, SIDEWAYS].map((felt) => sceneWith(game, { felt }).card.width)).toEqual(widths);
  },
);

test.each(FELTS)(
  "a column of 30 cards stays on a felt of $width by $height, and opens around any of them",
  (felt) => {
    const game = spiderWith(jumble(30));
    for (const depth of [5, 17, 28]) {
      const scene = sceneWith(game, { felt, peek: { pile: column(0), depth } });
      const cards = cardsOf(scene, column(0));
      const steps = cards.slice(1).map((card, i) => card.y - cards[i].y);
      expect(cards.at(-1).y + scene.card.height).toBeLessThanOrEqual(felt.height);
      expect(steps[depth]).toBeGreaterThanOrEqual(stripOf(scene.card));
      expect(Math.min(...steps)).toBeGreaterThanOrEqual(4);
    }
  },
);

test("the waste shows its top card in draw one, and three in draw three, each with its rank and suit", () => {
  const showing = (variant, felt) =>
    cardsOf(sceneWith(playedGame(variant, 1, "d d d d"), { felt }), WASTE).filter(({ buried }) => !buried);
  expect(showing("klondike-1", UPRIGHT)).toHaveLength(1);
  expect(showing("klondike-3", UPRIGHT).map(({ isEdgeOn }) => isEdgeOn)).toEqual([true, true, false]);
  const [first, second] = showing("klondike-3", SIDEWAYS);
  expect(second.y - first.y).toBeGreaterThan(20);
});

describe("a notice", () => {
  const boxes = {
    head: { x: 0, y: -48, width: 360, height: 150 },
    foot: { x: 0, y: 310, width: 360, height: 150 },
  };
  const game = spiderWith(`${jumble(20)} 7H`, "2S 2S 2S 2S 2S | 8H");

  test("stays where it is, for as long as it hides little", () => {
    for (const place of ["head", "foot"])
      expect(
        placeNotice(sceneWith(spiderWith("7H")), { ...boxes, head: { ...boxes.head, height: 90 } }, place),
      ).toBe(place);
  });

  test("leaves the end at which it would hide the move that it speaks of", () => {
    const plain = sceneWith(game);
    expect(placeNotice(plain, boxes, "foot")).toBe("foot");
    const low = { ...boxes, head: { ...boxes.head, height: 110 } };
    expect(placeNotice(sceneWith(game, { shown: parseLog("1-2") }), low, "foot")).toBe("head");
  });
});
