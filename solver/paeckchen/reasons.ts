import {
  type Card,
  formatCard,
  foundationMove,
  type Game,
  type Move,
  type PileMove,
  topOf,
} from "../../engine/index.js";
import { after } from "../advice/lines.js";
import { Packets } from "./packets.js";

export type PaeckchenReason =
  /** The card is the next of its suit. */
  | { kind: "to-foundation"; card: Card }
  /** It uncovers a card that can go to its foundation at once. */
  | { kind: "frees"; card: Card }
  /** These cards cannot reach a foundation before the redeal, so every line makes this move. */
  | { kind: "due-anyway" }
  /** A detour, to get at this card. */
  | { kind: "uncovers"; card: Card }
  /** A detour that empties its packet. */
  | { kind: "joins-suit" }
  /** No other move is left. */
  | { kind: "redeals" };

/** In Päckchen every move has a reason of its own, so a plan is one move. */
export function reasons(game: Game, [move]: readonly Move[]): PaeckchenReason[] {
  if (move.kind === "pile") return [reasonToBuild(game, move)];
  if (move.kind !== "foundation") return [{ kind: "redeals" }];
  return [{ kind: "to-foundation", card: topOf(game.position.piles[move.from]) }];
}

function reasonToBuild(game: Game, move: PileMove): PaeckchenReason {
  const next = after(game, [move]);
  const left = next.position.piles[move.from];
  if (typeof next.judge(foundationMove(move.from)) !== "string") return { kind: "frees", card: topOf(left) };
  if (!isDetour(game, move)) return { kind: "due-anyway" };
  return left.length > 0 ? { kind: "uncovers", card: topOf(left) } : { kind: "joins-suit" };
}

/** Whether the cards that a move takes would reach a foundation before the redeal in any case. */
function isDetour({ position }: Game, move: PileMove): boolean {
  const head = topOf(position.piles[move.to]) - 1;
  return Packets.of(position)
    .settle(() => true)
    .isOnFoundation(head);
}

export function describe(reason: PaeckchenReason): string {
  switch (reason.kind) {
    case "to-foundation":
      return `takes ${formatCard(reason.card)} to its foundation`;
    case "frees":
      return `frees ${formatCard(reason.card)} for its foundation`;
    case "due-anyway":
      return "is due before the redeal anyway";
    case "uncovers":
      return `uncovers ${formatCard(reason.card)}`;
    case "joins-suit":
      return "joins a suit";
    case "redeals":
      return "redeals";
  }
}
