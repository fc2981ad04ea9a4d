import type { DealSummary } from "../../client/index.js";
import { Game, type Move, type Variant } from "../../engine/index.js";
import { help } from "../../locales/en.js";
import { solveInSlices } from "../../solver/index.js";
import type { Question, TableContext } from "../controller/context.js";
import { waysOn } from "../controller/offers.js";
import { describeMove } from "../games/describe.js";
import type { Playthrough } from "../model/playthrough.js";
import { uncheckedDeal } from "../model/request.js";
import { Adviser } from "./adviser.js";

const advisers = new WeakMap<Playthrough, Adviser>();

export const provenHint = (table: TableContext, signal: AbortSignal): Promise<Move | null> =>
  answer(table, "hint", signal);

export const openReview = (table: TableContext, moves: readonly Move[], _: AbortSignal): Promise<boolean> =>
  table.requests.watch(moves);

/** Answers on the table. A hint also resolves to its move. An aborted question gets no answer. */
export async function answer(
  table: TableContext,
  question: Question,
  signal: AbortSignal,
): Promise<Move | null> {
  const { current, actions } = table.model;
  if (!current || current.game.result === "won") return null;
  const adviser = advisers.get(current) ?? new Adviser(current);
  advisers.set(current, adviser);
  tell(table, (words) => words.thinking);
  const thinking = table.notices.passing;
  try {
    const outlook = await adviser.outlook(current.game, signal);
    const canGoBack =
      question === "take-back" && !Array.isArray(outlook) && !current.game.rules.decidedByDeal;
    const lastChance = canGoBack ? await adviser.lastChance(signal) : undefined;
    signal.throwIfAborted();
    actions.markAssisted();

    if (lastChance !== undefined) goBack(table, lastChance);
    else if (!Array.isArray(outlook)) tellNoWin(table, current.game, outlook);
    else if (question !== "hint") tell(table, (words) => (question === "can-win" ? words.yes : words.stayed));
    else return showHint(table, current.game, outlook);
  } catch (error) {
    if (!signal.aborted) throw error;
    if (table.notices.passing === thinking) table.notices.show(null);
  }
  return null;
}

/** Tries one seed after another until the solver wins one. */
export async function findWinnableDeal(variant: Variant, firstSeed: number): Promise<DealSummary> {
  for (let seed = firstSeed; ; seed = (seed + 1) >>> 0) {
    const { moves } = await solveInSlices(Game.fromSeed(variant, seed));
    if (moves) return { ...uncheckedDeal(variant, seed), status: "winnable", par: moves.length };
  }
}

function tell({ notices, texts }: TableContext, sentence: (words: typeof help) => string): void {
  notices.show(() => ({ message: sentence(texts.with(help)) }));
}

function showHint({ notices, texts, moves }: TableContext, game: Game, line: Move[]): Move {
  const [move] = line;
  notices.show(() => {
    const words = texts.with(help);
    const what = "from" in move ? describeMove(words, game, move) : words.stockHints[move.kind];
    // Where only the number of moves is at stake, the solver's line is a shortest one.
    const left = game.rules.decidedByDeal ? words.shortest(line.length) : "";
    return {
      message: `${words.hintIs} ${what} ${left}`,
      actions: [{ label: words.playIt, run: () => moves.play(move) }],
    };
  }, [move]);
  return move;
}

function tellNoWin(table: TableContext, game: Game, outlook: "unwinnable" | "gave-up"): void {
  table.notices.show(() => {
    const words = table.texts.with(help);
    if (game.rules.decidedByDeal) return { message: words.noDeal, actions: waysOn(table) };
    const takeBack = { label: words.goBack, run: () => table.requests.ask("take-back") };
    return {
      message: outlook === "unwinnable" ? words.no : words.notSure,
      actions: game.moves.length > 0 ? [takeBack] : [],
    };
  });
}

function goBack(table: TableContext, move: number | null): void {
  if (move !== null) table.model.actions.rewind(move);
  tell(table, (words) => (move === null ? words.nowhere : words.wentBack(move)));
}
