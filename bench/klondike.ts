import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { formatLayout, Game, type Variant, variantsOf } from "../engine/index.js";
import { HINT_STEPS, Search, type Solution, solve } from "../solver/index.js";
import { FIRST_UNSEEN_SEED, fairGames } from "./coach.js";
import { median, percentile, printTable, rounded, sum } from "./report.js";
import { peakMegabytes } from "./solver-memory.js";
import { cpuMs, type Row } from "./solver-sample.js";

const SOLVER_DEALS = 1000;
const LIMIT_SECONDS = 5;
/** A deal of draw three that stays undecided, and one that is soon won. */
const SEEDS = { undecided: 700_348, won: 1 };
/** The share of deals that can be won, by Blake and Gent. */
const PUBLISHED: Partial<Record<Variant, string>> = { "klondike-1": "90.5%", "klondike-3": "81.9%" };

interface Verdict {
  status: Solution["status"];
  /** CPU time. */
  ms: number;
}

export async function run({ deals, klondikePeer }: { deals: number; klondikePeer?: string }): Promise<void> {
  const variants = variantsOf("klondike");
  const each = (row: (variant: Variant) => Row): Record<string, Row> =>
    Object.fromEntries(variants.map((variant) => [variant, row(variant)]));
  for (const variant of variants) reportDecisions(variant, klondikePeer);
  printTable("Short lines in 1 s (target: within 3% of minimal)", each(shortLines));
  printTable("Peak memory in MB (target: 100 for a hint)", {
    hint: memory(HINT_STEPS),
    large: memory(10 * HINT_STEPS),
  });
  printTable(
    "The coach, without undo (floors: 52% in draw one and 42% in draw three, in 3 s a game)",
    each((variant) => fairGames(variant, deals)),
  );
}

function reportDecisions(variant: Variant, peer?: string): void {
  const games = Array.from({ length: SOLVER_DEALS }, (_, index) =>
    Game.fromSeed(variant, FIRST_UNSEEN_SEED + index),
  );
  const ours = games.map(decide);
  const rows: Record<string, Row> = { ours: summary(ours) };
  if (peer) {
    const theirs = askPeer(peer, games);
    const clash = ours.findIndex(
      ({ status }, i) => new Set([status, theirs[i].status, "gave-up"]).size === 3,
    );
    if (clash >= 0)
      throw new Error(`The peer disagrees about seed ${FIRST_UNSEEN_SEED + clash} of ${variant}.`);
    rows.peer = summary(theirs);
  }
  const aims = `target: 97% decided; published: ${PUBLISHED[variant]} winnable`;
  printTable(`${variant}, ${SOLVER_DEALS} deals at ${LIMIT_SECONDS} s of CPU each (${aims})`, rows);
}

function decide(game: Game): Verdict {
  const startedAt = cpuMs();
  const search = new Search(game, { steps: Infinity });
  for (;;) {
    const solution = search.advance(20_000);
    const ms = cpuMs() - startedAt;
    if (ms > LIMIT_SECONDS * 1000) return { status: "gave-up", ms };
    if (solution) return { status: solution.status, ms };
  }
}

/** The peer is given the variant and the limit, reads a layout a line, and prints a {@link Verdict} for each. */
function askPeer(command: string, games: readonly Game[]): Verdict[] {
  const input = games.map(({ position }) => `${JSON.stringify(formatLayout(position))}\n`).join("");
  const output = execSync(`${command} ${games[0].variant} ${LIMIT_SECONDS}`, { input, encoding: "utf8" });
  const lines = output.trim().split("\n");
  if (lines.length !== games.length)
    throw new Error(`The peer answered ${lines.length} of ${games.length} deals.`);
  return lines.map((line) => JSON.parse(line));
}

function summary(verdicts: readonly Verdict[]): Row {
  const count = (status: Verdict["status"]): number =>
    verdicts.filter((each) => each.status === status).length;
  const times = verdicts.map(({ ms }) => ms);
  return {
    won: count("won"),
    unwinnable: count("unwinnable"),
    undecided: count("gave-up"),
    "median ms": rounded(median(times), 2),
    "90th percentile ms": rounded(percentile(times, 0.9)),
    "total s": rounded(sum(times) / 1000),
  };
}

const memory = (steps: number): Row => ({
  steps,
  "undecided deal": peakMegabytes("klondike-3", SEEDS.undecided, "", { steps }),
  "short line": peakMegabytes("klondike-3", SEEDS.won, "", { steps, short: true }),
});

function shortLines(variant: Variant): Row {
  const minimal: { lines: { variant: Variant; seed: number; moves: string }[] } = JSON.parse(
    readFileSync("tests/solver/klondike/minimal-lines.json", "utf8"),
  );
  const lines = minimal.lines.filter((line) => line.variant === variant);
  const least = sum(lines.map(({ moves }) => moves.split(" ").length));
  const ours = sum(
    lines.map(
      ({ seed }) =>
        solve(Game.fromSeed(variant, seed), { short: true, seconds: 1 }).moves?.length ?? Infinity,
    ),
  );
  return {
    deals: lines.length,
    minimal: rounded(least / lines.length),
    ours: rounded(ours / lines.length),
    over: `${rounded((ours / least - 1) * 100)}%`,
  };
}
