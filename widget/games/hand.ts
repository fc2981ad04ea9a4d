import { type Game, type Move, runLength } from "../../engine/index.js";
import type { MoveWords } from "../../locales/en.js";
import { stockMoveOf } from "./designs.js";
import { bestMove, cardsMoved, movesOfPart, moveTo, type Selection, targetOf } from "./moves.js";
import { type CardInPile, isSameSpot, pileSpot, type Spot } from "./placement.js";
import type { SceneCard } from "./scene.js";

export type Refusal = keyof MoveWords["refusals"];

/** What the player's gestures come to. */
export interface HandCommands {
  /** A legal move is played, saved and spoken; an illegal one is explained. */
  play(move: Move): void;
  refuse(refusal: Refusal): void;
  /** The hand has taken cards up, or put them back. */
  select(selection: Selection | null): void;
  requestRender(): void;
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
    const { position } = this.#game;
    const count = (position.piles[pile]?.length ?? 0) - depth;
    return count > 0 && count <= runLength(position, pile) ? { pile, count } : null;
  }

  select(selection: Selection | null): void {
    this.selection = selection;
    this.peek = null;
    this.#commands.select(selection);
    this.#commands.requestRender();
  }

  /** A tap on a card: it places the selection, or makes the move of a hint that marks it, or its best, or selects. */
  tap({ spot, depth, marks, steps }: SceneCard, selects: boolean): void {
    const card = { pile: spot.index, depth };
    const hinted = this.#hinted;
    const { selection } = this;
    const reached = this.reach(card);
    if (selection && selection.pile !== card.pile) {
      this.place(selection, spot);
    } else if (hinted && !selection && !selects && (marks.lifted || marks.target || steps)) {
      this.#play(hinted);
    } else if (!reached) {
      this.peek = card;
      this.#refuse("not-a-run");
    } else if (selection || selects) {
      this.select(selection?.count === reached.count ? null : reached);
    } else {
      this.#play(bestMove(this.#game, reached));
    }
  }

  /** A press on a spot itself. Pressing the selected pile again takes one card fewer. */
  activate(spot: Spot): void {
    const hinted = this.#hinted;
    const { selection } = this;
    if (spot.kind === "stock") this.useStock();
    else if (selection && !isSameSpot(spot, pileSpot(selection.pile))) this.place(selection, spot);
    else if (selection)
      this.select(selection.count > 1 ? { pile: spot.index, count: selection.count - 1 } : null);
    else if (spot.kind === "pile" && this.#runOf(spot.index) > 0) this.#takeUp(spot.index);
    else if (hinted && isSameSpot(spot, targetOf(this.#game, hinted))) this.#play(hinted);
    else this.#refuse(spot.kind === "pile" ? "empty-pile" : "select-first");
  }

  /** The keyboard has come to a spot. A pile that was taken whole keeps in hand just the cards that fit there. */
  aim(spot: Spot): void {
    const game = this.#game;
    const { selection } = this;
    if (!selection?.isLoose) return;
    const whole = { ...selection, count: this.#runOf(selection.pile) };
    const part = movesOfPart(game, whole).find((move) => isSameSpot(targetOf(game, move), spot));
    const count = part ? cardsMoved(game, part) : whole.count;
    if (count !== selection.count) this.select({ ...selection, count });
  }

  /** Takes `change` more cards of a pile's run, or all of it to begin with. */
  resize(pile: number, change: number): void {
    const run = this.#runOf(pile);
    const count = this.selection?.pile === pile ? this.selection.count + change : run;
    if (run > 0) this.select({ pile, count: Math.min(Math.max(count, 1), run) });
  }

  /** The best move of the selection, or else the hinted or the best move of a pile. */
  playBest(pile: number): void {
    const game = this.#game;
    const hinted = this.#hinted;
    const { selection } = this;
    const count = this.#runOf(pile);
    if (selection) this.#play(bestMove(game, selection, true));
    else if (hinted && "from" in hinted && hinted.from === pile) this.#play(hinted);
    else if (count > 0) this.#play(bestMove(game, { pile, count }));
    else this.#refuse("empty-pile");
  }

  playToFoundation(pile: number): void {
    this.place(this.selection ?? { pile, count: 1 }, { kind: "foundation", index: 0 });
  }

  useStock(): void {
    this.#play(stockMoveOf(this.#game.variant));
  }

  place(selection: Selection, spot: Spot): void {
    if (spot.kind === "foundation" && selection.count > 1) this.#refuse("one-at-a-time");
    else this.#play(moveTo(selection, spot));
  }

  /** The hinted cards, if they lie in this pile, or else its whole run. */
  #takeUp(pile: number): void {
    const game = this.#game;
    const hinted = this.#hinted;
    if (hinted && "from" in hinted && hinted.from === pile)
      this.select({ pile, count: cardsMoved(game, hinted) });
    else this.select({ pile, count: this.#runOf(pile), isLoose: true });
  }

  #runOf(pile: number): number {
    const { position } = this.#game;
    return position.piles[pile]?.length ? runLength(position, pile) : 0;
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
