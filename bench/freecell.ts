import { spawnSync } from "node:child_process";
import { readDeals } from "../cli/library/files.js";
import { SHIPPED_LIBRARY } from "../cli/paths.js";
import { parOf } from "../db/library.js";
import { Game, RULES } from "../engine/index.js";
import { type Solution, type SolveOptions, solve } from "../solver/index.js";
import { mean } from "../solver/mean.js";
import { median, percentile, printTable, rounded, sum } from "./report.js";
import { cpuMs } from "./solver-sample.js";

const GAMES = 32_000;
const PEER = `freecell-solver-range-parallel-solve 1 ${GAMES} 8000 -l lg`;

/** The lengths, in our count, of the lines that macroxue/freecell (commit 67511a1) publishes for games 1 to 50. */
const PUBLISHED = [
  81, 73, 70, 79, 85, 75, 76, 74, 81, 80, 79, 81, 77, 77, 76, 75, 75, 74, 77, 73, 79, 76, 77, 80, 79, 74, 84,
  73, 79, 78, 74, 82, 70, 78, 80, 84, 85, 78, 85, 76, 80, 78, 77, 79, 77, 68, 74, 78, 84, 73,
];

const solveGame = (seed: number, options?: SolveOptions): Solution =>
  solve(Game.fromSeed("freecell", seed), options);

export async function run(): Promise<void> {
  reportFirstWins();
  reportLostGames();
  reportShortLines();
  reportTargets();
}

function reportFirstWins(): void {
  const startedAt = cpuMs();
  const games = Array.from({ length: GAMES }, (_, index) => {
    const { status, steps } = solveGame(index + 1);
    return { seed: index + 1, status, steps };
  });
  const seconds = (cpuMs() - startedAt) / 1000;
  const peerSeconds = timePeer();
  const steps = games.filter(({ status }) => status === "won").map((game) => game.steps);
  printTable(
    `FreeCell, games 1 to ${GAMES} (targets: all won but 11982, in at most 4 times the peer's time)`,
    {
      ours: {
        "not won": games
          .flatMap(({ seed, status }) => (status === "won" ? [] : `${seed} ${status}`))
          .join(", "),
        "median steps": median(steps),
        "mean steps": rounded(mean(steps)),
        "most steps": Math.max(...steps),
        "CPU s": rounded(seconds),
        "peer's CPU s": peerSeconds === null ? "not installed" : rounded(peerSeconds),
        ratio: peerSeconds === null ? "" : rounded(seconds / peerSeconds, 2),
      },
    },
  );
}

/** The shell's `times` ends with the user and system time of its children, such as "0m10.40s 0m0.14s". */
function timePeer(): number | null {
  const { status, stdout } = spawnSync("sh", ["-c", `${PEER} > /dev/null && times`], { encoding: "utf8" });
  if (status !== 0) return null;
  const times = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  return sum(times.map(([, minutes, seconds]) => 60 * Number(minutes) + Number(seconds)));
}

function reportLostGames(): void {
  const rows = (RULES.freecell.classicDeals?.unwinnable ?? []).map((seed) => {
    const startedAt = cpuMs();
    const { status, steps } = solveGame(seed);
    return [seed, { status, steps, "CPU ms": rounded(cpuMs() - startedAt, 0) }];
  });
  printTable("The lost games of the first million (target: all proved)", Object.fromEntries(rows));
}

function reportShortLines(): void {
  const ours = PUBLISHED.map(
    (_, i) => solveGame(i + 1, { short: true, seconds: 1 }).moves?.length ?? Infinity,
  );
  const count = (sign: number): number => ours.filter((n, i) => Math.sign(n - PUBLISHED[i]) === sign).length;
  printTable(
    `Short lines in 1 s, games 1 to ${PUBLISHED.length} (target: at most 1.02 times the published ones)`,
    {
      ours: {
        "mean moves": rounded(mean(ours), 2),
        published: rounded(mean(PUBLISHED), 2),
        ratio: rounded(sum(ours) / sum(PUBLISHED), 4),
        shorter: count(-1),
        equal: count(0),
        longer: count(1),
      },
    },
  );
}

function reportTargets(): void {
  const deals = readDeals(SHIPPED_LIBRARY, "freecell").flatMap((deal) => {
    const par = parOf(deal);
    return par && deal.target && (deal.number ?? deal.date) ? { par, target: deal.target } : [];
  });
  const ratios = deals.map(({ par, target }) => target / par);
  printTable("The library's targets (expected: 1.1 to 1.3 times par)", {
    freecell: {
      deals: deals.length,
      "mean par": rounded(mean(deals.map(({ par }) => par))),
      "mean target": rounded(mean(deals.map(({ target }) => target))),
      "over par: 5th": rounded(percentile(ratios, 0.05), 2),
      median: rounded(median(ratios), 2),
      "95th": rounded(percentile(ratios, 0.95), 2),
    },
  });
}
