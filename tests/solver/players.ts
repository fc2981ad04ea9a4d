// Games of any variant, played in the ways that hints and reviews must cope with.
import {
  continuesRun,
  DEAL,
  Game,
  isTransfer,
  movedCount,
  runLength,
  splitMix32,
  topOf,
} from "../../engine/index.js";
import { after, positionKey } from "../../solver/advice/lines.js";
import { Adviser, solve } from "../../solver/index.js";

/** The first seeds from `from` on that the solver wins. */
export function winnableSeeds(variant, count, from = 1) {
  const seeds = [];
  for (let seed = from; seeds.length < count; seed++) {
    if (solve(Game.fromSeed(variant, seed)).status === "won") seeds.push(seed);
  }
  return seeds;
}

/**
 * Follows hints to the end, and gives each with the game as it stood.
 * With `playsSafe`, safe cards go up after each move, as they do on the table.
 */
export async function followHints(start, { game = start.copy(), playsSafe = false } = {}) {
  const adviser = new Adviser(start);
  const steps = [];
  for (let hint = await adviser.hint(game.moves); hint.move; hint = await adviser.hint(game.moves)) {
    steps.push({ hint, game: game.copy() });
    if (game.play(hint.move) !== null) throw new Error(`An illegal hint after: ${game.log}`);
    while (playsSafe && game.result === "unfinished" && game.rules.safeMoves(game.position).length > 0) {
      game.play(game.rules.safeMoves(game.position)[0]);
    }
  }
  return { steps, game };
}

/** Follows a line for a while, and then makes some moves at random. */
export function strayed(start, line, seed, strays = 25) {
  const draw = splitMix32(seed);
  const game = after(start, line.slice(0, draw() % line.length));
  for (let i = 0; i < strays && game.result === "unfinished"; i++) {
    const moves = game.legalMoves();
    game.play(moves[draw() % moves.length]);
  }
  return game;
}

/**
 * A line with some of its moves made in two steps, or with cards moved away and back before them.
 * `planted` says where each such pair begins, and what it costs.
 */
export function withPlantedWaste(start, line, seed, every = 12) {
  const draw = splitMix32(seed);
  const game = start.copy();
  const planted = [];
  for (const [index, move] of line.entries()) {
    const ways = index % every === seed % every ? roundabouts(game, move) : [];
    const way = ways[draw() % ways.length] ?? [move];
    if (way.length > 1) planted.push({ at: game.moves.length, cost: way.length - 1 });
    game.playAll(way);
  }
  return { game, planted };
}

function roundabouts(game, move) {
  const [here, there] = [game, after(game, [move])].map(({ position }) => positionKey(position));
  const quietMoves = (from) =>
    from.legalMoves().filter((each) => isTransfer(each) && showsNothing(from, after(from, [each])));
  return quietMoves(game).flatMap((first) => {
    const next = after(game, [first]);
    if (positionKey(next.position) === there) return [];
    return next.legalMoves().flatMap((second) => {
      const key = positionKey(after(next, [second]).position);
      if (key === here) return [[first, second, move]];
      return key === there ? [[first, second]] : [];
    });
  });
}

const showsNothing = (before, later) => `${before.position.faceDown}` === `${later.position.faceDown}`;

/**
 * A win of Spider in which, now and then, cards go on another suit instead of their own, or the stock is dealt
 * instead of turning up a card. The solver wins on from each. `planted` has their places.
 */
export function withPlantedChances(start, every = 8) {
  const game = start.copy();
  const planted = [];
  let rest = solve(start).moves;
  for (let due = every; rest.length > 0; ) {
    const slip = game.moves.length >= due && slipFor(game, rest[0]);
    if (slip) due = game.moves.length + every;
    const win = slip && solve(after(game, [slip]), { steps: 60_000 }).moves;
    if (win) planted.push({ at: game.moves.length, instead: slip === DEAL ? "deal" : "mixed-build" });
    game.play(win ? slip : rest[0]);
    rest = win || rest.slice(1);
  }
  return { game, planted };
}

function slipFor(game, move) {
  if (move.kind !== "pile") return undefined;
  const { position } = game;
  const run = runLength(position, move.from);
  const head = position.piles[move.from].at(-run);
  const builds = game
    .legalMoves()
    .filter((each) => each.from === move.from && position.piles[each.to].length > 0)
    .filter((each) => movedCount(position, each) === run);
  const isInSuit = ({ to }) => continuesRun(topOf(position.piles[to]), head);
  const mixed = builds.some(isInSuit) && builds.find((each) => !isInSuit(each));
  return mixed || (!showsNothing(game, after(game, [move])) && game.judge(DEAL) === DEAL && DEAL);
}
