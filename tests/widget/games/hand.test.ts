import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { column, formatMove, isTransfer, parseLog, parseMove, STOCK, WASTE } from "../../../engine/index.js";
import { aimOf, liftable, takenBy } from "../../../widget/games/play/moves.js";
import { games, SEEDED } from "../../support/games.js";
import { cardsOf, handOn, laid, SIDEWAYS, sceneWith, spiderWith } from "./support.js";

const cell = (index) => ({ role: "cell", index });
const HEARTS = { role: "foundation", index: 1 };

function tapOn(game, { pile = column(0), count = 1, hint = "" } = {}) {
  const result = handOn(game);
  result.hand.follow(parseLog(hint)[0]);
  result.hand.tap(cardsOf(sceneWith(game, { shown: parseLog(hint) }), pile).at(-count), false);
  return result;
}

const tap = (game, card) => tapOn(game, card).outcomes.join();

describe("a tap", () => {
  test("prefers the longest run of the card's own suit, then any card, then an empty column", () => {
    expect(tap(spiderWith("2D 7H", "", "8S", "8H", "9H 8H"))).toBe("1-5");
    expect(tap(spiderWith("2D 7H", "", "8S"))).toBe("1-3");
    expect(tap(spiderWith("2D 7H", ""))).toBe("1-2");
  });

  test("in Spider takes the tapped cards if they fit anywhere, or else a longer part of their run", () => {
    expect(tap(spiderWith("8H 7H", "9H", "8S"))).toBe("1-3");
    expect(tap(spiderWith("8H 7H", "9H", "8S"), { count: 2 })).toBe("1-2");
    expect(tap(spiderWith("8H 7H", "9H"))).toBe("1-2");
  });

  test("never moves only the cards on top of the tapped one", () => {
    expect(tap(spiderWith("7H 6H", "7S"), { count: 2 })).toBe("no-place");
    expect(tap(laid("klondike-1", ["7H 6S", "7D"]), { count: 2 })).toBe("no-place");
  });

  test("leaves a whole column where it is, though another is empty", () => {
    expect(tap(spiderWith("KH", ""))).toBe("no-place");
    expect(tap(laid("klondike-1", ["KH QS", ""]), { count: 2 })).toBe("no-place");
    expect(tap(laid("klondike-1", ["2C | KH QS", ""]), { count: 2 })).toBe("1-2");
    expect(tap(laid("freecell", ["KH", ""]))).toBe("1-c1");
  });

  test("prefers a foundation", () => {
    expect(tap(laid("paeckchen", ["2H", "3H"]))).toBe("1-f");
    expect(tap(laid("klondike-1", ["2H", "3S"], { up: [0, 1] }))).toBe("1-f");
  });

  test("in Klondike plays from the waste and back from a foundation, and takes no card from under the tapped one", () => {
    const game = laid("klondike-3", ["9S 8H", "4C", "TH"], { waste: "AS 2C 7S", up: [0, 3] });
    expect(tap(game, { pile: WASTE })).toBe("w-1");
    expect(tap(game, { pile: WASTE, count: 3 })).toBe("top-card-only");
    expect(tap(game, { pile: HEARTS })).toBe("fh-2");
    expect(tap(game)).toBe("no-place");
  });

  test("in FreeCell prefers a foundation, then a card, then an empty column, then a cell", () => {
    expect(tap(laid("freecell", ["9C 2H", "", "3S"], { up: [0, 1] }))).toBe("1-f");
    expect(tap(laid("freecell", ["9C 2H", "", "3S"]))).toBe("1-3");
    expect(tap(laid("freecell", ["9C 2H", ""]))).toBe("1-2");
    expect(tap(laid("freecell", ["9C 2H"], { cells: ["5D"] }))).toBe("1-c2");
    expect(tap(laid("freecell", ["6S"], { cells: ["5D"] }), { pile: cell(0) })).toBe("c1-1");
  });

  test("in FreeCell moves a run, and says of one that is too long how many cards could move", () => {
    const columns = ["2C 9S 8H 7S", "TD"];
    expect(tap(laid("freecell", columns, { cells: ["KH", "KD"] }), { count: 3 })).toBe("1-2");
    expect(tapOn(laid("freecell", columns, { cells: ["KH", "KD", "KS"] }), { count: 3 }).said).toEqual([
      expect.stringMatching(/^Only 2 cards can move there now, with 1 free cell and 0 spare columns\./),
    ]);
  });

  test("on a covered card spreads a crowded column, and is refused only once the card has room", () => {
    const game = spiderWith(Array.from({ length: 23 }, (_, i) => ["9S", "4H"][i % 2]).join(" "));
    const { hand, outcomes } = handOn(game);
    const look = () => cardsOf(sceneWith(game, { felt: SIDEWAYS, peek: hand.peek }), column(0));
    const showing = () => look()[13].y - look()[12].y;
    const before = showing();
    hand.tap(look()[12], false);
    expect(showing()).toBeGreaterThan(before);
    expect(outcomes).toEqual([]);
    hand.tap(look()[12], false);
    expect(outcomes).toEqual(["not-a-run"]);
  });
});

test("presses on piles alone, as a screen reader makes them, reach every legal move of every game", () => {
  fc.assert(
    fc.property(games, ({ game }) => {
      for (const move of game.legalMoves()) {
        const { hand, outcomes } = handOn(game);
        const taken = takenBy(game, move);
        if (isTransfer(move))
          do hand.activate(taken.pile);
          while (hand.selection.count > taken.count);
        hand.activate(aimOf(game, move));
        expect(outcomes).toEqual([formatMove(move)]);
      }
    }),
    SEEDED,
  );
});

test("the stock draws, and turns the waste over once it is out", () => {
  const press = (more) => {
    const { hand, outcomes } = handOn(laid("klondike-1", ["AS"], more));
    hand.activate(STOCK);
    return outcomes.join();
  };
  expect([{ stock: "2H" }, { waste: "2H" }, {}].map(press)).toEqual(["d", "r", "empty-stock"]);
});

test("a key sends a card to the first empty cell", () => {
  const { hand, outcomes } = handOn(laid("freecell", ["2H"], { cells: ["5D", "", "6D"] }));
  hand.sendTo("cell", column(0));
  expect(outcomes).toEqual(["1-c2"]);
});

describe("a hint", () => {
  const game = spiderWith("8H 7H", "9H", "9S", "8S", "");

  test("is what a tap on any card that it marks plays, and leaves the other cards their own moves", () => {
    expect(tap(game, { count: 2 })).toBe("1-2");
    for (const card of [{ count: 2 }, { count: 1 }, { pile: column(2) }]) {
      expect(tap(game, { ...card, hint: "1-3" })).toBe("1-3");
    }
    expect(tap(game, { pile: column(3), hint: "1-2" })).toBe("4-3");
  });

  test("is what the key for the best move plays, and what a press on its pile takes up", () => {
    const { hand, outcomes } = handOn(game);
    hand.follow(parseLog("1-5x1")[0]);
    hand.playBest(column(0));
    hand.activate(column(4));
    hand.activate(column(0));
    hand.activate(column(4));
    expect(outcomes).toEqual(["1-5x1", "1-5x1", "1-5x1"]);
  });

  test("puts back what was selected", () => {
    const { hand } = handOn(game);
    hand.activate(column(3));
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
        const sources = sceneWith(game).spots.filter(({ pile }) => liftable(game, pile) > 0);
        fc.pre(sources.length > 0 && game.result === "unfinished");
        const { pile } = sources[pick % sources.length];
        const selection = { pile, count: 1 + (size % liftable(game, pile)) };
        const movedBy = (gesture) => {
          const { hand, outcomes } = handOn(game);
          hand.select(selection);
          gesture(hand);
          const move = parseMove(outcomes[0] ?? "");
          return move && takenBy(game, move).count;
        };
        for (const spot of sceneWith(game, { selection }).spots) {
          if (!["column", "cell"].includes(spot.pile.role)) continue;
          expect(movedBy((hand) => hand.activate(spot.pile))).toBe(spot.isTarget ? selection.count : null);
        }
        expect([null, selection.count]).toContain(movedBy((hand) => hand.playBest(pile)));
        expect([null, selection.count]).toContain(movedBy((hand) => hand.sendTo("foundation", pile)));
      }),
      SEEDED,
    );
  });

  test("of a whole pile narrows, aloud, to what fits where the keyboard goes", () => {
    const { hand, outcomes, said } = handOn(spiderWith("8H 7H", "9H", "8S"));
    hand.activate(column(0));
    hand.aim(column(2));
    hand.aim(column(1));
    hand.aim(column(2));
    hand.activate(column(2));
    expect(said.slice(0, 2)).toEqual([
      "8 of hearts down to 7 of hearts selected. Fits: Column 2. Part of the run fits: Column 3.",
      "7 of hearts selected. Fits: Column 3.",
    ]);
    expect(said.slice(2)).toEqual(said.slice(0, 2));
    expect(outcomes).toEqual(["1-3"]);
  });
});

test("the move played and the better one each get their own mark, and only the better one is played by a tap", () => {
  const game = laid("klondike-1", ["2C | 7H", "8S", "8C"], { stock: "2H" });
  const marked = (played, better) => sceneWith(game, { played: parseMove(played), shown: parseLog(better) });
  const { arrows, spots } = marked("1-2", "1-3");
  expect(arrows.map(({ kind, to }) => [kind, to.x])).toEqual([
    ["played", spots[1].box.x],
    ["better", spots[2].box.x],
  ]);
  expect(marked("d", "").arrows).toEqual([{ kind: "played", from: spots[7].box, to: null }]);
  expect(marked("1-2", "").cards.filter(({ isHinted }) => isHinted)).toEqual([]);
});
