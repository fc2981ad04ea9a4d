import { Game, splitMix32, VARIANTS, type Variant } from "../engine/index.js";
import { after, faceDownCount } from "../solver/advice/lines.js";
import { Adviser, review, reviewInSlices, solve } from "../solver/index.js";
import { median, percentile, printTable, rounded } from "./report.js";
import { cpuMs, type Row, share, unseenSeeds } from "./solver-sample.js";

const REVIEWED_MOVES = 250;

export async function run({ deals }: { deals: number }): Promise<void> {
  const hints: Record<string, Row> = {};
  const reviews: Record<string, Row> = {};
  for (const variant of VARIANTS) {
    hints[variant] = await followHints(variant, unseenSeeds(Math.ceil(deals / 20)));
    reviews[variant] = await timeReviews(variant, unseenSeeds(Math.ceil(deals / 40)));
  }
  printTable(
    "Following hints (targets: all won, none faulted; at most 10% of deals pass over a turn-up; median under 300 ms)",
    hints,
  );
  printTable(`Reviews of ${REVIEWED_MOVES} careless moves (target: a first result within 1,000 ms)`, reviews);
}

export async function followHints(variant: Variant, seeds: readonly number[]): Promise<Row> {
  const tally = {
    winnable: 0,
    won: 0,
    moves: 0,
    hidden: 0,
    gainless: 0,
    deals: 0,
    passedOver: 0,
    faulted: 0,
  };
  const times: number[] = [];
  for (const seed of seeds) {
    const game = Game.fromSeed(variant, seed);
    if (solve(game).status !== "won") continue;
    tally.winnable++;
    const adviser = new Adviser(game);
    for (;;) {
      const startedAt = cpuMs();
      const hint = await adviser.hint(game.moves, { sliceMs: Infinity });
      if (typeof hint === "string") break;
      times.push(cpuMs() - startedAt);
      if (hint.basis === "hidden-cards") tally.hidden++;
      if (hint.reasons[0].kind === "prepares" || hint.reasons[0].kind === "tidies") tally.gainless++;
      if (hint.reasons[0].kind === "deals") {
        tally.deals++;
        if (canTurnUp(game)) tally.passedOver++;
      }
      game.play(hint.move);
    }
    tally.moves += game.moves.length;
    if (game.result === "won") tally.won++;
    if (review(Game.fromSeed(variant, seed), game.moves).moments.length > 0) tally.faulted++;
  }
  return {
    won: `${tally.won} of ${tally.winnable}`,
    "faulted by the review": tally.faulted,
    "mean moves": rounded(tally.moves / tally.winnable),
    "need hidden cards": share(tally.hidden, tally.moves),
    "show no gain": share(tally.gainless, tally.moves),
    "deals over a turn-up": tally.deals > 0 ? share(tally.passedOver, tally.deals) : "",
    "median ms": rounded(median(times)),
    "99th ms": rounded(percentile(times, 0.99), 0),
    "slowest ms": rounded(Math.max(...times), 0),
  };
}

const canTurnUp = (game: Game): boolean =>
  game
    .legalMoves()
    .some((move) => faceDownCount(after(game, [move]).position) < faceDownCount(game.position));

export async function timeReviews(variant: Variant, seeds: readonly number[]): Promise<Row> {
  const firsts: number[] = [];
  const wholes: number[] = [];
  for (const seed of seeds) {
    const { moves } = carelesslyPlayed(variant, seed);
    const startedAt = cpuMs();
    let firstAt: number | undefined;
    await reviewInSlices(Game.fromSeed(variant, seed), moves, {
      sliceMs: Infinity,
      onProgress: ({ moments }) => {
        if (moments.length > 0) firstAt ??= cpuMs();
      },
    });
    firsts.push((firstAt ?? cpuMs()) - startedAt);
    wholes.push(cpuMs() - startedAt);
  }
  return {
    "slowest first result, ms": rounded(Math.max(...firsts), 0),
    "median whole, ms": rounded(median(wholes), 0),
    "slowest whole, ms": rounded(Math.max(...wholes), 0),
  };
}

function carelesslyPlayed(variant: Variant, seed: number): Game {
  const game = Game.fromSeed(variant, seed);
  const draw = splitMix32(seed);
  while (game.moves.length < REVIEWED_MOVES && game.result === "unfinished") {
    const moves = game.legalMoves();
    game.play(moves[draw() % moves.length]);
  }
  return game;
}
