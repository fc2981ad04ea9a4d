import { Game, type Variant } from "../engine/index.js";
import { playFair } from "../solver/coach.js";
import { SPIDERS } from "../solver/spider/coach/sight.js";
import { printTable, rounded, sum } from "./report.js";
import { cpuMs, type Row } from "./solver-sample.js";

/** Training and tuning draw only seeds above one million. */
export const FIRST_UNSEEN_SEED = 600_001;
const Z_95 = 1.96;

export async function run({ deals }: { deals: number }): Promise<void> {
  console.log(
    `\nThe coach, without undo, from seed ${FIRST_UNSEEN_SEED} (floors: 97%, 70% and 15%, in 3 s a game)`,
  );
  const rows = Object.fromEntries(SPIDERS.map((variant) => [variant, fairGames(variant, deals)]));
  printTable("Wins, with Wilson's 95% interval", rows);
}

export function fairGames(variant: Variant, deals: number): Row {
  const startedAt = cpuMs();
  const wins = Array.from({ length: deals }, (_, index) =>
    playFair(Game.fromSeed(variant, FIRST_UNSEEN_SEED + index)),
  ).filter(({ status }) => status === "won");
  const seconds = (cpuMs() - startedAt) / 1000;
  return {
    deals,
    won: percent(wins.length / deals),
    interval: wilsonInterval(wins.length, deals).map(percent).join(" to "),
    "mean moves": rounded(sum(wins.map(({ moves }) => moves.length)) / wins.length),
    "CPU s a game": rounded(seconds / deals, 2),
  };
}

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

function wilsonInterval(wins: number, games: number): [low: number, high: number] {
  const centre = wins + Z_95 ** 2 / 2;
  const spread = Z_95 * Math.sqrt((wins * (games - wins)) / games + Z_95 ** 2 / 4);
  return [(centre - spread) / (games + Z_95 ** 2), (centre + spread) / (games + Z_95 ** 2)];
}
