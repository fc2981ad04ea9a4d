// What the table says of the moves that are made or tried.
import type { Game, Move } from "../../engine/index.js";
import type { TableContext } from "../controller/context.js";
import {
  describeOutcome,
  describeSelection,
  describeUndo,
  explainRefusal,
  type Refusal,
  type Selection,
} from "../games/index.js";
import type { Cause } from "../model/events.js";
import { describeDelivery } from "./delivery.js";

type Parts = Pick<TableContext, "model" | "texts" | "notices">;

export function tellChange(table: Parts, cause: Cause, before: Game, after: Game): void {
  const text = table.texts.text;
  // Of several changes before one rendering, the last says how the cards lie.
  if (cause === "start" || cause === "move")
    table.notices.say(describeOutcome(text, before, after), "outcome");
  else if (cause === "undo") table.notices.say(describeUndo(text, before, after));
  else table.notices.say(cause === "restart" ? text.restarted : text.atMove(after.moves.length));
}

export function tellSelection(table: Parts, selection: Selection | null): void {
  const game = table.model.current?.game;
  if (game) table.notices.say(describeSelection(table.texts.text, game, selection));
}

export function tellDelay(table: Parts): void {
  if (table.model.delivery?.delayed) table.notices.say(describeDelivery(table.texts.text, table.model));
}

export function tellRedeals({ model, texts, notices }: Parts, step: readonly Move[]): void {
  const isString = step.length > 1 && step.every(({ kind }) => kind === "redeal");
  if (isString && model.current?.game.result === "unfinished") {
    notices.show(() => ({ message: texts.text.redealt(step.length) }));
  }
}

export function tellRefusal(table: Parts, refusal: Refusal, move?: Move): void {
  const { model, notices } = table;
  const game = model.current?.game;
  if (!game) return;
  if (refusal === "game-over" || refusal === "log-full") {
    // The notice of the end says the same, and offers a way on.
    notices.dismissed.delete("end");
    notices.show(null);
    notices.say(table.texts.text.refusals[refusal]);
    return;
  }
  const explain = (): { message: string; shown: readonly Move[] } =>
    explainRefusal(table.texts.text, game, refusal, move);
  notices.show(() => ({ message: explain().message }), explain().shown);
}
