// Checks what hints and reviews claim, by replay through the engine.
import { expect } from "vitest";
import { formatLog, Game, isTransfer } from "../../engine/index.js";
import { after, positionKey } from "../../solver/advice/lines.js";
import { solverOf } from "../../solver/games.js";
import { Adviser, review, solve } from "../../solver/index.js";
import { followHints, strayed, withPlantedWaste } from "./players.js";

const faceDown = ({ position }) => position.faceDown.reduce((sum, count) => sum + count);

const standsNoWorse = (game, than) => {
  const { standing } = solverOf(game.variant);
  const counts = standing(than.position);
  return faceDown(game) <= faceDown(than) && standing(game.position).every((count, i) => count >= counts[i]);
};

function expectSaved(start, game, wastes) {
  const shorter = start.copy();
  const log = wastes.reduceRight(
    (moves, { at, length, shorter }) => moves.toSpliced(at, length, ...shorter),
    game.moves,
  );
  expect(shorter.playAll(log), game.log).toBeNull();
  expect(game.moves.length - log.length).toBe(wastes.reduce((sum, { cost }) => sum + cost, 0));
  expect(game.result === "won" ? shorter.result === "won" : standsNoWorse(shorter, game), game.log).toBe(
    true,
  );
}

/** Reviews a game, checks every moment, and gives them. */
export function expectTrueReview(start, game) {
  const { moments } = review(start, game.moves);
  const wastes = moments.filter(({ kind }) => kind === "wasted");
  for (const waste of wastes) expectSaved(start, game, [waste]);
  expectSaved(start, game, wastes);

  const ending = moments.find(({ kind }) => kind === "lost" || kind === "never-winnable");
  for (const moment of moments.filter(({ better }) => better)) {
    const before = after(start, game.moves.slice(0, moment.at));
    const better = after(before, moment.better.moves);
    const hadWin = !ending || (ending.kind === "lost" && moment.at <= ending.at);
    if (hadWin) expect(solve(better, { steps: 1_500_000 }).status, better.log).toBe("won");
    if (moment.kind === "missed") expect(standsNoWorse(before, better), better.log).toBe(false);
    if (moment.kind !== "lost") continue;
    expect(["mistake", "bad-luck"].includes(moment.cause)).toBe(moment.isProved);
    if (moment.isProved) expect(solve(after(before, [game.moves[moment.at]])).status).toBe("unwinnable");
  }
  return moments;
}

/** No move of a plan can be left out, with the rest legal and as much gained. */
function expectAllNeeded({ hint, game }) {
  const end = after(game, hint.moves);
  const readiesDeal = hint.reasons.some(({ kind }) => kind === "fills-columns");
  for (const [index, move] of hint.moves.entries()) {
    if (!isTransfer(move)) continue;
    const without = game.copy();
    const isLegal = without.playAll(hint.moves.toSpliced(index, 1)) === null;
    const mayDeal = without.position.piles.every((pile) => pile.length > 0);
    // Without the move, a later one may send another card up, which is another plan.
    const sendsUp = end.position.foundations.every(
      (pile, suit) => without.position.foundations[suit]?.length >= pile.length,
    );
    const isSpare = isLegal && sendsUp && standsNoWorse(without, end) && (mayDeal || !readiesDeal);
    expect(isSpare, `Move ${index + 1} of ${formatLog(hint.moves)} after ${game.log}`).toBe(false);
  }
}

/** Hints win a winnable deal, every hinted move has its use, and the review finds no fault. Gives the hints. */
export async function expectSoundHints(variant, seed, options) {
  const start = Game.fromSeed(variant, seed);
  const { steps, game } = await followHints(start, options);
  expect(game.result).toBe("won");
  expect(review(start, game.moves).moments, game.log).toEqual([]);
  expect(
    new Set(steps.map((step) => positionKey(step.game.position) + step.game.moves.some(isRedeal))).size,
  ).toBe(steps.length);
  for (const step of steps) {
    const { hint } = step;
    expect(hint.basis).not.toBe("unproven");
    const from = step.game.moves.length - hint.played;
    expect(game.moves.slice(from, from + hint.moves.length), game.log).toEqual(hint.moves);
    if (hint.played === 0 && hint.moves.length > 1 && hint.basis === "sight") expectAllNeeded(step);
  }
  return { steps, game };
}

const isRedeal = ({ kind }) => kind === "redeal";

/** Waste that is planted in a win is all found, and a game that strays gets only true remarks. */
export async function expectSoundReviews(start, line, seed) {
  const { game, planted } = withPlantedWaste(start, line, seed);
  const moments = expectTrueReview(start, game);
  const saved = moments.reduce((sum, { cost = 0 }) => sum + cost, 0);
  expect(saved, game.log).toBeGreaterThanOrEqual(planted.reduce((sum, { cost }) => sum + cost, 0));

  const astray = strayed(start, line, seed);
  const ending = expectTrueReview(start, astray).find(({ kind }) => kind === "still-winnable");
  const hint = ending && (await new Adviser(start).hint(astray.moves));
  if (hint?.basis === "sight") expect(ending.better.moves[0]).toEqual(hint.move);
}
