import type { DealSummary } from "../../client/index.js";
import { Game, type Move, type Variant } from "../../engine/index.js";
import { solveInSlices } from "../../solver/index.js";
import { describeMove } from "../games/describe.js";
import { uncheckedDeal } from "../state/request.js";
import type { Session } from "../state/session.js";
import type { Table } from "../table.js";
import { waysOn } from "../ways-on.js";
import { Adviser } from "./adviser.js";
import { HELP_TEXT } from "./text.js";

export type Question = "hint" | "can-win" | "take-back";

type Words = (typeof HELP_TEXT)["en"];

const advisers = new WeakMap<Session, Adviser>();

/** Answers on the table. A hint also resolves to its move. An aborted question gets no answer. */
export async function answer(table: Table, question: Question, signal: AbortSignal): Promise<Move | null> {
  const { session } = table;
  if (!session || session.game.result === "won") return null;
  const adviser = advisers.get(session) ?? new Adviser(session);
  advisers.set(session, adviser);
  const thinking = tell(table, (words) => words.thinking);
  try {
    const outlook = await adviser.outlook(session.game, signal);
    const canGoBack =
      question === "take-back" && !Array.isArray(outlook) && !session.game.rules.decidedByDeal;
    const lastChance = canGoBack ? await adviser.lastChance(signal) : undefined;
    signal.throwIfAborted();
    session.assisted = true;
    table.save();

    if (lastChance !== undefined) goBack(table, lastChance);
    else if (!Array.isArray(outlook)) tellNoWin(table, outlook);
    else if (question !== "hint") tell(table, (words) => (question === "can-win" ? words.yes : words.stayed));
    else return showHint(table, session.game, outlook);
  } catch (error) {
    if (!signal.aborted) throw error;
    if (table.notice === thinking) table.notify(null);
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

function tell(table: Table, sentence: (words: Words) => string): Table["notice"] {
  table.notify((text) => ({ message: sentence(HELP_TEXT[text.lang]) }));
  return table.notice;
}

function showHint(table: Table, game: Game, line: Move[]): Move {
  const [move] = line;
  table.notify((text) => {
    const words = HELP_TEXT[text.lang];
    const what = "from" in move ? describeMove(text, game, move) : words.stock[move.kind];
    // Where only the number of moves is at stake, the solver's line is a shortest one.
    const left = game.rules.decidedByDeal ? words.shortest(line.length) : "";
    return {
      message: `${words.hint} ${what} ${left}`,
      actions: [{ label: words.playIt, run: () => table.play(move) }],
    };
  }, move);
  return move;
}

function tellNoWin(table: Table, outlook: "unwinnable" | "gave-up"): void {
  table.notify((text) => {
    const words = HELP_TEXT[text.lang];
    if (table.game?.rules.decidedByDeal) return { message: words.noDeal, actions: waysOn(table) };
    const takeBack = { label: words.takeMeBack, run: () => table.overlays.ask("take-back") };
    const hasMoves = Boolean(table.playable?.moves.length);
    return {
      message: outlook === "unwinnable" ? words.no : words.notSure,
      actions: hasMoves ? [takeBack] : [],
    };
  });
}

function goBack(table: Table, move: number | null): void {
  if (move !== null) table.rewind(move);
  tell(table, (words) => (move === null ? words.nowhere : words.wentBack(move)));
}
