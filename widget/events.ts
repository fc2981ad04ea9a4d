import type { Deal, Win } from "../client/index.js";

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

/** A fault of the table's own, with the code that `solitaire-error` gives. */
export class TableError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/**
 * Anything without a code of its own is a request that timed out.
 * It goes by shape, because each lazy part has its own copy of the error classes.
 */
export function errorDetail(error: unknown): ErrorDetail {
  const { code, message } = error as Error & { code?: unknown };
  return { code: typeof code === "string" ? code : "network-error", message };
}
