import { cardsIn, type Game, type Move, moveBetween, type Pile, samePile } from "../../../engine/index.js";
import { designOf } from "../designs.js";
import type { CardInPile } from "../layout/placement.js";
import type { Refusal } from "./describe.js";
import {
  ANY_FOUNDATION,
  aimOf,
  bestOf,
  crampedMove,
  liftable,
  movesOf,
  movesOfPart,
  type Selection,
  takenBy,
  tapMove,
} from "./moves.js";

/** What the player's gestures come to. */
export interface HandCommands {
  /** A legal move is played, saved and spoken; an illegal one is explained. */
  play(move: Move): void;
  refuse(refusal: Refusal): void;
  /** The hand has taken cards up, or put them back. */
  select(selection: Selection | null): void;
  requestRender(): void;
}

/** A card as the player sees it. */
export interface TappedCard extends CardInPile {
  /** Whether a hint marks it. */
  isHinted: boolean;
  /** Whether less of it shows than a column with room would show. */
  isCrowded: boolean;
}

/**
 * What the player has taken up in one position, and what each gesture means there. Pointer, keyboard and screen
 * reader all act through it.
 */
export class Hand {
  selection: Selection | null = null;
  /** The covered card that the player last asked about. */
  peek: CardInPile | null = null;
  #hinted: Move | undefined;
  readonly #game: Game;
  readonly #commands: HandCommands;

  constructor(game: Game, commands: HandCommands) {
    this.#game = game;
    this.#commands = commands;
  }

  /** Takes note of the move that is pointed out. A hint that appears has the cards put back. */
  follow(hinted: Move | undefined): void {
    if (hinted && !this.#hinted) this.selection = null;
    this.#hinted = hinted;
  }

  /** The cards from this one up, if they can move together. */
  reach({ pile, depth }: CardInPile): Selection | null {
    const count = cardsIn(this.#game.position, pile).length - depth;
    return count > 0 && count <= liftable(this.#game, pile) ? { pile, count } : null;
  }

  select(selection: Selection | null): void {
    this.selection = selection;
    this.peek = null;
    this.#commands.select(selection);
    this.#commands.requestRender();
  }

  /** A tap on a card: it places the selection, or makes the move of a hint that marks it, or its best, or selects. */
  tap(card: TappedCard, selects: boolean): void {
    const { selection } = this;
    const reached = this.reach(card);
    if (selection && this.#isDestination(card.pile)) this.place(selection, card.pile);
    else if (card.isHinted && !selection && !selects) this.#play(this.#hinted);
    else if (!reached) this.#tapCovered(card);
    else if (selection && samePile(selection.pile, card.pile) && selection.count === reached.count)
      this.select(null);
    else if (selection || selects) this.select(reached);
    else this.#play(tapMove(this.#game, reached) ?? crampedMove(this.#game, reached));
  }

  /** A press on a pile itself. Pressing the selected pile again takes one card fewer. */
  activate(pile: Pile): void {
    const hinted = this.#hinted;
    const { selection } = this;
    const isHintsAim = hinted && samePile(pile, aimOf(this.#game, hinted));
    if (pile.role === "stock") this.useStock();
    else if (selection && this.#isDestination(pile)) this.place(selection, pile);
    else if (selection && samePile(selection.pile, pile))
      this.select(selection.count > 1 ? { pile, count: selection.count - 1 } : null);
    else if (liftable(this.#game, pile) > 0) this.#takeUp(pile);
    else if (isHintsAim) this.#play(hinted);
    else this.#refuse(pile.role === "foundation" || pile.role === "cell" ? "select-first" : "empty-pile");
  }

  /** The keyboard has come to a pile. A run that was taken whole keeps in hand just the cards that fit there. */
  aim(target: Pile): void {
    const game = this.#game;
    const { selection } = this;
    if (!selection?.isLoose) return;
    const whole = this.#wholeRun(selection.pile);
    const part = movesOfPart(game, whole).find((move) => samePile(aimOf(game, move), target));
    const { count } = (part && takenBy(game, part)) ?? whole;
    if (count !== selection.count) this.select({ ...selection, count });
  }

  /** Takes `change` more cards of a pile's run, or all of it to begin with. */
  resize(pile: Pile, change: number): void {
    const { selection } = this;
    const run = liftable(this.#game, pile);
    const count = selection && samePile(selection.pile, pile) ? selection.count + change : run;
    if (run > 0) this.select({ pile, count: Math.min(Math.max(count, 1), run) });
  }

  /** The best move of the selection, or else the hinted or the best move of a pile's run, or of a part of it. */
  playBest(pile: Pile): void {
    const game = this.#game;
    const { selection } = this;
    const cards = selection ?? this.#wholeRun(pile);
    const parts = selection ? [] : movesOfPart(game, cards);
    if (!selection && this.#hintedIn(pile)) this.#play(this.#hinted);
    else if (cards.count === 0) this.#refuse("empty-pile");
    else this.#play(bestOf(game, movesOf(game, cards)) ?? bestOf(game, parts) ?? crampedMove(game, cards));
  }

  /** Sends the selection, or else a pile's top card, to its foundation or to the first empty cell. */
  sendTo(role: "foundation" | "cell", pile: Pile): void {
    const { cells = [] } = this.#game.position;
    const firstEmpty = cells.findIndex((cell) => cell.length === 0);
    const target = role === "cell" ? { role, index: Math.max(firstEmpty, 0) } : ANY_FOUNDATION;
    this.place(this.selection ?? { pile, count: 1 }, target);
  }

  useStock(): void {
    const move = this.#game.rules.stockMove(this.#game.position);
    if (move) this.#play(move);
    else this.#refuse("wrong-game");
  }

  place({ pile, count }: Selection, target: Pile): void {
    if (target.role === "foundation" && count > 1) this.#refuse("one-at-a-time");
    else if (target.role === "cell" && count > 1) this.#refuse("cell-taken");
    else this.#play(moveBetween(pile, target, count));
  }

  /** Whether a press on this pile means putting the selection there. Nothing is ever put on the waste. */
  #isDestination(pile: Pile): boolean {
    return this.selection !== null && !samePile(this.selection.pile, pile) && pile.role !== "waste";
  }

  /** The player may only have wanted to read the card, so a crowded column spreads before anything is refused. */
  #tapCovered({ pile, depth, isCrowded }: TappedCard): void {
    if (!isCrowded) {
      this.#refuse(pile.role === "column" ? designOf(this.#game).notARun : "top-card-only");
      return;
    }
    this.peek = { pile, depth };
    this.#commands.requestRender();
  }

  #takeUp(pile: Pile): void {
    this.select(this.#hintedIn(pile) ?? { ...this.#wholeRun(pile), isLoose: true });
  }

  #wholeRun(pile: Pile): Selection {
    return { pile, count: liftable(this.#game, pile) };
  }

  /** The hinted cards, if they lie in this pile. */
  #hintedIn(pile: Pile): Selection | null {
    const cards = this.#hinted && takenBy(this.#game, this.#hinted);
    return cards && samePile(cards.pile, pile) ? cards : null;
  }

  #play(move: Move | undefined): void {
    this.selection = null;
    if (move) this.#commands.play(move);
    else this.#refuse("no-place");
  }

  #refuse(refusal: Refusal): void {
    this.selection = null;
    this.#commands.refuse(this.#game.result === "unfinished" ? refusal : "game-over");
    this.#commands.requestRender();
  }
}
