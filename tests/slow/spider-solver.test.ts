import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { plainlyPlayed } from "../../bench/solver-plain.js";
import { faceOf, formatLayout, formatLog, Game, gameFromLayout, playLog } from "../../engine/index.js";
import { solve } from "../../solver/index.js";
import { stageCosts } from "../../solver/spider/costs.js";
import { searchEverything } from "../../solver/spider/exhaustive.js";
import { SAFE } from "../../solver/spider/profiles.js";
import { complete } from "../../solver/task.js";
import vectors from "../engine/vectors.json";
import { games, laidOut, playedGame, SEEDED } from "../support/games.js";

const resultOf = (game, moves) => playLog(game.copy(), formatLog(moves)).result;
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

describe.each(["spider-1", "spider-2", "spider-4"])("%s", (variant) => {
  test("wins seeds 1 to 50", () => {
    for (const seed of seeds(50)) {
      const game = Game.fromSeed(variant, seed);
      expect([seed, resultOf(game, solve(game, { steps: 3_000_000 }).moves ?? [])]).toEqual([seed, "won"]);
    }
  });

  test("short lines are shorter in all than KPat's, and than the first wins", () => {
    const peer = vectors.kpatLineLength[variant];
    const total = (length) => seeds(8).reduce((sum, seed) => sum + (peer[seed] ? length(seed) : 0), 0);
    const ours = (options) => total((seed) => solve(Game.fromSeed(variant, seed), options).moves.length);
    expect(ours({ short: true, steps: 100_000 })).toBeLessThan(
      Math.min(
        total((seed) => peer[seed]),
        ours({}),
      ),
    );
  });
});

test("starts from any position, and leaves the game as it was", () => {
  const results = [];
  fc.assert(
    fc.property(games, ({ game }) => {
      const before = structuredClone(game.position);
      const { moves } = solve(game, { steps: 20_000 });
      expect(game.position).toEqual(before);
      if (moves) results.push(resultOf(game, moves));
    }),
    SEEDED,
  );
  expect(results.length).toBeGreaterThan(SEEDED.numRuns / 3);
  expect(new Set(results)).toEqual(new Set(["won"]));
});

test("a hint's budget wins a cramped position that fills a plain beam with shuffles", () => {
  const game = plainlyPlayed("spider-4", 28, 3);
  expect(resultOf(game, solve(game).moves ?? [])).toBe("won");
});

test("wins layouts of other shapes: a deep stock, empty columns, nothing face down", () => {
  const { piles, stock } = formatLayout(Game.fromSeed("spider-2", 5).position);
  const cards = [...piles.flat(), ...stock];
  const deepStock = laidOut(
    "spider-2",
    [cards.slice(0, 7).join(" "), cards.slice(7, 14).join(" ")],
    cards.slice(14).join(" "),
  );
  const open = gameFromLayout("spider-2", { piles, stock, faceDown: Array(10).fill(0) });
  for (const game of [deepStock, open]) expect(resultOf(game, solve(game).moves)).toBe("won");
});

/** A plain breadth-first search through the engine. */
function searchByEngine(start) {
  const keyOf = ({ position }) => {
    const { piles, faceDown, stock } = position;
    const columns = piles.map((pile, index) => String.fromCharCode(faceDown[index], ...pile.map(faceOf)));
    return `${stock.length}${(stock.length > 0 ? columns : columns.sort()).join("|")}`;
  };
  const queue = [start];
  const seen = new Set([keyOf(start)]);
  let movesTried = 0;
  for (const game of queue) {
    for (const move of game.legalMoves()) {
      const next = game.copy();
      next.play(move);
      if (next.result === "won") return { fewest: next.moves.length - start.moves.length };
      if (seen.size < seen.add(keyOf(next)).size) queue.push(next);
      movesTried++;
    }
  }
  return { fewest: null, positions: queue.length, movesTried };
}

const searchAll = (game) => complete(searchEverything(game.position, stageCosts(SAFE)[0]));

test("unwinnable means that every move of every reachable position was tried", () => {
  let proofs = 0;
  for (const seed of seeds(200)) {
    const game = playedGame("spider-4", seed, seed % 2 ? "d d d d" : "d d d d d");
    if (game.result === "lost" || solve(game, { steps: 10_000 }).status !== "unwinnable") continue;
    const { fewest, positions, movesTried } = searchByEngine(game);
    expect([fewest, searchAll(game)]).toEqual([
      null,
      { result: "unwinnable", steps: positions + movesTried },
    ]);
    proofs++;
  }
  expect(proofs).toBeGreaterThan(20);
});

test.each(vectors.logs.filter(({ variant, result }) => result === "won" && variant.startsWith("spider")))(
  "the exhaustive search finds a shortest ending ($variant, $about)",
  ({ variant, seed, moves }) => {
    const game = playedGame(variant, seed, moves.split(" ").slice(0, -2));
    const { result } = searchAll(game);
    expect([result.length, resultOf(game, result)]).toEqual([searchByEngine(game).fewest, "won"]);
  },
);

test("a budget that runs out is never called unwinnable", () => {
  for (const steps of [1, 100, 2000])
    expect(solve(Game.fromSeed("spider-4", 1), { steps }).status).toBe("gave-up");
});

test("offers no line that would overfill the log", () => {
  const game = laidOut("spider-1", ["KS | QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "AS"]);
  playLog(game, "2-3 3-2 ".repeat(2499));
  expect(solve(game).moves).toBeNull();
});
