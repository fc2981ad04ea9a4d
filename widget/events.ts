import type { Deal, Stars, Variant, Win } from "../client/index.js";
import { codeOf } from "./device/errors.js";

/** A game as it stands. */
export interface MoveDetail {
  /** The last move's canonical token; null before the first. */
  move: string | null;
  /** The canonical log. */
  moves: string;
  moveCount: number;
  /** Null in a game that keeps no score. */
  score: number | null;
  variant: Variant;
  seed: number;
  /** The date whose daily the deal is. */
  date: string | null;
  /** The deal's number in the library. */
  number: number | null;
  /** On the table's clock, in this attempt. */
  seconds: number;
  assisted: boolean;
  /** Only with a win. */
  stars?: Stars;
}

/** A deal, as the attributes take it. */
export interface ChooseDetail {
  variant: Variant;
  /** `daily`, `random`, a date or a number. It is empty where there is a `seed`. */
  deal: string | number;
  seed?: number;
}

export interface ErrorDetail {
  /** Stable, for programs. */
  code: string;
  /** In English, for the page's developer. */
  message: string;
}

/** Each event's name, and its `detail`. */
export interface SolitaireDetails {
  "solitaire-ready": Deal;
  "solitaire-choose": ChooseDetail;
  "solitaire-start": MoveDetail;
  "solitaire-move": MoveDetail;
  "solitaire-change": MoveDetail;
  "solitaire-win": MoveDetail;
  "solitaire-lose": MoveDetail;
  "solitaire-help": MoveDetail;
  "solitaire-share": MoveDetail;
  "solitaire-record": Win;
  "solitaire-error": ErrorDetail;
}

export type SolitaireEventMap = { [Name in keyof SolitaireDetails]: CustomEvent<SolitaireDetails[Name]> };

/** Returns false if the host has cancelled the event. */
export type Dispatch = <Name extends keyof SolitaireDetails>(
  name: Name,
  detail: SolitaireDetails[Name],
) => boolean;

export const errorDetail = (error: unknown): ErrorDetail => ({
  code: codeOf(error),
  message: (error as Error).message,
});
