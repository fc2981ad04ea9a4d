import { gameFromLayout, type Layout, RULES, type Start, type Variant } from "../engine/index.js";
import { parseBoard } from "./board.js";
import { readText } from "./text-file.js";

export interface StartOptions {
  seed?: number;
  layout?: string;
}

/** The deal that `--seed` or `--layout` names. */
export async function readStart(variant: Variant, { seed, layout: path }: StartOptions): Promise<Start> {
  if (seed !== undefined) return { variant, seed };
  if (path === undefined) throw new Error("Name the deal, with --seed or --layout.");
  const text = await readText(path);
  const isBoard = RULES[variant].piles.cell > 0 && !/^\s*[{[]/.test(text);
  const layout = isBoard ? parseBoard(text, RULES[variant], path) : parseJson(text, path);
  gameFromLayout(variant, layout);
  return { variant, layout: layout as Layout };
}

/** That deal, and the text of a log of moves on it. */
export async function readStartAndLog(
  variant: Variant,
  logfile: string,
  options: StartOptions,
): Promise<Start & { moves: string }> {
  if (logfile === "-" && options.layout === "-") {
    throw new Error("Only one of the layout and the log can come from standard input.");
  }
  return { ...(await readStart(variant, options)), moves: await readText(logfile) };
}

function parseJson(text: string, path: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's message may quote several lines of the file.
    const cause = text.trim() === "" ? "it is empty" : (error as Error).message.replace(/\s+/g, " ");
    throw new Error(`${path} is not valid JSON: ${cause}.`);
  }
}
