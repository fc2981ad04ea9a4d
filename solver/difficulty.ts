import { type Game, type GameName, splitMix32 } from "../engine/index.js";
import { Beam } from "./spider/beam.js";
import { stageCosts } from "./spider/costs.js";
import { SAFE } from "./spider/profiles.js";
import { jittered } from "./spider/weights.js";
import { complete } from "./task.js";

const SPIDER_PLAYERS = 8;
const SPIDER_JITTER = 6;
const MAX_WIDTH = 64;
const PAECKCHEN_PLAYERS = 64;

/**
 * How hard a winnable deal is; higher is harder. The same deal always gives the same number, which is
 * comparable only within its variant.
 */
export function difficultySignal(game: Game, par: number): number {
  return Math.round(SIGNALS[game.rules.game](game, par) * 100) / 100;
}

const SIGNALS: Record<GameName, (game: Game, par: number) => number> = {
  spider: (game) => mean(SPIDER_PLAYERS, (player) => Math.log2(stepsToWin(game, player))),
  paeckchen: (game, par) => mean(PAECKCHEN_PLAYERS, (player) => casualLength(game, player)) - par,
};

function mean(players: number, measure: (player: number) => number): number {
  let sum = 0;
  for (let player = 0; player < players; player++) sum += measure(player);
  return sum / players;
}

/** The steps of a player who follows a single line, and keeps twice as many in mind after each defeat. */
function stepsToWin({ position }: Game, player: number): number {
  const costs = stageCosts(jittered(SAFE, SPIDER_JITTER, player));
  const beam = new Beam(position, costs[0]);
  let steps = 0;
  for (let width = 1; width <= MAX_WIDTH; width *= 2) {
    const pass = complete(beam.search({ width, costs, splitsFreely: false }));
    steps += pass.steps;
    if (pass.result) break;
  }
  return steps;
}

/** The length of a game that fills the foundations whenever it can, and otherwise moves at random. */
function casualLength(start: Game, player: number): number {
  const draw = splitMix32(player);
  const game = start.copy();
  for (let moves = game.legalMoves(); moves.length > 0; moves = game.legalMoves()) {
    game.play(moves.find((move) => move.kind === "foundation") ?? moves[draw() % moves.length]);
  }
  return game.moves.length;
}
