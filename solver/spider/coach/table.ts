import { COLUMNS } from "../../../engine/games/spider.js";
import { type Card, faceOf, KING, RULES } from "../../../engine/index.js";
import { type Column, type Columns, EMPTY, UNSEEN } from "./columns.js";
import type { SpiderSight } from "./sight.js";

/** A position in the form that the coach searches. */
export interface Table {
  readonly columns: readonly Column[];
  readonly dealsLeft: number;
  /** How many runs have been taken off. */
  readonly completed: number;
  /** The cards that have not been seen, in the order of a new deck. */
  readonly unseen: readonly Card[];
}

/**
 * The face-down cards that a player has seen before taking moves back: for each column from the bottom, with
 * {@link UNSEEN} for those never turned up.
 */
export type Memory = readonly (readonly Card[])[];

export function tableOf(store: Columns, sight: SpiderSight, memory?: Memory): Table {
  const seen = new Uint8Array(64);
  const columns = sight.faceUp.map((faceUp, index) => {
    let column = EMPTY;
    for (let row = 0; row < sight.faceDown[index]; row++) {
      const card = memory?.[index][row] ?? UNSEEN;
      column = store.withFaceDown(column, card);
      seen[card]++;
    }
    for (const card of faceUp) {
      column = store.withRun(column, card, 1);
      seen[card]++;
    }
    return column;
  });
  for (const king of sight.completed) for (let below = 0; below < KING; below++) seen[king - below]++;

  const unseen: Card[] = [];
  for (const card of RULES[sight.variant].deck) {
    if (seen[faceOf(card)] > 0) seen[faceOf(card)]--;
    else unseen.push(faceOf(card));
  }
  return { columns, dealsLeft: sight.stockSize / COLUMNS, completed: sight.completed.length, unseen };
}
