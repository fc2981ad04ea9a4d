import { DEAL, foundationMove, MAX_MOVES, type Move, pileMove, REDEAL } from "./move.js";

const [SPACE, HYPHEN, ZERO, D, F, R, X] = Array.from(" -0dfrx", (letter) => letter.charCodeAt(0));

/**
 * Reads a log that is written canonically, as nearly all are, several times as fast as `parseLog`.
 * Gives null for anything else, which leaves the loose forms and all errors to `parseLog`.
 */
export function parseCanonicalLog(text: string): Move[] | null {
  const moves: Move[] = [];
  let at = 0;

  const skip = (code: number): boolean => {
    if (at === text.length || text.charCodeAt(at) !== code) return false;
    at++;
    return true;
  };
  const digit = (): number => {
    const value = at < text.length ? text.charCodeAt(at) - ZERO : -1;
    if (value < 0 || value > 9) return -1;
    at++;
    return value;
  };
  /** One or two digits; -1 if there are none. */
  const number = (): number => {
    const first = digit();
    const second = digit();
    return second < 0 ? first : first * 10 + second;
  };
  const move = (): Move | null => {
    const from = number();
    if (from < 0) return skip(D) ? DEAL : skip(R) ? REDEAL : null;
    if (!skip(HYPHEN)) return null;
    const to = number();
    if (to < 0) return skip(F) ? foundationMove(from - 1) : null;
    if (!skip(X)) return pileMove(from - 1, to - 1);
    const count = number();
    return count < 0 ? null : pileMove(from - 1, to - 1, count);
  };

  do {
    const next = move();
    if (!next || moves.length === MAX_MOVES) return null;
    moves.push(next);
  } while (skip(SPACE));
  return at === text.length ? moves : null;
}
