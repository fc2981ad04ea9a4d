import { expect, test } from "vitest";
import { Game, parseLog, splitMix32 } from "../../../engine/index.js";
import { after } from "../../../solver/advice/lines.js";
import { Search, solve } from "../../../solver/index.js";
import { PUBLISHED } from "./published.js";

const deal = (seed) => Game.fromSeed("freecell", seed);

/** Tries every move that the engine allows, with none of the solver's short cuts. */
function canBeWon(start) {
  const keyOf = ({ position }) =>
    `${position.piles.map(String).sort().join("/")}|${position.cells.flat().sort()}`;
  const seen = new Set([keyOf(start)]);
  const open = [start];
  for (const game of open) {
    for (const next of game.legalMoves().map((move) => after(game, [move]))) {
      if (next.result === "won") return true;
      if (!seen.has(keyOf(next))) open.push(next);
      seen.add(keyOf(next));
    }
  }
  return false;
}

test("the first 300 games are won, and so are the two that are lost by sending every card up at once", () => {
  const seeds = [...Array.from({ length: 300 }, (_, index) => index + 1), 1941, 98714];
  for (const seed of seeds) expect(after(deal(seed), solve(deal(seed)).moves).result, `${seed}`).toBe("won");
});

test("a lost game is proved lost, but not on too small a budget", () => {
  expect(solve(deal(781948)).status).toBe("unwinnable");
  expect(solve(deal(781948), { steps: 1000 }).status).toBe("gave-up");
});

test("a position that the solver calls lost has no win among all the engine's moves", () => {
  let checked = 0;
  for (let seed = 1; seed <= 600; seed++) {
    const draw = splitMix32(seed);
    const game = deal(seed);
    while (game.moves.length < 12 && game.result === "unfinished") {
      game.play(game.legalMoves()[draw() % game.legalMoves().length]);
    }
    const { status, steps } = solve(game, { steps: 80 });
    if (status !== "unwinnable" || steps < 3) continue;
    expect(canBeWon(game), `${seed}: ${game.log}`).toBe(false);
    checked++;
  }
  expect(checked).toBeGreaterThan(20);
});

test("searches that take turns give the answers that each gives alone", () => {
  const seeds = [617, 1941, 2];
  const searches = seeds.map((seed) => new Search(deal(seed)));
  while (searches.map((search) => search.advance(0)).includes(null));
  expect(searches.map((search) => search.advance(0))).toEqual(seeds.map((seed) => solve(deal(seed))));
});

test("another solver's published lines win, and the short mode comes within 2% of them", () => {
  let ours = 0;
  let theirs = 0;
  for (const { seed, log } of PUBLISHED) {
    expect(after(deal(seed), parseLog(log)).result).toBe("won");
    theirs += parseLog(log).length;
    ours += solve(deal(seed), { short: true, steps: 100_000 }).moves.length;
  }
  expect(ours).toBeLessThanOrEqual(1.02 * theirs);
});

test.each([285, 657, 934])(
  "the win of game %i is shortened, though a beam from the deal dies out",
  (seed) => {
    const first = solve(deal(seed));
    const short = solve(deal(seed), { short: true, steps: first.steps + 30_000 });
    expect(short.moves.length).toBeLessThan(first.moves.length - 5);
  },
);

test("the short mode stops once no line could be shorter", () => {
  const moves = parseLog(PUBLISHED[0].log);
  const { moves: rest, steps } = solve(after(deal(1), moves.slice(0, -24)), { short: true });
  expect(rest.length).toBeLessThanOrEqual(24);
  expect(steps).toBeLessThan(5000);
});
