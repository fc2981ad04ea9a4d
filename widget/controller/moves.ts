import { type Game, type Move, REDEAL } from "../../engine/index.js";
import { tellRedeals, tellRefusal } from "../commentary/speech.js";
import { mustRedeal, type Refusal } from "../games/index.js";
import type { Moves, TableContext } from "./context.js";

type Parts = Pick<TableContext, "model" | "texts" | "notices" | "overlays">;

/** The visitor's own moves. One intent may take several of the engine's, or none. */
export class VisitorMoves implements Moves {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  play(move: Move): boolean {
    const { model } = this.#parts;
    if (!this.#gameAsSeen()) return false;
    const reason = model.actions.play(move);
    if (reason) this.refuse(reason);
    if (reason || move.kind !== "redeal") return !reason;

    let count = 1;
    while (model.current && mustRedeal(model.current.game) && !model.actions.play(REDEAL)) count++;
    if (count > 1 && model.current?.game.result === "unfinished") {
      tellRedeals(this.#parts, count);
    }
    return true;
  }

  /** Takes back a move, a string of redeals as one, or a restart. */
  undo(): void {
    const { actions } = this.#parts.model;
    const moves = this.#gameAsSeen()?.moves;
    if (moves?.at(-1)?.kind === "redeal")
      actions.rewind(moves.findLastIndex(({ kind }) => kind !== "redeal") + 1);
    else if (moves) actions.undo();
  }

  redo(): void {
    const next = this.#gameAsSeen() && this.#parts.model.current?.future[0];
    if (next) this.play(next);
  }

  restart(): void {
    if (this.#gameAsSeen()) this.#parts.model.actions.restart();
  }

  refuse(refusal: Refusal): void {
    tellRefusal(this.#parts, refusal);
  }

  /** Null under a replay, and if another tab has just played on: the intent was meant for the cards as they lay. */
  #gameAsSeen(): Game | null {
    const { model, overlays } = this.#parts;
    const seen = model.current?.game;
    model.sync();
    return seen && !overlays.replay && seen.log === model.current?.game.log ? seen : null;
  }
}
