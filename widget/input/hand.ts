import { foundationMove, runLength } from "../../engine/index.js";
import type { CardInPile, Spot } from "../games/placement.js";
import type { Table } from "../table.js";
import { describeSelection } from "../text/describe.js";
import { bestMove, moveTo, type Selection } from "./choose.js";

/** What the player has taken up. Pointer, keyboard and screen reader all act through it. */
export class Hand {
  selection: Selection | null = null;
  /** The covered card that the player last asked about. */
  peek: CardInPile | null = null;

  constructor(private readonly table: Table) {}

  /** The cards from this one up, if they can move together. */
  reach({ pile, depth }: CardInPile): Selection | null {
    const position = this.table.playable?.position;
    const count = (position?.piles[pile]?.length ?? 0) - depth;
    return position && count > 0 && count <= runLength(position, pile) ? { pile, count } : null;
  }

  select(selection: Selection | null): void {
    const { table } = this;
    const game = table.playable;
    if (!game || !(selection || this.selection)) return;
    this.selection = selection;
    this.peek = null;
    table.notify(null);
    table.say(selection ? describeSelection(table.text, game, selection) : table.text.putBack);
  }

  /** A tap on a card: it places the selection, or makes the best move, or else selects. */
  tap(card: CardInPile, selects: boolean): void {
    const { table, selection } = this;
    const reached = this.reach(card);
    const spot: Spot = { kind: "pile", index: card.pile };
    if (selection && selection.pile !== card.pile) {
      this.place(selection, spot);
    } else if (!reached) {
      this.peek = card;
      table.refuse(table.playable?.result === "unfinished" ? "not-a-run" : "game-over");
    } else if (selection || selects) {
      this.select(selection?.count === reached.count ? null : reached);
    } else {
      this.playBest(reached);
    }
  }

  /** A press on a spot itself. Pressing the selected pile again takes one card fewer. */
  activate(spot: Spot): void {
    const { table, selection } = this;
    if (spot.kind === "stock") table.useStock();
    else if (!selection) this.takeUp(spot);
    else if (spot.kind !== "pile" || spot.index !== selection.pile) this.place(selection, spot);
    else this.select(selection.count > 1 ? { ...selection, count: selection.count - 1 } : null);
  }

  /** Takes `change` more cards of a pile's run, or all of it to begin with. */
  resize(pile: number, change: number): void {
    const run = this.wholeRun(pile);
    if (!run) return;
    const count = this.selection?.pile === pile ? this.selection.count + change : run.count;
    this.select({ pile, count: Math.min(Math.max(count, 1), run.count) });
  }

  /** The selection, or else the whole run of a pile. */
  cardsFor(pile: number): Selection | null {
    return this.selection ?? this.wholeRun(pile);
  }

  playBest(selection: Selection | null): void {
    const game = this.table.playable;
    if (!game) return;
    const move = selection && bestMove(game, selection);
    if (move) this.table.play(move);
    else
      this.table.refuse(game.result !== "unfinished" ? "game-over" : selection ? "no-place" : "empty-pile");
  }

  playToFoundation(pile: number): void {
    this.table.play(foundationMove(this.selection?.pile ?? pile));
  }

  place(selection: Selection, spot: Spot): void {
    const game = this.table.playable;
    if (!game) return;
    const isTooMany = spot.kind === "foundation" && selection.exact && selection.count > 1;
    if (isTooMany) this.table.refuse("one-at-a-time");
    else this.table.play(moveTo(game, selection, spot));
  }

  private takeUp({ kind, index }: Spot): void {
    const run = kind === "pile" && this.wholeRun(index);
    if (run) this.select(run);
    else this.table.refuse(kind === "pile" ? "empty-pile" : "select-first");
  }

  private wholeRun(pile: number): Selection | null {
    const position = this.table.playable?.position;
    return position?.piles[pile]?.length ? { pile, count: runLength(position, pile) } : null;
  }
}
