export {
  ACE,
  type Card,
  continuesRun,
  faceOf,
  formatCard,
  isRed,
  KING,
  makeCard,
  parseCard,
  RANKS,
  rankOf,
  SUITS,
  suitOf,
} from "./card.js";
export { InputError, type InputErrorCode } from "./errors.js";
export { Game, type Result } from "./game.js";
export { formatLayout, gameFromLayout, type Layout } from "./layout.js";
export {
  type CardMove,
  DEAL,
  type FoundationMove,
  foundationMove,
  MAX_MOVES,
  type Move,
  type Pile,
  type PileMove,
  pileMove,
  REDEAL,
  type Role,
  type Transfer,
} from "./move.js";
export { formatLog, formatMove, type Log, parseLog, parseMove } from "./notation.js";
export {
  cardsIn,
  column,
  isTransfer,
  moveBetween,
  STOCK,
  samePile,
  sourceOf,
  targetOf,
  WASTE,
} from "./piles.js";
export { movedCount, type Position, runLength, topOf } from "./position.js";
export { REASONS, type Reason } from "./reasons.js";
export { type IllegalMove, playLog, replay, type Start, startGame, type Verdict } from "./replay.js";
export type { ClassicDeals, GameName, Loss, Rules } from "./rules.js";
export { MAX_SEED, parseSeed, splitMix32 } from "./shuffle.js";
export {
  deckOf,
  GAMES,
  parseVariant,
  RULES,
  VARIANT_NAMES,
  VARIANTS,
  type Variant,
  variantsOf,
} from "./variants.js";
