import { MAX_MOVES, type Move } from "./move.js";
import { parseMove } from "./notation.js";

const SPACE = 32;
const LETTERS = "0123456789-xfdr";
/** Four bits for each letter must fit a small integer. */
const LONGEST_TOKEN = 7;
const SLOTS = 4093;

/** By character code: a letter's place in {@link LETTERS}, from 1. */
const SYMBOLS = /* @__PURE__ */ Uint8Array.from(
  { length: 128 },
  (_, code) => LETTERS.indexOf(String.fromCharCode(code)) + 1,
);

// A table of the tokens seen so far. A game has only a few hundred, so nearly every one is found here.
// The marks let a bundle that reads no log this way leave the tables out.
const keys = /* @__PURE__ */ new Int32Array(SLOTS);
const known: (Move | null)[] = /* @__PURE__ */ Array.from(keys, () => null);

/**
 * Reads a log that is written canonically, as nearly all are, several times as fast as `parseLog`.
 * Gives null for anything else, which leaves the loose forms and all errors to `parseLog`.
 */
export function parseCanonicalLog(text: string): Move[] | null {
  const moves: Move[] = [];
  for (let start = 0, end = 0; start <= text.length; start = ++end) {
    let key = 0;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code === SPACE) break;
      if (!SYMBOLS[code] || end - start === LONGEST_TOKEN) return null;
      key = (key << 4) | SYMBOLS[code];
    }
    const slot = key % SLOTS;
    if (keys[slot] !== key) {
      keys[slot] = key;
      known[slot] = parseMove(text.slice(start, end));
    }
    const move = known[slot];
    if (!move || moves.length === MAX_MOVES) return null;
    moves.push(move);
  }
  return moves;
}
