import { describe, expect, test } from "vitest";
import { readDeals } from "../../../cli/library/files.js";
import { SHIPPED_LIBRARY } from "../../../cli/paths.js";
import { formatLog, Game, parseLog, VARIANTS } from "../../../engine/index.js";
import { finishingMoves, mustRedeal, passOfferedNothing } from "../../../widget/games/index.js";
import { after, laid } from "./support.js";

const finishOf = (game) => finishingMoves(game) && formatLog(finishingMoves(game));

describe("Finish", () => {
  test.each(VARIANTS)(
    "in %s comes before the end of a proof, wins, and takes no more moves than that",
    (variant) => {
      const proofs = readDeals(SHIPPED_LIBRARY, variant).filter(({ solution }) => solution);
      for (const { seed, solution } of proofs.slice(0, 3)) {
        const game = Game.fromSeed(variant, seed);
        const line = parseLog(solution);
        while (game.result === "unfinished" && !finishingMoves(game)) game.play(line[game.moves.length]);
        expect(game.result).toBe("unfinished");
        const finished = after(game, finishOf(game));
        expect(finished.result).toBe("won");
        expect(finished.moves.length).toBeLessThanOrEqual(line.length);
      }
    },
  );

  const klondike = (columns, more) =>
    laid("klondike-1", columns, { filler: "", up: [11, 13, 13, 13], ...more });

  test("waits until every card has been seen", () => {
    expect(finishOf(klondike(["KS", "QS"]))).toBe("2-f 1-f");
    expect(finishOf(klondike(["KS | QS"]))).toBeNull();
    const unseen = klondike([], { stock: "QS KS" });
    expect(finishOf(unseen)).toBeNull();
    expect(finishOf(after(unseen, "d d r"))).toBe("d w-f d w-f");
  });

  test("does not turn the waste over, since a column might be the shorter way", () => {
    expect(finishOf(klondike([], { waste: "QS KS" }))).toBeNull();
  });

  test("in Spider is not offered while a wrong join is possible", () => {
    const spider = (...columns) => laid("spider-1", columns, { filler: "", up: Array(6).fill(13) });
    const [high, low] = ["KS QS JS TS 9S 8S 7S 6S", "5S 4S 3S 2S AS"];
    expect(finishingMoves(spider(high, high, low, low))).toHaveLength(2);
    const trap = spider(`${low} ${high}`, high, low);
    expect(finishOf(trap)).toBeNull();
    expect(finishOf(after(trap, "3-1"))).toBe("1-2");
  });
});

describe("a pass through the stock", () => {
  const dry = (variant, stock, log) => passOfferedNothing(after(laid(variant, ["8S", "9H"], { stock }), log));

  test("is judged at its end, by the cards that came to the top", () => {
    expect(dry("klondike-1", "2H 3H", "d")).toBe(false);
    expect(dry("klondike-1", "2H 3H", "d d")).toBe(true);
    expect(dry("klondike-1", "2H 3H", "d d r")).toBe(false);
    expect(dry("klondike-1", "2H 3H", "d d r d d")).toBe(true);
    expect(dry("klondike-1", "7H 3H", "d d")).toBe(false);
    expect(dry("klondike-1", "AH 3H", "d d")).toBe(false);
    expect(dry("klondike-3", "7H AH 3H 4H", "d d")).toBe(true);
    expect(dry("klondike-3", "3H AH 7H 4H", "d d")).toBe(false);
  });

  test("counts only if nothing was moved during it", () => {
    expect(dry("klondike-1", "2H 3H", "1-2 d d")).toBe(true);
    expect(dry("klondike-1", "2H 3H", "d 1-2 d")).toBe(false);
    expect(dry("klondike-1", "7H 3H", "d w-1 d")).toBe(false);
  });

  test("is a matter of games with a waste, which never demand a redeal", () => {
    const stuck = Game.fromSeed("paeckchen", 31);
    expect([mustRedeal(stuck), passOfferedNothing(stuck)]).toEqual([true, false]);
    expect(mustRedeal(laid("klondike-1", [], { waste: "2H" }))).toBe(false);
  });
});
