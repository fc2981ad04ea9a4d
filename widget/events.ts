import type { Deal, Win } from "../client/index.js";
import { codeOf } from "./device/errors.js";

/** The game after a move. */
export interface MoveDetail {
  /** The last move's canonical token; null before the first. */
  move: string | null;
  /** The canonical log. */
  moves: string;
  moveCount: number;
  /** Null in Päckchen. */
  score: number | null;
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
  "solitaire-move": MoveDetail;
  "solitaire-change": MoveDetail;
  "solitaire-win": MoveDetail;
  "solitaire-lose": MoveDetail;
  "solitaire-record": Win;
  "solitaire-error": ErrorDetail;
}

export type SolitaireEventMap = { [Name in keyof SolitaireDetails]: CustomEvent<SolitaireDetails[Name]> };

export type Dispatch = <Name extends keyof SolitaireDetails>(
  name: Name,
  detail: SolitaireDetails[Name],
) => void;

export const errorDetail = (error: unknown): ErrorDetail => ({
  code: codeOf(error),
  message: (error as Error).message,
});
