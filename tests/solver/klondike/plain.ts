// A search that prunes nothing and shares no code with the solver, and positions small enough for it.
import { Game, isRed, makeCard, rankOf, splitMix32, suitOf } from "../../../engine/index.js";
import { shuffled } from "../../../engine/shuffle.js";
import { solve } from "../../../solver/index.js";

/** Seven short columns and a short stock over foundations that are well along, after a few moves at random. */
export function smallGame(variant, seed) {
  const random = splitMix32(seed);
  const level = 2 + (random() % 6);
  const heights = [0, 1, 2, 3].map(() => level + (random() % 5));
  const suit = (index) => Array.from({ length: 13 }, (_, i) => makeCard(i + 1, index));
  const foundations = heights.map((height, index) => suit(index).slice(0, height));
  const rest = shuffled(
    heights.flatMap((height, index) => suit(index).slice(height)),
    seed,
  );
  const piles = Array.from({ length: 7 }, () => rest.splice(0, 1));
  for (const stockSize = random() % 10; rest.length > stockSize; ) {
    const pile = piles[random() % 7];
    if (pile.length < 7) pile.push(rest.pop());
  }
  const faceDown = piles.map((pile) => pile.length - 1);
  const position = {
    piles,
    faceDown,
    stock: rest,
    waste: [],
    foundations,
    arrangements: [],
    isRepeat: false,
  };
  const game = new Game(variant, position);
  for (let strays = random() % 12; strays > 0 && game.result === "unfinished"; strays--) {
    const moves = game.legalMoves();
    game.play(moves[random() % moves.length]);
  }
  return game;
}

const fits = (card, { open }) =>
  open.length === 0
    ? rankOf(card) === 13
    : rankOf(open.at(-1)) === rankOf(card) + 1 && isRed(open.at(-1)) !== isRed(card);

/** Every run or card that can be taken up, with the state that is left without it. */
function* lifts(state, mayTakeDown) {
  const { columns, waste, heights } = state;
  if (waste.length > 0) yield [waste.slice(-1), { ...state, waste: waste.slice(0, -1) }];
  for (const [index, { hidden, open }] of columns.entries()) {
    for (let row = 0; row < open.length; row++) {
      const left =
        row > 0
          ? { hidden, open: open.slice(0, row) }
          : { hidden: hidden.slice(0, -1), open: hidden.slice(-1) };
      yield [open.slice(row), { ...state, columns: columns.with(index, left) }, index];
    }
  }
  for (const [suit, height] of mayTakeDown ? heights.entries() : []) {
    if (height > 0) yield [[makeCard(height, suit)], { ...state, heights: heights.with(suit, height - 1) }];
  }
}

function* successors(state, draw, mayTakeDown) {
  const { stock, waste } = state;
  if (stock.length === 0) yield { ...state, stock: waste, waste: [] };
  else yield { ...state, stock: stock.slice(draw), waste: [...waste, ...stock.slice(0, draw)] };
  for (const [cards, left, from] of lifts(state, mayTakeDown)) {
    const [card] = cards;
    for (const [index, column] of left.columns.entries()) {
      if (index === from || !fits(card, column)) continue;
      yield { ...left, columns: left.columns.with(index, { ...column, open: [...column.open, ...cards] }) };
    }
    if (cards.length === 1 && left.heights[suitOf(card)] === rankOf(card) - 1) {
      yield { ...left, heights: left.heights.with(suitOf(card), rankOf(card)) };
    }
  }
}

const text = (cards) => String.fromCharCode(...cards);
const keyOf = ({ columns, stock, waste }) =>
  [
    ...columns.map(({ hidden, open }) => `${text(hidden)}~${text(open)}`).sort(),
    text(stock),
    text(waste),
  ].join("|");

/** "won", "unwinnable", or "too-large" after so many positions. */
export function searchPlainly({ position, rules }, { most = 2000, mayTakeDown = true } = {}) {
  const columns = position.piles.map((pile, i) => ({
    hidden: pile.slice(0, position.faceDown[i]),
    open: pile.slice(position.faceDown[i]),
  }));
  const heights = position.foundations.map((foundation) => foundation.length);
  const waiting = [{ columns, heights, stock: position.stock, waste: position.waste }];
  const seen = new Set();
  while (waiting.length > 0) {
    if (seen.size > most) return "too-large";
    for (const state of successors(waiting.pop(), rules.cardsPerDeal, mayTakeDown)) {
      if (state.heights.every((height) => height === 13)) return "won";
      if (seen.size < seen.add(keyOf(state)).size) waiting.push(state);
    }
  }
  return "unwinnable";
}

/** Checks each loss that the solver claims in so many small games, and counts those that a plain search confirms. */
export function lossesConfirmed(variant, games) {
  let confirmed = 0;
  for (let seed = 1; seed <= games; seed++) {
    const game = smallGame(variant, seed);
    // A win needs no check, since the engine has replayed it.
    const { status } = solve(game);
    if (status === "won") continue;
    const plain = searchPlainly(game);
    if (plain === "won")
      throw new Error(`Small game ${seed} of ${variant} can be won, but the solver says: ${status}`);
    if (plain === status) confirmed++;
  }
  return confirmed;
}
