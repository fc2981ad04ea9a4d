// What Klondike and FreeCell share: runs that alternate in colour, and foundations that rise by suit.
import { ACE, type Card, isRed, KING, rankOf, SUITS, suitOf } from "../card.js";
import type { Pile, PileMove, Role, Transfer } from "../move.js";
import { cardsIn, moveBetween, pilesOf, sourceOf, targetOf } from "../piles.js";
import { type Position, topOf } from "../position.js";
import type { Reason } from "../reasons.js";
import { judgeRunMove } from "./runs.js";

/** For each role that cards may leave, the roles that they may go to. */
export type Ways = Partial<Record<Role, readonly Role[]>>;

export const emptyFoundations = (): Card[][] => Array.from(SUITS, () => []);

export const allAreUp = ({ foundations }: Position): boolean =>
  foundations.every((foundation) => foundation.length === KING);

function refuseOn(under: Card, card: Card): Reason | null {
  if (rankOf(under) === ACE) return "onto-ace";
  if (rankOf(under) !== rankOf(card) + 1) return "wrong-rank";
  return isRed(under) === isRed(card) ? "wrong-colour" : null;
}

/** How many cards at the top of a column are face up, fall by one and alternate in colour. */
export function alternatingRun({ piles, faceDown }: Position, index: number): number {
  const pile = piles[index];
  let start = pile.length - 1;
  while (start > faceDown[index] && !refuseOn(pile[start - 1], pile[start])) start--;
  return pile.length - Math.max(start, 0);
}

/** A column gives its run, and any other pile that cards may leave its top card. */
export function liftableBy(ways: Ways, position: Position, pile: Pile): number {
  if (!ways[pile.role] || cardsIn(position, pile).length === 0) return 0;
  return pile.role === "column" ? alternatingRun(position, pile.index) : 1;
}

/** Judges a move as both games do. It leaves to them what an empty column takes, and how many cards may move. */
export function judgeTransfer(ways: Ways, position: Position, move: Transfer): Transfer | Reason {
  if (move.kind === "pile") return judgeColumnMove(position, move);
  const [from, to] = [sourceOf(move), targetOf(position, move)];
  if (!ways[from.role]?.includes(to.role)) return "wrong-game";
  const source = pilesOf(position, from.role)[from.index];
  const target = pilesOf(position, to.role)[to.index];
  if (!source || !target) return "no-such-pile";
  if (source.length === 0) return "empty-pile";
  if (move.kind === "card" && (move.count ?? 1) !== 1) return "wrong-count";
  return refuseCard(topOf(source), to.role, target) ?? moveBetween(from, to);
}

function refuseCard(card: Card, role: Role, target: readonly Card[]): Reason | null {
  if (role === "foundation") return rankOf(card) === target.length + 1 ? null : "not-next";
  if (target.length === 0) return null;
  return role === "cell" ? "cell-taken" : refuseOn(topOf(target), card);
}

function judgeColumnMove(position: Position, move: PileMove): PileMove | Reason {
  const judged = judgeRunMove(position, move, alternatingRun);
  if (judged === "not-a-run") return "not-alternating";
  const [source, target] = [position.piles[move.from], position.piles[move.to]];
  if (typeof judged === "string" || target.length === 0) return judged;
  const fitting = rankOf(topOf(target)) - rankOf(topOf(source));
  return refuseOn(topOf(target), source[source.length - fitting]) ?? judged;
}

/** Moves the top cards of a legal move's source to its target. */
export function transferCards(position: Position, move: Transfer, count: number): void {
  const target = cardsIn(position, targetOf(position, move));
  target.push(...cardsIn(position, sourceOf(move)).splice(-count));
}

const pilesIn = (position: Position, role: Role): Pile[] =>
  pilesOf(position, role).map((_, index) => ({ role, index }));

/** Every move without a count that the ways allow, legal or not. */
export function* candidateMoves(ways: Ways, position: Position): Generator<Transfer> {
  for (const [sourceRole, targetRoles] of Object.entries(ways) as [Role, Role[]][]) {
    for (const from of pilesIn(position, sourceRole)) {
      for (const role of targetRoles) {
        // One foundation stands for all four.
        const targets = pilesIn(position, role).slice(0, role === "foundation" ? 1 : undefined);
        for (const to of targets) yield moveBetween(from, to);
      }
    }
  }
}

/** An Ace or a 2 is never needed in a column, nor is a card once both that could lie on it are up. */
function isSafe({ foundations }: Position, card: Card): boolean {
  const rank = rankOf(card);
  if (foundations[suitOf(card)].length !== rank - 1) return false;
  const others = foundations.filter(
    (foundation) => foundation.length > 0 && isRed(foundation[0]) !== isRed(card),
  );
  return rank <= 2 || others.filter((foundation) => foundation.length >= rank - 1).length === 2;
}

export function safeMovesFrom(roles: readonly Role[], position: Position): Transfer[] {
  return roles
    .flatMap((role) => pilesIn(position, role))
    .filter((pile) =>
      cardsIn(position, pile)
        .slice(-1)
        .some((top) => isSafe(position, top)),
    )
    .map((pile) => moveBetween(pile, { role: "foundation", index: 0 }));
}
