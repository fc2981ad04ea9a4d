import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Game, parseCard, parseLog, parseMove, runLength } from "../../../engine/index.js";
import { cardsMoved } from "../../../widget/games/moves.js";
import { isSameSpot, pileSpot } from "../../../widget/games/placement.js";
import { games, SEEDED } from "../../support/games.js";
import { handOn, sceneWith, spiderWith } from "./support.js";

function tap(game, { pile = 0, count = 1, hint = "" } = {}) {
  const { hand, outcomes } = handOn(game);
  hand.follow(parseLog(hint)[0]);
  const cards = sceneWith(game, { shown: parseLog(hint) }).cards.filter(({ spot }) =>
    isSameSpot(spot, pileSpot(pile)),
  );
  hand.tap(cards.at(-count), false);
  return outcomes.join();
}

describe("a tap", () => {
  test("prefers the longest run of the card's own suit, then any card, then an empty column", () => {
    expect(tap(spiderWith("2D 7H", "", "8S", "8H", "9H 8H"))).toBe("1-5");
    expect(tap(spiderWith("2D 7H", "", "8S"))).toBe("1-3");
    expect(tap(spiderWith("2D 7H", ""))).toBe("1-2");
  });

  test("takes the tapped cards if they fit anywhere, or else what of their run does", () => {
    expect(tap(spiderWith("8H 7H", "9H", "8S"))).toBe("1-3");
    expect(tap(spiderWith("8H 7H", "9H", "8S"), { count: 2 })).toBe("1-2");
    expect(tap(spiderWith("8H 7H", "9H"))).toBe("1-2");
  });

  test("prefers a foundation", () => {
    const game = Game.fromSeed("paeckchen", 1);
    game.position.piles = [[parseCard("2H")], [parseCard("3H")]];
    expect(tap(game)).toBe("1-f");
  });
});

describe("a hint", () => {
  const game = spiderWith("8H 7H", "9H", "9S", "8S", "");

  test("is what a tap on any card that it marks plays, and leaves the other cards their own moves", () => {
    expect(tap(game, { count: 2 })).toBe("1-2");
    for (const card of [{ count: 2 }, { count: 1 }, { pile: 2 }]) {
      expect(tap(game, { ...card, hint: "1-3" })).toBe("1-3");
    }
    expect(tap(game, { pile: 3, hint: "1-2" })).toBe("4-3");
  });

  test("is what the key for the best move plays, and what a press on its pile takes up", () => {
    const { hand, outcomes } = handOn(game);
    hand.follow(parseLog("1-5x1")[0]);
    hand.playBest(0);
    hand.activate(pileSpot(4));
    hand.activate(pileSpot(0));
    hand.activate(pileSpot(4));
    expect(outcomes).toEqual(["1-5x1", "1-5x1", "1-5x1"]);
  });

  test("puts back what was selected", () => {
    const { hand } = handOn(game);
    hand.activate(pileSpot(3));
    hand.follow(parseLog("1-3")[0]);
    expect(hand.selection).toBeNull();
  });

  test("of several moves numbers its cards, and a tap on any of them begins it", () => {
    const mixed = spiderWith("8H 7S", "9H", "");
    const hint = "1-3 1-2 3-2";
    const numbered = sceneWith(mixed, { shown: parseLog(hint) }).cards.filter(({ steps }) => steps);
    expect(numbered.map(({ name, steps }) => `${name} ${steps}`)).toEqual(["8H 2", "7S 1,3"]);
    expect(tap(mixed, { count: 2, hint })).toBe("1-3");
  });
});

describe("a selection", () => {
  test("is what moves, by any gesture, and fits just the spots that are lit", () => {
    fc.assert(
      fc.property(games, fc.nat(), fc.nat(), ({ game }, pick, size) => {
        const { piles } = game.position;
        const pile = pick % piles.length;
        fc.pre(piles[pile].length > 0);
        const selection = { pile, count: 1 + (size % runLength(game.position, pile)) };
        const cardsOf = (gesture) => {
          const { hand, outcomes } = handOn(game);
          hand.select(selection);
          gesture(hand);
          return /^\d/.test(outcomes[0]) ? cardsMoved(game, parseMove(outcomes[0])) : null;
        };
        for (const spot of sceneWith(game, { selection }).spots.filter(({ kind }) => kind === "pile")) {
          expect(cardsOf((hand) => hand.activate(spot))).toBe(spot.isTarget ? selection.count : null);
        }
        expect([null, selection.count]).toContain(cardsOf((hand) => hand.playBest(pile)));
        expect([null, selection.count]).toContain(cardsOf((hand) => hand.playToFoundation(pile)));
      }),
      SEEDED,
    );
  });

  test("of a whole pile narrows, aloud, to what fits where the keyboard goes", () => {
    const { hand, outcomes, said } = handOn(spiderWith("8H 7H", "9H", "8S"));
    hand.activate(pileSpot(0));
    hand.aim(pileSpot(2));
    hand.aim(pileSpot(1));
    hand.aim(pileSpot(2));
    hand.activate(pileSpot(2));
    expect(said.slice(0, 2)).toEqual([
      "8 of hearts down to 7 of hearts selected. Fits: Column 2. Part of the run fits: Column 3.",
      "7 of hearts selected. Fits: Column 3.",
    ]);
    expect(said.slice(2)).toEqual(said.slice(0, 2));
    expect(outcomes).toEqual(["1-3"]);
  });
});
