import fc from "fast-check";
import { Game, gameFromLayout, MAX_SEED, parseLog, RANKS, VARIANTS } from "../../engine/index.js";
import vectors from "../engine/vectors.json";

/** Property tests draw the same cases in every run. */
export const SEEDED = { seed: 20261201, numRuns: 100 };

export function playedGame(variant, seed, log = "") {
  const game = Game.fromSeed(variant, seed);
  const refusal = game.playAll(parseLog(log));
  if (refusal) throw new Error(`The test's log is illegal: ${refusal}`);
  return game;
}

function playOn(game, choices) {
  for (const choice of choices) {
    const moves = game.legalMoves();
    if (moves.length > 0) game.play(moves[choice % moves.length]);
  }
  return game;
}

const openings = fc.record({
  variant: fc.constantFrom(...VARIANTS),
  seed: fc.integer({ min: 0, max: MAX_SEED }),
  opening: fc.constant(""),
});

// Random play seldom empties a column or completes a run, so half the games branch off from real wins.
const winsInProgress = fc
  .tuple(fc.constantFrom(...vectors.logs.filter((log) => log.result === "won")), fc.noBias(fc.nat(200)))
  .map(([{ variant, seed, moves }, cut]) => {
    const tokens = moves.split(" ");
    return { variant, seed, opening: tokens.slice(0, cut % (tokens.length + 1)).join(" ") };
  });

/** Any game, at any point of it. */
export const games = fc
  .tuple(fc.oneof(openings, winsInProgress), fc.array(fc.nat(), { maxLength: 80, size: "max" }))
  .map(([{ variant, seed, opening }, choices]) => ({
    seed,
    game: playOn(playedGame(variant, seed, opening), choices),
  }));

/** One suit's cards from King to Ace. */
export const fullRun = (suit) => [...RANKS].reverse().map((rank) => rank + suit);

/** A layout from piles such as "KS QS | JS TS", where the bar ends the face-down cards. */
export function layoutOf(piles, stock = "") {
  const cards = (text) => text.match(/\w+/g) ?? [];
  const columns = Array.from({ length: 10 }, (_, index) => piles[index] ?? "");
  return {
    piles: columns.map(cards),
    faceDown: columns.map((pile) => (pile.includes("|") ? cards(pile.split("|")[0]).length : 0)),
    stock: cards(stock),
  };
}

export const laidOut = (variant, piles, stock = "") => gameFromLayout(variant, layoutOf(piles, stock));
