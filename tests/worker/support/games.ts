import { lengthen } from "../../../bench/service/lengthen.js";
import { Game } from "../../../engine/index.js";
import vectors from "../../engine/vectors.json";

const gameOf = ({ variant, seed, moves }) => ({ variant, seed, moves });

/** Won in 106 moves. */
export const SPIDER = gameOf(vectors.logs[0]);

/** Another deal of that variant. */
export const OTHER_SPIDER = gameOf(
  vectors.logs.find(({ about }) => about === "a stock deal completes a run"),
);

/** The deal of SPIDER, won in an even number of moves above 106. */
export const spiderIn = (moveCount: number) => lengthen(SPIDER, moveCount - 106);

/** Won Päckchen games, each of a seed of its own. */
export const PAECKCHEN = Object.entries(vectors.paeckchenShortestWin).flatMap(([key, length]) => {
  if (length === null) return [];
  const seed = Number(key);
  const game = Game.fromSeed("paeckchen", seed);
  while (game.result === "unfinished") game.play(game.legalMoves()[0]);
  return [{ variant: "paeckchen", seed, moves: game.log }];
});
