import { Game, splitMix32, type Variant } from "../engine/index.js";
import { after, faceDownCount } from "../solver/advice/lines.js";
import { Adviser, review, reviewInSlices, solve } from "../solver/index.js";
import { median, percentile, printTable, rounded } from "./report.js";
import { plainlyPlayed } from "./solver-plain.js";

type Row = Record<string, string | number>;

const REVIEWED_MOVES = 250;

const share = (count: number, total: number): string =>
  `${count} of ${total} (${rounded((100 * count) / total)}%)`;

/** Processor time, which other programs on the machine hardly change. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export async function reportAdvice(variants: readonly Variant[], seeds: readonly number[]): Promise<void> {
  const hints: Record<string, Row> = {};
  const reviews: Record<string, Row> = {};
  for (const variant of variants) {
    hints[variant] = await followHints(variant, seeds);
    reviews[variant] = await timeReviews(variant, seeds.slice(0, 5));
  }
  printTable(
    "Following hints (targets: all won, none faulted; at most 10% of deals pass over a turn-up; median under 300 ms)",
    hints,
  );
  printTable(`Reviews of ${REVIEWED_MOVES} careless moves (target: a first result within 1,000 ms)`, reviews);
}

/** How the hint budget fares on four-suit positions that a beginner reaches. */
export function reportUndecided(seeds: readonly number[]): void {
  const statuses = seeds.flatMap((seed) => {
    const game = plainlyPlayed("spider-4", seed, 3);
    return game ? [solve(game).status] : [];
  });
  const count = (status: string): string =>
    share(statuses.filter((each) => each === status).length, statuses.length);
  printTable("After the third deal of plain play (target: at most 12.5% undecided)", {
    "spider-4": { won: count("won"), "proved lost": count("unwinnable"), undecided: count("gave-up") },
  });
}

export async function followHints(variant: Variant, seeds: readonly number[]): Promise<Row> {
  const tally = { winnable: 0, won: 0, moves: 0, hidden: 0, deals: 0, passedOver: 0, faulted: 0 };
  const times: number[] = [];
  const freshTimes: number[] = [];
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
      if (hint.played === 0) freshTimes.push(cpuMs() - startedAt);
      if (hint.basis === "hidden-cards") tally.hidden++;
      if (hint.move.kind === "deal") tally.deals++;
      if (hint.move.kind === "deal" && canTurnUp(game)) tally.passedOver++;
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
    "deals over a turn-up": tally.deals > 0 ? share(tally.passedOver, tally.deals) : "",
    "median ms": rounded(median(times)),
    "of a new plan": rounded(median(freshTimes)),
    "99th ms": rounded(percentile(times, 0.99), 0),
  };
}

const canTurnUp = (game: Game): boolean =>
  game
    .legalMoves()
    .some((move) => faceDownCount(after(game, [move]).position) < faceDownCount(game.position));

async function timeReviews(variant: Variant, seeds: readonly number[]): Promise<Row> {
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
