import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  deckOf,
  formatCard,
  formatLayout,
  formatLog,
  formatMove,
  Game,
  gameFromLayout,
  parseMove,
  playLog,
  RANKS,
  SUITS,
} from "../../engine/index.js";
import { games, SEEDED } from "../support/games.js";
import { plainFreeCell, plainKlondike } from "./plain-games.js";

const PLAIN = {
  "klondike-1": (deck) => plainKlondike(deck, 1),
  "klondike-3": (deck) => plainKlondike(deck, 3),
  freecell: plainFreeCell,
};

const DECK = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
const cardsOf = (text = "") => text.match(/\w+/g) ?? [];
const isUp = (card, tops) =>
  tops.some((top) => top[1] === card[1] && DECK.indexOf(card) <= DECK.indexOf(top));

/** The cards that are not named go where they are out of the way: under the last columns, or into the stock. */
function layoutOf({ columns, waste, cells, foundations }) {
  const layout = {
    piles: columns.map(cardsOf),
    foundations: cardsOf(foundations),
    waste: cardsOf(waste),
    cells,
  };
  const named = [layout.piles, layout.waste, cells].flat(2);
  const rest = DECK.filter((card) => !named.includes(card) && !isUp(card, layout.foundations));
  const stock = cells ? [] : rest.splice(0, 24 - layout.waste.length);
  const faceDown = columns.map(() => 0);
  for (let column = columns.length - 1; rest.length > 0; column--) {
    const buried = rest.splice(0, cells ? 12 : 6);
    layout.piles[column].unshift(...buried);
    if (!cells) faceDown[column] = buried.length;
  }
  return { ...layout, faceDown, stock };
}

const refusal = (game, token) => playLog(game.copy(), token).illegal?.reason;
const canonical = (game, token) => formatMove(game.judge(parseMove(token)));

test("a plain implementation has the same moves and positions all through a game", () => {
  fc.assert(
    fc.property(
      games.filter(({ game }) => game.variant in PLAIN),
      ({ seed, game }) => {
        const plain = PLAIN[game.variant](deckOf(game.variant, seed).map(formatCard));
        const again = Game.fromSeed(game.variant, seed);
        for (const move of [...game.moves, null]) {
          const moves = plain.moves();
          expect(formatLayout(again.position)).toEqual(plain.layout());
          expect(again.legalMoves().map(formatMove).sort()).toEqual(
            again.result === "won" ? [] : [...moves.keys()].sort(),
          );
          if (!move) break;
          moves.get(formatMove(move))();
          again.play(move);
        }
      },
    ),
    { ...SEEDED, numRuns: 150 },
  );
});

describe("Klondike", () => {
  const table = {
    columns: ["9S 8D 7C", "", "KH QS", "9C", "9H", "3H", "4C"],
    waste: "KD AC",
    foundations: "2S 2H",
  };
  const game = gameFromLayout("klondike-3", layoutOf(table));

  test.each([
    ["1-2", "king-only"],
    ["3-2x1", "king-only"],
    ["w-2", "king-only"],
    ["1-5", "wrong-colour"],
    ["1-4x1", "wrong-rank"],
    ["7-2x2", "not-alternating"],
    ["fh-6", "wrong-colour"],
    ["fd-6", "empty-pile"],
    ["7-f", "not-next"],
    ["fs-6x2", "wrong-count"],
    ["w-8", "no-such-pile"],
    ["r", "stock-remains"],
    ["fs-f", "wrong-game"],
    ["1-c", "wrong-game"],
    ["c1-2", "wrong-game"],
  ])("refuses %s as %s", (token, reason) => expect(refusal(game, token)).toBe(reason));

  test.each([
    ["1-4x2", "1-4"],
    ["3-2x2", "3-2"],
    ["FS–06×1", "fs-6"],
  ])("plays %s as %s", (token, played) => expect(canonical(game, token)).toBe(played));

  test("is lost when the stock is used up and no card can move", () => {
    const [tops, foundations] = [cardsOf("KS KH KD KC 9S 9H 9D"), cardsOf("5S 5H 5D 5C")];
    const hidden = DECK.filter((card) => !tops.includes(card) && !isUp(card, foundations));
    const piles = tops.map((top) => [...hidden.splice(0, 4), top]);
    const layout = { piles, faceDown: piles.map((pile) => pile.length - 1), stock: [], foundations };
    expect(gameFromLayout("klondike-1", layout).loss).toBe("no-moves");
  });

  test("a card is safe once both that could lie on it are up, and in draw three never from the waste", () => {
    const safe = (variant, foundations) => {
      const { rules, position } = gameFromLayout(
        variant,
        layoutOf({ ...table, waste: "KD AD", foundations }),
      );
      return formatLog(rules.safeMoves(position));
    };
    expect(safe("klondike-3", "2S 2H AC")).toBe("");
    expect(safe("klondike-3", "2S 2H 2C")).toBe("6-f");
    expect(safe("klondike-1", "2S 2H 2C")).toBe("6-f w-f");
  });

  test.each([
    [{ foundations: ["2S"] }, "it lacks AH 2H"],
    [{ foundations: ["2S", "3H"] }, "the foundation up to 3H holds one 3H more"],
    [{ faceDown: [0, 0, 0, 0, 0, 0, 0] }, "are not a run"],
    [{ waste: "KD" }, "waste must be a list"],
  ])("a layout with %j is refused", (change, cause) => {
    expect(() => gameFromLayout("klondike-1", { ...layoutOf(table), ...change })).toThrow(cause);
  });
});

describe("FreeCell", () => {
  const columns = ["9S 8D 7C 6H 5S", "", "TH", "7S", "6D", "KH", "KS", "KC"];
  const game = gameFromLayout(
    "freecell",
    layoutOf({ columns, cells: ["2S", null, "KD", "QD"], foundations: "AS" }),
  );

  test.each([
    ["1-3", "too-many-cards"],
    ["1-2x3", "too-many-cards"],
    ["1-c1", "cell-taken"],
    ["1-c5", "no-such-pile"],
    ["c2-2", "empty-pile"],
    ["c3-f", "not-next"],
    ["c4-6", "wrong-colour"],
    ["c1-c2", "wrong-game"],
    ["fs-2", "wrong-game"],
    ["w-2", "wrong-game"],
    ["d", "wrong-game"],
  ])("refuses %s as %s", (token, reason) => expect(refusal(game, token)).toBe(reason));

  test.each([
    ["1-c", "1-c2"],
    ["1-2x2", "1-2"],
    ["1-2x1", "1-2x1"],
    ["1-4x2", "1-4"],
    ["C1-F", "c1-f"],
  ])("plays %s as %s", (token, played) => expect(canonical(game, token)).toBe(played));

  test("with every cell taken, no cell is the first empty one", () => {
    expect(playLog(game.copy(), "1-c 1-c").illegal).toMatchObject({ position: 2, reason: "cell-taken" });
  });

  test.each([
    [{ stock: ["AS"] }, "FreeCell has no stock"],
    [{ cells: ["2S"] }, "cells must be a list of 4"],
    [{ faceDown: [1, 0, 0, 0, 0, 0, 0, 0] }, "no card of FreeCell lies face down"],
  ])("a layout with %j is refused", (change, cause) => {
    expect(() => gameFromLayout("freecell", { ...formatLayout(game.position), ...change })).toThrow(cause);
  });
});
