import { execSync } from "node:child_process";
import { formatLayout, type Game, playLog } from "../engine/index.js";

export interface Attempt {
  /** The length of the winning line; null if the deal was not won. */
  length: number | null;
  ms: number;
}

/**
 * Runs an outside solver on one deal. It gets a layout as a line of JSON on standard input, and prints
 * `{"moves": log or null, "ms": its own solving time}`. A win counts only if the engine replays it.
 */
export function askPeer(command: string, game: Game): Attempt {
  const input = `${JSON.stringify(formatLayout(game.position))}\n`;
  const output = execSync(command, { input, encoding: "utf8" });
  const { moves, ms }: { moves: string | null; ms: unknown } = JSON.parse(output);
  if (typeof ms !== "number") throw new Error(`The peer must print its time as "ms", but printed: ${output}`);
  const verdict = moves === null ? null : playLog(game.copy(), moves);
  return { length: verdict?.result === "won" ? verdict.moveCount : null, ms };
}
