import { below, fromAces, HALF_B, inA, inB, KINGS, kindOf, uncovered } from "./cards.js";
import { COLUMNS, type Table } from "./table.js";

const depths = new Int32Array(COLUMNS);

/**
 * Whether some base can never move, even in a far easier game: any card of the talon may be taken, a card stays on
 * offer after it has gone up, and only the cards that now lie on others take up room. Every real move is one of
 * that game's too, so a deadlock there is a loss here. It spares a search all the play that follows a fatal move.
 */
export function isDeadlocked(table: Table): boolean {
  const { stacks } = table.deal;
  const looseA = table.talonA | table.upA;
  const looseB = table.talonB | table.upB;
  const lyingA = table.shownA & ~table.basesA;
  const lyingB = table.shownB & ~table.basesB;
  let { shownA, shownB, upA, upB, emptyColumns } = table;
  let stacksLeft = 0;
  for (let column = 0; column < COLUMNS; column++) {
    depths[column] = table.depthOf(column);
    if (depths[column] > 0) stacksLeft++;
  }

  while (stacksLeft > 0) {
    const before = shownA + shownB + upA + upB + emptyColumns;
    const open = uncovered(shownA, shownB, lyingA & ~upA, lyingB & ~upB);
    upA = fromAces(upA | looseA | (shownA & open));
    upB = fromAces(upB | looseB | (shownB & open));
    const fitting = below(open) | (emptyColumns > 0 || (upA | upB) & KINGS ? KINGS : 0);
    shownA |= looseA & fitting;
    shownB |= looseB & fitting;
    for (let column = 0; column < COLUMNS; column++) {
      if (depths[column] === 0) continue;
      const base = stacks[column][depths[column] - 1];
      if (((fitting | (base < HALF_B ? upA : upB)) & kindOf(base)) === 0) continue;
      if (--depths[column] === 0) {
        stacksLeft--;
        emptyColumns++;
        continue;
      }
      const turned = stacks[column][depths[column] - 1];
      shownA |= inA(turned);
      shownB |= inB(turned);
      if (depths[column] === 1 && kindOf(turned) & KINGS) {
        depths[column] = 0;
        stacksLeft--;
      }
    }
    // Each term can only grow.
    if (shownA + shownB + upA + upB + emptyColumns === before) return true;
  }
  return false;
}
