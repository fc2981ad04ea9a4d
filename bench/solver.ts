import { readFileSync } from "node:fs";
import { formatCard, Game, gameFromLayout, RULES, type Variant } from "../engine/index.js";
import { type SolveOptions, solve } from "../solver/index.js";
import { median, percentile, printTable, rounded, sum } from "./report.js";
import { reportMemory } from "./solver-memory.js";
import { type Attempt, askPeer } from "./solver-peer.js";
import { plainlyPlayed } from "./solver-plain.js";
import { cpuMs, type Row, range, share, unseenSeeds } from "./solver-sample.js";

const SPIDERS = ["spider-1", "spider-2", "spider-4"] as const;
/** Budgets of steps give the same lines on every machine. */
const FIRST_WIN: SolveOptions = { steps: 10_000_000 };
const SHORT: SolveOptions = { short: true };

export async function run({ peer, deals }: { peer?: string; deals: number }): Promise<void> {
  const compared = range(1, Math.ceil(deals / 10));
  const unseen = (variant: Variant): Game[] => unseenSeeds(deals).map((seed) => Game.fromSeed(variant, seed));
  printTable("First wins (targets: all; in four suits 99% within 1 s)", {
    ...Object.fromEntries(SPIDERS.map((variant) => [variant, firstWins(unseen(variant))])),
    "spider-4 layouts": firstWins(range(1, deals).map(foreignLayout)),
  });
  printTable("Päckchen, decided with a shortest line (target: a median of 10 ms)", {
    paeckchen: firstWins(unseen("paeckchen")),
  });
  printTable(
    `Against ${peer ? "the peer" : "KPat's recorded lengths"}, seeds 1 to ${compared.length} (targets: 25 times as fast, no more moves)`,
    Object.fromEntries(SPIDERS.map((variant) => [variant, compare(variant, compared, peer)])),
  );
  reportUndecided(unseenSeeds(Math.ceil(deals / 2)));
  reportMemory();
}

function attempt(game: Game, options: SolveOptions): Attempt & { isDecided: boolean } {
  const startedAt = cpuMs();
  const { status, moves } = solve(game, options);
  return {
    length: moves?.length ?? null,
    ms: cpuMs() - startedAt,
    isDecided: status !== "gave-up",
  };
}

function firstWins(games: Game[]): Row {
  const attempts = games.map((game) => attempt(game, FIRST_WIN));
  const wins = attempts.filter(({ length }) => length !== null);
  const times = wins.map(({ ms }) => ms);
  return {
    deals: games.length,
    "won in 1 s": times.filter((ms) => ms <= 1000).length,
    won: wins.length,
    "gave up": attempts.filter(({ isDecided }) => !isDecided).length,
    "median ms": rounded(median(times)),
    "99th ms": rounded(percentile(times, 0.99), 0),
    "mean moves": rounded(sum(wins.map(({ length }) => length ?? 0)) / wins.length),
  };
}

function compare(variant: Variant, seeds: number[], peer: string | undefined): Row {
  const recorded: Record<string, number | null> = JSON.parse(
    readFileSync("tests/engine/vectors.json", "utf8"),
  ).kpatLineLength[variant];
  const deals = seeds.map((seed) => {
    const game = Game.fromSeed(variant, seed);
    const theirs = peer ? askPeer(peer, game) : null;
    return {
      first: attempt(game, FIRST_WIN),
      short: attempt(game, SHORT).length,
      theirs,
      recorded: recorded[seed],
    };
  });
  const totals = (theirLength: (deal: (typeof deals)[number]) => number | null | undefined): string => {
    const both = deals.filter((deal) => deal.short && theirLength(deal));
    return `${sum(both.map((deal) => deal.short ?? 0))} : ${sum(both.map((deal) => theirLength(deal) ?? 0))} (${both.length} deals)`;
  };
  const row = {
    won: deals.filter((deal) => deal.short).length,
    "moves : recorded": totals((deal) => deal.recorded),
  };
  if (!peer) return row;

  const theirWins = deals.flatMap(({ theirs }) => (theirs?.length ? [theirs.ms] : []));
  const [ourMs, theirMs] = [median(deals.map(({ first }) => first.ms)), median(theirWins)];
  return {
    ...row,
    "peer won": theirWins.length,
    "moves : peer": totals((deal) => deal.theirs?.length),
    "median ms : peer": `${rounded(ourMs)} : ${rounded(theirMs, 0)}`,
    "times as fast": rounded(theirMs / ourMs, 0),
  };
}

/** How the hint budget fares on four-suit positions that a beginner reaches. */
function reportUndecided(seeds: readonly number[]): void {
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

/** A deal that no seed of ours makes: a Park–Miller shuffle, with the long columns at 1, 4, 7 and 10. */
function foreignLayout(number: number): Game {
  let state = number * 7919;
  const deck = RULES["spider-4"].deck.map(formatCard);
  const draw = (count: number): string[] =>
    Array.from({ length: count }, () => {
      state = (state * 48271) % 2147483647;
      return deck.splice(state % deck.length, 1)[0];
    });
  const piles = range(0, 10).map((column) => draw(column % 3 === 0 ? 6 : 5));
  return gameFromLayout("spider-4", {
    piles,
    faceDown: piles.map((pile) => pile.length - 1),
    stock: draw(deck.length),
  });
}
